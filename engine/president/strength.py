"""What makes a strong hand in President: high cards, and sets, which go in a single turn."""

from engine.cards import JOKERS, Hand
from engine.president.options import Options, pack
from engine.strength import Measure

_HIGH_CARDS = {"J": 1, "Q": 2, "K": 3, "A": 4, "2": 8}


def _points(same: Hand) -> int:
    if same[0] in JOKERS:
        return 12 * len(same)
    return _HIGH_CARDS.get(same[0][0], 0) * len(same) + 8 * (len(same) - 1)


def measure(options: Options) -> Measure:
    text = (
        "Before the exchange, a jack counts 1, a queen 2, a king 3, an ace 4 and a two 8, "
        "and a pair adds 8, three of a kind 16 and four 24."
    )
    if options.decks > 1:
        text += " Each further card of a rank adds 8."
    if options.jokers != "none":
        text += " A joker counts 12."
    return Measure(text, _points, pack(options))
