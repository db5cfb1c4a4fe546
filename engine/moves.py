"""Reading a move's text, and the checks that are the same in every game."""

from functools import lru_cache
from unicodedata import normalize

from engine.cards import Hand, NotACard, read_cards
from engine.values import IllegalMove, View
from engine.words import Fact, quotable

LONGEST_MOVE = 200

CODES = {
    "no_such_move": "unknown",
    "not_a_card": "unknown",
    "no_card_named": "unknown",
    "card_named_twice": "unknown",
    "card_not_held": "not_held",
    "no_gift_owed": "turn",
    "out_of_turn": "turn",
    "no_round_in_play": "over",
}
"""For each reason that a move in any game can be illegal, the broader `IllegalMove.code`."""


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


def _illegal(reason: str, **params: object) -> IllegalMove:
    return IllegalMove(CODES[reason], Fact(reason, params))


def unknown_move(text: str) -> IllegalMove:
    return _illegal("no_such_move", typed=quotable(text[:30]))


def out_of_turn() -> IllegalMove:
    return _illegal("out_of_turn")


def held_cards(text: str, hand: Hand) -> Hand:
    """The cards that `text` names, which must all be in `hand`."""
    try:
        cards = _read_cards(text)
    except NotACard as error:
        raise _illegal("not_a_card", typed=quotable(error.typed)) from None
    if not cards:
        raise _illegal("no_card_named")
    for card in cards:
        if card not in hand:
            raise _illegal("card_not_held", card=card)
        if cards.count(card) > hand.count(card):
            raise _illegal("card_named_twice")
    return cards


def as_listed(move: str, view: View) -> str | None:
    """For a move of cards that are free to go, the one in `legal` that has their ranks."""
    if move in view.legal:
        return move
    return next((listed for listed in view.legal if _ranks(listed) == _ranks(move)), None)


def _ranks(move: str) -> list[str]:
    verb, *cards = move.split()
    return [verb, *sorted(card[0] for card in cards)]
