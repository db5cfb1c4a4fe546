"""President's options and modes."""

from collections.abc import Mapping

from msgspec import Struct, convert

from engine.cards import DECK, JOKERS, Hand
from engine.options import DAILY, Clash, Mode, Option, When, check_options, house_mode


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
    Option("seats", 4, (3, 10)),
    Option("rounds", 5, (1, 20)),
    Option("revolution", True, group="laying"),
    Option("clear_on_two", True, group="clearing"),
    Option("exchange", True, default_when=((When("seats", (3,)), False),), group="places"),
    Option("equal_skips", False, group="laying"),
    Option("clear_on_eight", False, group="clearing"),
    Option("no_finish_on_two", False, group="places"),
    Option("president_leads", False, group="places"),
    Option(
        "decks",
        1,
        (1, 2),
        default_when=((When("seats", (8, 9, 10)), 2),),
        variant=True,
        group="cards",
    ),
    Option("jokers", "none", choices=("none", "high", "wild"), variant=True, group="cards"),
    Option("equal_plays", False, ignored_when=(When("equal_skips"),), variant=True, group="laying"),
    Option("clear_on_four", False, variant=True, group="clearing"),
    Option("pass_locks_out", True, variant=True, group="laying"),
)

CLASHES = (
    Clash(When("decks", (1,)), When("seats", (9, 10)), "one_deck"),
    Clash(When("decks", (2,)), When("seats", (3, 4)), "two_decks"),
)

MODES = (
    Mode("four", {"seats": 4}),
    Mode("three", {"seats": 3}),
    Mode("five", {"seats": 5}),
    house_mode(OPTIONS),
    Mode(DAILY),
)


def read_options(given: Mapping[str, object]) -> Options:
    return convert(check_options(OPTIONS, given, CLASHES), Options)


def pack(options: Options) -> Hand:
    return (DECK if options.jokers == "none" else DECK + JOKERS) * options.decks
