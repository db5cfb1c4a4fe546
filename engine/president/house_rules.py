"""The variants of President that have names, and what to tell a guest about each option."""

from collections.abc import Callable, Mapping

from engine.options import Ruleset
from engine.president.options import Options

PRESETS = (
    Ruleset("Party table", "Eight players, and two decks.", {"seats": 8}),
    Ruleset("High jokers", "One joker beats any pile.", {"jokers": "high"}),
    Ruleset("Wild jokers", "A joker joins any set.", {"jokers": "wild"}),
    Ruleset(
        "Skips and fours",
        "Equals skip a player, and four of a rank clear.",
        {"equal_skips": True, "clear_on_four": True},
    ),
    Ruleset(
        "Daifugo",
        "Wild jokers, eights clear, and no finishing on twos.",
        {"clear_on_two": False, "clear_on_eight": True, "no_finish_on_two": True, "jokers": "wild"},
    ),
    Ruleset("Open passing", "Pass now, and still play on that pile.", {"pass_locks_out": False}),
)

_DECKS = {
    1: "There is only one deck.",
    2: "There are two decks, so a set can have more than four cards.",
}
_JOKERS = {
    "high": "A joker is laid alone. It beats any pile, and clears it.",
    "wild": "A joker can join any set. Laid by themselves, jokers beat every rank and clear.",
}


def _no_finish(options: Options) -> str:
    cards = "twos" if options.jokers == "none" else "twos or a joker"
    return f"Going out on {cards} puts you last."


DIFFERENCES: Mapping[str, Callable[[Options], str]] = {
    "seats": lambda o: f"{o.seats} players.",
    "decks": lambda o: _DECKS[o.decks],
    "jokers": lambda o: _JOKERS[o.jokers],
    "equal_skips": lambda o: "You may lay an equal rank, which skips the next player.",
    "equal_plays": lambda o: "You may lay an equal rank.",
    "pass_locks_out": lambda o: "After a pass you may still play on that pile.",
    "clear_on_two": lambda o: "Twos do not clear the pile.",
    "clear_on_eight": lambda o: "Eights clear the pile.",
    "clear_on_four": lambda o: "Four of one rank on top of the pile clear it.",
    "revolution": lambda o: "A set of four does not flip the ranking.",
    "no_finish_on_two": _no_finish,
    "exchange": lambda o: (
        "The last place pays the first its two best cards."
        if o.exchange
        else "No cards change hands between rounds."
    ),
    "president_leads": lambda o: "The President opens each later round.",
    "rounds": lambda o: f"The match ends after round {o.rounds}.",
}
"""What each option means when it is not as usual. Those that change the game most come first."""
