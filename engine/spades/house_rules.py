"""The variants of Spades that have names, and what to tell a guest about each option."""

from collections.abc import Callable, Mapping

from engine.options import Ruleset
from engine.spades.options import Options
from engine.words import Fact

PRESETS = (
    Ruleset("Joker-Joker-Ace", {"trumps": "jokers"}),
    Ruleset("Joker-Joker-Deuce", {"trumps": "jokers_deuce"}),
    Ruleset("Cutthroat", {"partners": False}),
    Ruleset("Three-handed", {"seats": 3}),
    Ruleset("Mirror", {"bidding": "mirror"}),
    Ruleset("Whiz", {"bidding": "whiz"}),
    Ruleset("Suicide", {"bidding": "suicide"}),
    Ruleset("Nil with a pass", {"nil_pass": 2}),
)

DIFFERENCES: Mapping[str, Callable[[Options], Fact]] = {
    "seats": lambda o: Fact("differ-seats", {"seats": o.seats}),
    "partners": lambda o: Fact("differ-partners"),
    "trumps": lambda o: Fact("differ-trumps", {"trumps": o.trumps}),
    "bidding": lambda o: Fact("differ-bidding", {"bidding": o.bidding}),
    "first_hand_bids_itself": lambda o: Fact("differ-first-hand"),
    "min_contract": lambda o: Fact("differ-least", {"least": o.min_contract}),
    "nil_allowed": lambda o: Fact("differ-no-nil"),
    "nil_value": lambda o: Fact("differ-nil", {"points": o.nil_value}),
    "nil_pass": lambda o: Fact("differ-nil-pass", {"cards": o.nil_pass}),
    "blind_nil": lambda o: Fact("differ-blind", {"points": 2 * o.nil_value}),
    "blind_nil_pass": lambda o: Fact("differ-blind-pass", {"cards": o.blind_nil_pass}),
    "failed_nil_helps": lambda o: Fact("differ-failed-nil"),
    "lead_spades_any_time": lambda o: Fact("differ-lead-spades"),
    "ten_for_200": lambda o: Fact("differ-ten"),
    "bag_penalty": lambda o: Fact("differ-free-bags"),
    "bag_limit": lambda o: Fact("differ-bags", {"bags": o.bag_limit, "points": 10 * o.bag_limit}),
    "floor": lambda o: Fact("differ-floor", {"points": o.floor}),
    "target": lambda o: Fact("differ-target", {"points": o.target}),
    "rounds": lambda o: Fact("differ-hands", {"rounds": o.rounds}),
}
"""What each option means when it is not as usual. Those that change the game most come first."""
