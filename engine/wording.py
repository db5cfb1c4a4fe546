"""The words for the facts that all games share. Each game has a `wording` module for its own.

The rules say what happened, or what is wrong, as a `Fact`: a code with parameters. A table here
gives each code a function that takes those parameters by name, and returns the words.
"""

from collections.abc import Callable, Mapping

from engine.cards import show
from engine.words import worded

Words = Callable[..., str]

Refusals = Mapping[str, tuple[str, Words]]
"""For each reason, the broader `IllegalMove.code`, and words to follow "You" or "Seat 2"."""


def card_count(count: int) -> str:
    return ("one card", "two cards", "three cards")[count - 1]


REFUSALS: Refusals = {
    "no_such_move": (
        "unknown",
        lambda typed: f"cannot make the move {typed!r}: this game has no such move",
    ),
    "not_a_card": ("unknown", lambda typed: f"must name real cards, and {typed!r} is not a card"),
    "no_card_named": ("unknown", lambda: "must name a card"),
    "card_named_twice": ("unknown", lambda: "cannot name a card more times than it is held"),
    "card_not_held": ("not_held", lambda card: f"cannot use {show(card)} without holding it"),
    "no_gift_owed": ("turn", lambda: "cannot give cards when none are owed"),
    "out_of_turn": ("turn", lambda: "cannot move out of turn"),
    "no_round_in_play": ("over", lambda: "cannot move when no round is being played"),
}

OPTION_ERRORS: Mapping[str, Words] = {
    "no_such_mode": lambda title, typed, modes: (
        f"{title} has no mode {typed!r}; choose from {', '.join(modes)}."
    ),
    "no_such_option": lambda typed, nearest: (
        f"There is no option {typed!r}; the nearest is '{nearest}'."
    ),
    "option_not_a_switch": lambda option, typed: (
        f"The option '{option}' must be true or false, not {typed}."
    ),
    "option_not_a_choice": lambda option, choices, typed: (
        f"The option '{option}' must be one of {', '.join(choices)}, not {typed}."
    ),
    "options_clash": lambda option, value, other, other_value, why: (
        f"The option '{option}' cannot be {value} while '{other}' is {other_value}. {worded(why)}"
    ),
    "option_not_in_range": lambda option, low, high, typed: (
        f"The option '{option}' must be a whole number from {low} to {high}, not {typed}."
    ),
}
