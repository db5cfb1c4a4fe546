"""Why a move in President can be illegal. engine/words/en/refused.ftl has the sentences."""

from engine import moves
from engine.values import IllegalMove
from engine.words import Fact

CODES = {
    **moves.CODES,
    "wrong_gift_size": "count",
    "exchange_not_done": "turn",
    "must_open": "must_open",
    "mixed_ranks": "mixed",
    "joker_not_alone": "mixed",
    "wrong_set_size": "count",
    "too_weak": "weak",
}


def illegal(reason: str, **params: object) -> IllegalMove:
    return IllegalMove(CODES[reason], Fact(reason, params))
