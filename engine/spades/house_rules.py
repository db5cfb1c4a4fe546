"""The variants of Spades that have names, and what to tell a guest about each option."""

from collections.abc import Callable, Mapping

from engine.options import Ruleset
from engine.spades.options import Options
from engine.wording import card_count

PRESETS = (
    Ruleset("Joker-Joker-Ace", "Two jokers are the top trumps.", {"trumps": "jokers"}),
    Ruleset("Joker-Joker-Deuce", "The jokers and the 2♠ beat the ace.", {"trumps": "jokers_deuce"}),
    Ruleset("Cutthroat", "Four players, and no partners.", {"partners": False}),
    Ruleset("Three-handed", "Three players, with 17 cards each.", {"seats": 3}),
    Ruleset("Mirror", "Your bid is your number of spades.", {"bidding": "mirror"}),
    Ruleset("Whiz", "Bid your number of spades, or nil.", {"bidding": "whiz"}),
    Ruleset("Suicide", "One of each pair must bid nil.", {"bidding": "suicide"}),
    Ruleset("Nil with a pass", "A nil bidder swaps two cards.", {"nil_pass": 2}),
)

_TRUMPS = {
    "jokers": "The big and little jokers are spades, above the A♠.",
    "jokers_deuce": "The top spades are the big joker, the little joker, the 2♠ and then the A♠.",
    "jokers_deuces": "The top spades are the two jokers, the 2♦, the 2♠ and then the A♠.",
}
_BIDDING = {
    "mirror": "You must bid the number of spades that you hold.",
    "whiz": "You must bid the number of spades that you hold, or nil.",
    "suicide": "One partner must bid nil, and the other 4 or more.",
}

DIFFERENCES: Mapping[str, Callable[[Options], str]] = {
    "seats": lambda o: f"{o.seats} players.",
    "partners": lambda o: "There are no partners: everyone scores alone.",
    "trumps": lambda o: _TRUMPS[o.trumps],
    "bidding": lambda o: _BIDDING[o.bidding],
    "first_hand_bids_itself": lambda o: "The first hand has no bidding, and each trick scores 10.",
    "min_contract": lambda o: f"A contract below {o.min_contract} is raised to {o.min_contract}.",
    "nil_allowed": lambda o: "Nobody may bid nil.",
    "nil_value": lambda o: f"A nil wins or loses {o.nil_value}.",
    "nil_pass": lambda o: f"A nil bidder swaps {card_count(o.nil_pass)} with their partner.",
    "blind_nil": lambda o: f"You may bid blind nil before you look, for {2 * o.nil_value}.",
    "blind_nil_pass": lambda o: (
        f"A blind nil bidder swaps {card_count(o.blind_nil_pass)} with their partner."
    ),
    "failed_nil_helps": lambda o: "A failed nil's tricks count toward the contract.",
    "lead_spades_any_time": lambda o: "Spades may be led at any time.",
    "ten_for_200": lambda o: "A made contract of 10 or more scores 200.",
    "bag_penalty": lambda o: "Bags cost nothing.",
    "bag_limit": lambda o: f"Every {o.bag_limit} bags cost {10 * o.bag_limit} points.",
    "floor": lambda o: f"The match also ends if a side falls to {o.floor}.",
    "target": lambda o: f"The match is to {o.target}.",
    "rounds": lambda o: f"The match ends after hand {o.rounds}.",
}
"""What each option means when it is not as usual. Those that change the game most come first."""
