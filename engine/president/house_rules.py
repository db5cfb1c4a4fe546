"""The variants of President that have names, and what to tell a guest about each option."""

from collections.abc import Callable, Mapping

from engine.options import Ruleset
from engine.president.options import Options
from engine.words import Fact

PRESETS = (
    Ruleset("Party table", {"seats": 8}),
    Ruleset("High jokers", {"jokers": "high"}),
    Ruleset("Wild jokers", {"jokers": "wild"}),
    Ruleset("Skips and fours", {"equal_skips": True, "clear_on_four": True}),
    Ruleset(
        "Daifugo",
        {"clear_on_two": False, "clear_on_eight": True, "no_finish_on_two": True, "jokers": "wild"},
    ),
    Ruleset("Open passing", {"pass_locks_out": False}),
)

DIFFERENCES: Mapping[str, Callable[[Options], Fact]] = {
    "seats": lambda o: Fact("differ-seats", {"seats": o.seats}),
    "decks": lambda o: Fact("differ-decks", {"decks": o.decks}),
    "jokers": lambda o: Fact("differ-jokers", {"jokers": o.jokers}),
    "equal_skips": lambda o: Fact("differ-equal-skips"),
    "equal_plays": lambda o: Fact("differ-equal-plays"),
    "pass_locks_out": lambda o: Fact("differ-open-passing"),
    "clear_on_two": lambda o: Fact("differ-twos"),
    "clear_on_eight": lambda o: Fact("differ-eights"),
    "clear_on_four": lambda o: Fact("differ-fours"),
    "revolution": lambda o: Fact("differ-revolution"),
    "no_finish_on_two": lambda o: Fact("differ-no-finish", {"jokers": o.jokers}),
    "exchange": lambda o: Fact("differ-exchange", {"exchange": o.exchange}),
    "president_leads": lambda o: Fact("differ-president-leads"),
    "rounds": lambda o: Fact("differ-rounds", {"rounds": o.rounds}),
}
"""What each option means when it is not as usual. Those that change the game most come first."""
