"""Sets of cards as the bits of a whole number, in deck order. A card is a set of one.

So within a suit the higher card is the larger number, and any spade is larger than the rest.
"""

from collections.abc import Iterable

from engine.cards import DECK, DECK_INDEX, Card

CLUBS = (1 << 13) - 1
DIAMONDS, HEARTS, SPADES = CLUBS << 13, CLUBS << 26, CLUBS << 39
SUITS = (CLUBS, DIAMONDS, HEARTS, SPADES)
SIDE_SUITS = (CLUBS, DIAMONDS, HEARTS)
PACK = (1 << 52) - 1

TWOS = 1 | 1 << 13 | 1 << 26 | 1 << 39
TENS, JACKS, QUEENS, KINGS, ACES = (TWOS << steps for steps in range(8, 13))


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << DECK_INDEX[card] for card in cards)


def name_of(card: int) -> Card:
    return DECK[index(card)]


def count(cards: int) -> int:
    return cards.bit_count()


def index(cards: int) -> int:
    """The place in the deck of the last of these cards."""
    return cards.bit_length() - 1


def highest(cards: int) -> int:
    return 1 << index(cards) if cards else 0


def lowest(cards: int) -> int:
    return cards & -cards


def rank(card: int) -> int:
    """From 0 for a two to 12 for an ace."""
    return index(card) % 13


def suit_of(card: int) -> int:
    if card & (CLUBS | DIAMONDS):
        return CLUBS if card & CLUBS else DIAMONDS
    return HEARTS if card & HEARTS else SPADES


def above(card: int) -> int:
    return suit_of(card) & -(card << 1)


def below(card: int) -> int:
    return suit_of(card) & (card - 1)


def tops(cards: int, rivals: int) -> int:
    """Those of `cards` that no rival of their own suit outranks."""
    for suit in SUITS:
        if rivals & suit:
            cards &= ~(suit & (highest(rivals & suit) - 1))
    return cards


def run_of(card: int, rivals: int) -> int:
    """The cards that are as good as this one, since no rival comes between."""
    run = suit_of(card) & (lowest(rivals & above(card)) - 1)
    lower = rivals & below(card)
    return run & above(highest(lower)) if lower else run
