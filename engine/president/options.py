"""President's options and modes."""

from collections.abc import Mapping

from msgspec import Struct, convert

from engine.cards import DECK, JOKERS, Hand
from engine.options import DAILY, Choice, Clash, Mode, Option, When, check_options, house_mode


class Options(Struct, frozen=True):
    seats: int
    rounds: int
    revolution: bool
    clear_on_two: bool
    exchange: bool
    equal_skips: bool
    clear_on_eight: bool
    no_finish_on_two: bool
    president_leads: bool
    decks: int = 1
    jokers: str = "none"
    equal_plays: bool = False
    clear_on_four: bool = False
    pass_locks_out: bool = True


OPTIONS = (
    Option("seats", "Players", "How many sit at the table.", 4, (3, 10)),
    Option("rounds", "Rounds", "How long the match is.", 5, (1, 20)),
    Option(
        "revolution",
        "Revolution",
        "A set of four flips the ranking.",
        True,
        group="Laying and passing",
    ),
    Option("clear_on_two", "Twos clear", "Twos sweep the pile.", True, group="Clearing the pile"),
    Option(
        "exchange",
        "Exchange",
        "The last places pay cards to the first.",
        True,
        default_when=((When("seats", (3,)), False),),
        group="Places",
    ),
    Option(
        "equal_skips",
        "Equals skip",
        "An equal rank may be laid, and skips a player.",
        False,
        group="Laying and passing",
    ),
    Option(
        "clear_on_eight", "Eights clear", "Eights sweep the pile.", False, group="Clearing the pile"
    ),
    Option(
        "no_finish_on_two",
        "No finishing on twos",
        "Going out on twos puts you last.",
        False,
        group="Places",
    ),
    Option(
        "president_leads",
        "President leads",
        "The President opens later rounds.",
        False,
        group="Places",
    ),
    Option(
        "decks",
        "Decks",
        "With two, a set may be of any size.",
        1,
        (1, 2),
        default_when=((When("seats", (8, 9, 10)), 2),),
        variant=True,
        group="Cards",
    ),
    Option(
        "jokers",
        "Jokers",
        "Two for each deck, stronger than any rank.",
        "none",
        choices=(
            Choice("none", "No jokers", "The 52 cards."),
            Choice("high", "High jokers", "One joker by itself beats any pile, and sweeps it."),
            Choice("wild", "Wild jokers", "A joker joins any set. By themselves, jokers sweep."),
        ),
        variant=True,
        group="Cards",
    ),
    Option(
        "equal_plays",
        "Equals play",
        "An equal rank may be laid, and skips nobody.",
        False,
        ignored_when=(When("equal_skips"),),
        variant=True,
        group="Laying and passing",
    ),
    Option(
        "clear_on_four",
        "Fours of a rank clear",
        "Four of one rank on top of the pile sweep it.",
        False,
        variant=True,
        group="Clearing the pile",
    ),
    Option(
        "pass_locks_out",
        "A pass is final",
        "Whoever passes is out of that pile.",
        True,
        variant=True,
        group="Laying and passing",
    ),
)

CLASHES = (
    Clash(When("decks", (1,)), When("seats", (9, 10)), "One deck serves up to eight players."),
    Clash(When("decks", (2,)), When("seats", (3, 4)), "Two decks need five players or more."),
)

MODES = (
    Mode("four", "Four players", "The classic table, over five rounds.", {"seats": 4}),
    Mode("three", "Three players", "Big hands, and no exchange.", {"seats": 3}),
    Mode("five", "Five players", "Small hands, and a Citizen in the middle.", {"seats": 5}),
    house_mode(OPTIONS),
    Mode(DAILY, "Daily", "The same cards for everyone today."),
)


def read_options(given: Mapping[str, object]) -> Options:
    return convert(check_options(OPTIONS, given, CLASHES), Options)


def pack(options: Options) -> Hand:
    return (DECK if options.jokers == "none" else DECK + JOKERS) * options.decks
