"""Spades' options and modes."""

from collections.abc import Mapping

from msgspec import Struct, convert

from engine.options import DAILY, Clash, Mode, Option, When, check_options, house_mode


class Options(Struct, frozen=True):
    target: int
    rounds: int | None
    blind_nil: bool
    floor: int | None
    bag_penalty: bool
    min_contract: int
    lead_spades_any_time: bool
    failed_nil_helps: bool
    trumps: str = "ace"
    seats: int = 4
    partners: bool = True
    bidding: str = "free"
    nil_allowed: bool = True
    nil_value: int = 100
    nil_pass: int = 0
    blind_nil_pass: int = 0
    ten_for_200: bool = False
    bag_limit: int = 10
    first_hand_bids_itself: bool = False

    @property
    def sides(self) -> int:
        """How many there are. A seat's own is its number modulo this."""
        return 2 if self.partners else self.seats


_FIXED_LENGTH = (When("rounds"),)
_NO_NIL = When("nil_allowed", (False,))
_NO_PARTNERS = When("partners", (False,))

OPTIONS = (
    Option("target", 500, (100, 2000), ignored_when=_FIXED_LENGTH),
    Option("rounds", None, (1, 50), 5),
    Option("blind_nil", False, group="nil"),
    Option("floor", None, (-(10**9), -1), -200, ignored_when=_FIXED_LENGTH, group="scoring"),
    Option("bag_penalty", True, group="scoring"),
    Option("min_contract", 0, (0, 6), group="bidding"),
    Option("lead_spades_any_time", False, group="cards_and_partners"),
    Option("failed_nil_helps", False, group="nil"),
    Option(
        "trumps",
        "ace",
        choices=("ace", "jokers", "jokers_deuce", "jokers_deuces"),
        variant=True,
        group="cards_and_partners",
    ),
    Option("seats", 4, (3, 4), variant=True),
    Option(
        "partners",
        True,
        default_when=((When("seats", (3,)), False),),
        variant=True,
        group="cards_and_partners",
    ),
    Option(
        "bidding",
        "free",
        choices=("free", "mirror", "whiz", "suicide"),
        variant=True,
        group="bidding",
    ),
    Option("nil_allowed", True, variant=True, group="nil"),
    Option("nil_value", 100, (50, 200), ignored_when=(_NO_NIL,), variant=True, group="nil"),
    Option("nil_pass", 0, (0, 3), ignored_when=(_NO_NIL,), variant=True, group="nil"),
    Option(
        "blind_nil_pass",
        0,
        (0, 3),
        ignored_when=(When("blind_nil", (False,)),),
        variant=True,
        group="nil",
    ),
    Option("ten_for_200", False, variant=True, group="scoring"),
    Option(
        "bag_limit",
        10,
        (3, 10),
        ignored_when=(When("bag_penalty", (False,)),),
        variant=True,
        group="scoring",
    ),
    Option("first_hand_bids_itself", False, variant=True, group="bidding"),
)

CLASHES = (
    Clash(When("partners"), When("seats", (3,)), "partners"),
    Clash(When("bidding", ("suicide",)), _NO_PARTNERS, "suicide"),
    Clash(When("nil_pass"), _NO_PARTNERS, "passing"),
    Clash(When("blind_nil_pass"), _NO_PARTNERS, "passing"),
    Clash(When("blind_nil"), When("bidding", ("mirror",)), "mirror"),
    Clash(When("blind_nil"), _NO_NIL, "blind_nil"),
    Clash(When("bidding", ("mirror", "whiz", "suicide")), _NO_NIL, "no_nil"),
)

MODES = (
    Mode("to500", free=("blind_nil",)),
    Mode("five", {"rounds": 5}, ("blind_nil",)),
    Mode("practice", coached=True),
    house_mode(OPTIONS),
    Mode(DAILY, {"rounds": 4}),
)


def read_options(given: Mapping[str, object]) -> Options:
    return convert(check_options(OPTIONS, given, CLASHES), Options)


def sides(options: Options) -> tuple[int, ...]:
    return (0, 1, 0, 1) if options.partners else tuple(range(options.seats))
