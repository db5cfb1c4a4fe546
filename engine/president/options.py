"""President's options and modes."""

from collections.abc import Mapping

from msgspec import Struct, convert

from engine.options import DAILY, Mode, Option, When, check_options, house_mode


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


OPTIONS = (
    Option("seats", "Players", "How many sit at the table.", 4, (3, 7)),
    Option("rounds", "Rounds", "How long the match is.", 5, (1, 20)),
    Option("revolution", "Revolution", "A set of four flips the ranking.", True),
    Option("clear_on_two", "Twos clear", "Twos sweep the pile.", True),
    Option(
        "exchange",
        "Exchange",
        "The last places pay cards to the first.",
        True,
        default_when=((When("seats", (3,)), False),),
    ),
    Option("equal_skips", "Equals skip", "An equal rank may be laid, and skips a player.", False),
    Option("clear_on_eight", "Eights clear", "Eights sweep the pile.", False),
    Option("no_finish_on_two", "No finishing on twos", "Going out on twos puts you last.", False),
    Option("president_leads", "President leads", "The President opens later rounds.", False),
)

MODES = (
    Mode("four", "Four players", "The classic table, over five rounds.", {"seats": 4}),
    Mode("three", "Three players", "Big hands, and no exchange.", {"seats": 3}),
    Mode("five", "Five players", "Small hands, and a Citizen in the middle.", {"seats": 5}),
    house_mode(OPTIONS),
    Mode(DAILY, "Daily", "The same cards for everyone today."),
)


def read_options(given: Mapping[str, object]) -> Options:
    return convert(check_options(OPTIONS, given), Options)
