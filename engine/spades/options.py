"""Spades' options and modes."""

from collections.abc import Mapping

from msgspec import Struct, convert

from engine.options import DAILY, Mode, Option, When, check_options, house_mode


class Options(Struct, frozen=True):
    target: int
    rounds: int | None
    blind_nil: bool
    floor: int | None
    bag_penalty: bool
    min_contract: int
    lead_spades_any_time: bool
    failed_nil_helps: bool


_FIXED_LENGTH = (When("rounds"),)

OPTIONS = (
    Option(
        "target",
        "Target",
        "The total that ends the match.",
        500,
        (100, 2000),
        ignored_when=_FIXED_LENGTH,
    ),
    Option("rounds", "Fixed length", "Play exactly this many hands.", None, (1, 50), 5),
    Option("blind_nil", "Blind nil", "Nil may be bid unseen, for 200.", False),
    Option(
        "floor",
        "Floor",
        "A total this low ends the match.",
        None,
        (-(10**9), -1),
        -200,
        ignored_when=_FIXED_LENGTH,
    ),
    Option("bag_penalty", "Bag penalty", "Every tenth bag costs 100.", True),
    Option("min_contract", "Least contract", "A lower contract is raised to this.", 0, (0, 6)),
    Option("lead_spades_any_time", "Lead spades any time", "Spades need not be broken.", False),
    Option("failed_nil_helps", "Failed nil helps", "Its tricks count toward the contract.", False),
)

MODES = (
    Mode("to500", "Match to 500", "The first side to 500 wins.", free=("blind_nil",)),
    Mode("five", "Five-hand set", "The higher total wins.", {"rounds": 5}, ("blind_nil",)),
    Mode("practice", "Bid practice", "Your hand is valued. Nothing is kept.", coached=True),
    house_mode(OPTIONS),
    Mode(DAILY, "Daily", "The same four hands for everyone today.", {"rounds": 4}),
)


def read_options(given: Mapping[str, object]) -> Options:
    return convert(check_options(OPTIONS, given), Options)
