"""Spades' options and modes."""

from collections.abc import Mapping

from msgspec import Struct, convert

from engine.options import DAILY, Choice, Clash, Mode, Option, When, check_options, house_mode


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
    Option(
        "target",
        "Target",
        "The total that ends the match.",
        500,
        (100, 2000),
        ignored_when=_FIXED_LENGTH,
    ),
    Option("rounds", "Fixed length", "Play exactly this many hands.", None, (1, 50), 5),
    Option(
        "blind_nil", "Blind nil", "Nil may be bid unseen, for twice as much.", False, group="Nil"
    ),
    Option(
        "floor",
        "Floor",
        "A total this low ends the match.",
        None,
        (-(10**9), -1),
        -200,
        ignored_when=_FIXED_LENGTH,
        group="Scoring",
    ),
    Option("bag_penalty", "Bag penalty", "Too many bags cost points.", True, group="Scoring"),
    Option(
        "min_contract",
        "Least contract",
        "A lower contract is raised to this.",
        0,
        (0, 6),
        group="Bidding",
    ),
    Option(
        "lead_spades_any_time",
        "Lead spades any time",
        "Spades need not be broken.",
        False,
        group="Cards and partners",
    ),
    Option(
        "failed_nil_helps",
        "Failed nil helps",
        "Its tricks count toward the contract.",
        False,
        group="Nil",
    ),
    Option(
        "trumps",
        "Top trumps",
        "The cards above the ace of spades.",
        "ace",
        choices=(
            Choice("ace", "Ace high", "The A♠ is the top trump."),
            Choice("jokers", "Joker-Joker-Ace", "The two jokers are spades, above the A♠."),
            Choice("jokers_deuce", "Joker-Joker-Deuce", "The jokers, then the 2♠, then the A♠."),
            Choice(
                "jokers_deuces",
                "Joker-Joker-Deuce-Deuce",
                "The jokers, the 2♦ and the 2♠ are all spades, above the A♠.",
            ),
        ),
        variant=True,
        group="Cards and partners",
    ),
    Option("seats", "Players", "How many sit at the table.", 4, (3, 4), variant=True),
    Option(
        "partners",
        "Partners",
        "Those who sit opposite score together.",
        True,
        default_when=((When("seats", (3,)), False),),
        variant=True,
        group="Cards and partners",
    ),
    Option(
        "bidding",
        "Bidding",
        "Which bids are allowed.",
        "free",
        choices=(
            Choice("free", "Free", "Bid what you like."),
            Choice("mirror", "Mirror", "You must bid the number of spades that you hold."),
            Choice("whiz", "Whiz", "Bid the number of spades that you hold, or nil."),
            Choice("suicide", "Suicide", "One partner bids nil, and the other 4 or more."),
        ),
        variant=True,
        group="Bidding",
    ),
    Option("nil_allowed", "Nil", "You may bid to take no trick.", True, variant=True, group="Nil"),
    Option(
        "nil_value",
        "Nil's value",
        "What a nil wins or loses.",
        100,
        (50, 200),
        ignored_when=(_NO_NIL,),
        variant=True,
        group="Nil",
    ),
    Option(
        "nil_pass",
        "Cards passed on a nil",
        "A nil bidder swaps this many with their partner.",
        0,
        (0, 3),
        ignored_when=(_NO_NIL,),
        variant=True,
        group="Nil",
    ),
    Option(
        "blind_nil_pass",
        "Cards passed on a blind nil",
        "A blind nil bidder swaps this many with their partner.",
        0,
        (0, 3),
        ignored_when=(When("blind_nil", (False,)),),
        variant=True,
        group="Nil",
    ),
    Option(
        "ten_for_200",
        "Ten for 200",
        "A made contract of 10 or more scores 200.",
        False,
        variant=True,
        group="Scoring",
    ),
    Option(
        "bag_limit",
        "Bag limit",
        "This many bags cost 10 points each.",
        10,
        (3, 10),
        ignored_when=(When("bag_penalty", (False,)),),
        variant=True,
        group="Scoring",
    ),
    Option(
        "first_hand_bids_itself",
        "First hand bids itself",
        "It has no bidding, and each trick scores 10.",
        False,
        variant=True,
        group="Bidding",
    ),
)

CLASHES = (
    Clash(When("partners"), When("seats", (3,)), "Partners need four players."),
    Clash(
        When("bidding", ("suicide",)), _NO_PARTNERS, "Suicide needs partners, and so four seats."
    ),
    Clash(When("nil_pass"), _NO_PARTNERS, "Passing cards needs partners, and so four seats."),
    Clash(When("blind_nil_pass"), _NO_PARTNERS, "Passing cards needs partners, and so four seats."),
    Clash(When("blind_nil"), When("bidding", ("mirror",)), "Mirror has no blind nil."),
    Clash(When("blind_nil"), _NO_NIL, "Blind nil needs nil to be allowed."),
    Clash(
        When("bidding", ("mirror", "whiz", "suicide")),
        _NO_NIL,
        "Mirror, Whiz and Suicide all need nil.",
    ),
)

MODES = (
    Mode("to500", "Match to 500", "The first side to 500 wins.", free=("blind_nil",)),
    Mode("five", "Five-hand set", "The higher total wins.", {"rounds": 5}, ("blind_nil",)),
    Mode("practice", "Bid practice", "Your hand is valued. Nothing is kept.", coached=True),
    house_mode(OPTIONS),
    Mode(DAILY, "Daily", "The same four hands for everyone today.", {"rounds": 4}),
)


def read_options(given: Mapping[str, object]) -> Options:
    return convert(check_options(OPTIONS, given, CLASHES), Options)


def sides(options: Options) -> tuple[int, ...]:
    return (0, 1, 0, 1) if options.partners else tuple(range(options.seats))
