"""Why a move in Spades can be illegal. engine/words/en/refused.ftl has the sentences."""

from engine import moves
from engine.values import IllegalMove
from engine.words import Fact

CODES = {
    **moves.CODES,
    "nothing_to_look_at": "seen",
    "already_looked": "seen",
    "no_such_bid": "unknown",
    "nil_not_allowed": "bid",
    "must_bid_spades": "bid",
    "suicide_first": "bid",
    "suicide_nil": "bid",
    "suicide_tricks": "bid",
    "wrong_pass_size": "count",
    "passing_not_done": "turn",
    "bidding_over": "turn",
    "blind_nil_not_allowed": "seen",
    "blind_nil_after_looking": "seen",
    "must_look": "unseen",
    "bidding_not_over": "turn",
    "more_than_one_card": "count",
    "must_follow": "follow",
    "spades_not_broken": "unbroken",
}


def illegal(reason: str, **params: object) -> IllegalMove:
    return IllegalMove(CODES[reason], Fact(reason, params))
