"""Sets of cards as the bits of a whole number. A card is a set of one.

Within a suit the higher card is the larger number, and any spade is larger than the rest. The
spades are all of a table's trumps, counted down from the best. So "the ace of spades" here is the
top trump, which may be a joker, and `reading` knows what each bit is called.
"""

from collections.abc import Iterator

CLUBS = (1 << 13) - 1
DIAMONDS, HEARTS = CLUBS << 13, CLUBS << 26
SPADES = (1 << 16) - 1 << 39
SUITS = (CLUBS, DIAMONDS, HEARTS, SPADES)
SIDE_SUITS = (CLUBS, DIAMONDS, HEARTS)

TOP_SPADE = 1 << 54
ACES = 1 << 12 | 1 << 25 | 1 << 38 | TOP_SPADE
KINGS, QUEENS, JACKS, TENS = (ACES >> steps for steps in range(1, 5))


def count(cards: int) -> int:
    return cards.bit_count()


def index(cards: int) -> int:
    """The bit of the highest of these cards."""
    return cards.bit_length() - 1


def highest(cards: int) -> int:
    return 1 << index(cards) if cards else 0


def lowest(cards: int) -> int:
    return cards & -cards


def each_card(cards: int) -> Iterator[int]:
    """From the lowest. Not for the kernel."""
    while cards:
        yield lowest(cards)
        cards &= cards - 1


def rank(card: int) -> int:
    """From 0 for a two to 12 for an ace. Spades below the thirteenth count as twos."""
    return max(0, index(card) - 42) if card & SPADES else index(card) % 13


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
