"""The words for President's facts: what happened, and why a move is refused."""

from engine import wording
from engine.cards import Hand, show
from engine.values import IllegalMove

_SETS = {1: "one card", 2: "a pair", 3: "three of a rank", 4: "four of a rank"}


def _too_weak(cards: Hand, top: Hand, revolution: bool) -> str:
    order = " under revolution" if revolution else ""
    return f"cannot beat {show(*top)} with {show(*cards)}{order}"


REFUSALS: wording.Refusals = {
    **wording.REFUSALS,
    "wrong_gift_size": ("count", lambda size: f"must give back exactly {wording.card_count(size)}"),
    "exchange_not_done": ("turn", lambda: "cannot play before the exchange is done"),
    "must_open": ("must_open", lambda: "must open the pile, and cannot pass"),
    "mixed_ranks": ("mixed", lambda: "must lay cards of one rank"),
    "joker_not_alone": ("mixed", lambda: "must lay a joker by itself"),
    "wrong_set_size": (
        "count",
        lambda size: f"must lay {_SETS.get(size, f'{size} of a rank')} on this pile, or pass",
    ),
    "too_weak": ("weak", _too_weak),
}


def illegal(reason: str, **params: object) -> IllegalMove:
    return IllegalMove.worded(REFUSALS, reason, params)
