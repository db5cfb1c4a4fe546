"""What makes a strong hand in Spades: high cards, and trumps."""

from engine.cards import Hand
from engine.strength import Measure

_HIGH_CARDS = {"J": 1, "Q": 2, "K": 3, "A": 4}


def _points(same: Hand) -> int:
    return sum(_HIGH_CARDS.get(card[0], 0) + 3 * (card[1] == "S") for card in same)


MEASURE = Measure(
    "A jack counts 1, a queen 2, a king 3 and an ace 4, and each spade counts 3 more.", _points
)
