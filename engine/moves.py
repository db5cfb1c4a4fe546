"""Reading a move's text, and the checks that are the same in every game."""

from functools import lru_cache
from unicodedata import normalize

from engine.cards import Hand, read_cards, show
from engine.values import IllegalMove

LONGEST_MOVE = 200


def split_move(text: str) -> tuple[str, str]:
    """A move's verb, in lower case, and the rest of it."""
    if len(text) > LONGEST_MOVE and len(text := " ".join(text.split())) > LONGEST_MOVE:
        raise unknown_move(text)
    return _split(text)


# The same few thousand moves make up nearly every match.
@lru_cache(maxsize=4096)
def _split(text: str) -> tuple[str, str]:
    verb, *rest = normalize("NFKC", text).lower().split() or [""]
    return verb, " ".join(rest)


_read_cards = lru_cache(maxsize=4096)(read_cards)


def unknown_move(text: str) -> IllegalMove:
    return IllegalMove("unknown", f"cannot make the move {text[:30]!r}: this game has no such move")


def out_of_turn() -> IllegalMove:
    return IllegalMove("turn", "cannot move out of turn")


def held_cards(text: str, hand: Hand) -> Hand:
    """The cards that `text` names, which must all be in `hand`."""
    try:
        cards = _read_cards(text)
    except ValueError as error:
        raise IllegalMove("unknown", f"must name real cards, and {error}") from None
    if not cards:
        raise IllegalMove("unknown", "must name a card")
    if len(set(cards)) < len(cards):
        raise IllegalMove("unknown", "cannot name the same card twice")
    for card in cards:
        if card not in hand:
            raise IllegalMove("not_held", f"cannot use {show(card)} without holding it")
    return cards
