"""Cards as two-letter text, such as `TS` for the ten of spades and `HJ` for the big joker.

A hand is a multiset: with two decks, a card's name can stand in it twice.
"""

from collections.abc import Iterable
from unicodedata import normalize

Card = str
Hand = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "CDHS"
DECK: Hand = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK_INDEX = {card: index for index, card in enumerate(DECK)}

JOKER_NAMES = {"LJ": "Little Joker", "HJ": "Big Joker"}
JOKERS: Hand = tuple(JOKER_NAMES)
CARD_INDEX = {card: index for index, card in enumerate(DECK + JOKERS)}
"""Every card that a pack can have, in deck order."""

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

# Phones follow a suit symbol with a variation selector, to draw it as an emoji.
_AS_TYPED = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\ufe0e\ufe0f")


class NotACard(ValueError):
    def __init__(self, typed: str) -> None:
        super().__init__(typed)
        self.typed = typed

    def __str__(self) -> str:
        return f"{self.typed!r} is not a card"


def in_deck_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=CARD_INDEX.__getitem__))


def without(hand: Hand, cards: Hand) -> Hand:
    """Each of `cards` takes one card from the hand, and leaves any twin."""
    rest = list(hand)
    for card in cards:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


def read_cards(text: str) -> Hand:
    """Read cards as people type them, in any case and order. Raises NotACard."""
    cards = []
    for word in normalize("NFKC", text).translate(_AS_TYPED).split():
        card = word.upper().replace("10", "T")
        if card not in CARD_INDEX:
            raise NotACard(word[:20])
        cards.append(card)
    return in_deck_order(cards)


def show_rank(rank: str) -> str:
    return "10" if rank == "T" else rank


def show(*cards: Card) -> str:
    """Cards as screens and sentences show them: `10♠ J♠`."""
    return " ".join(
        JOKER_NAMES.get(card) or show_rank(card[0]) + SUIT_SYMBOLS[card[1]] for card in cards
    )
