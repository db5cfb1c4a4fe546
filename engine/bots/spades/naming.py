"""Between the names of cards and their bits, which depend on the table's trumps."""

from collections.abc import Iterable

from engine.bots.spades.masks import TOP_SPADE
from engine.bots.spades.position import Position
from engine.cards import DECK_INDEX, Card, Hand
from engine.spades.trumps import TRUMPS, Trumps

CHOICES = tuple(TRUMPS)
"""`Position.trumps` is an index into these."""


def _bits(trumps: Trumps) -> dict[Card, int]:
    spades = {card: TOP_SPADE >> place for place, card in enumerate(reversed(trumps.order))}
    return {card: 1 << index for card, index in DECK_INDEX.items()} | spades


_BITS = [_bits(trumps) for trumps in TRUMPS.values()]
_NAMES = [{bit: card for card, bit in bits.items()} for bits in _BITS]


def mask_of(position: Position, cards: Iterable[Card]) -> int:
    return sum(map(_BITS[position.trumps].__getitem__, cards))


def name_of(position: Position, card: int) -> Card:
    return _NAMES[position.trumps][card]


def names_of(position: Position, cards: int) -> Hand:
    """In the order of a hand in a view."""
    return tuple(name for bit, name in sorted(_NAMES[position.trumps].items()) if bit & cards)
