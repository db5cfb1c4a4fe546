"""The words for Spades' facts: what happened, and why a move is refused."""

from engine import wording
from engine.cards import SUIT_NAMES
from engine.values import IllegalMove


def _must_bid(spades: int, or_nil: bool) -> str:
    if not spades:
        return "must bid nil with no spades"
    return f"must bid {spades}, the number of spades held" + (", or nil" if or_nil else "")


REFUSALS: wording.Refusals = {
    **wording.REFUSALS,
    "nothing_to_look_at": (
        "seen",
        lambda: "cannot look: without blind nil, hands are seen from the start",
    ),
    "already_looked": ("seen", lambda: "cannot look twice"),
    "no_such_bid": ("unknown", lambda most: f"must bid nil, or from 1 to {most} tricks"),
    "nil_not_allowed": ("bid", lambda: "cannot bid nil at this table"),
    "must_bid_spades": ("bid", _must_bid),
    "suicide_first": ("bid", lambda: "must bid nil, or 4 or more"),
    "suicide_nil": ("bid", lambda: "must bid nil beside a partner who did not"),
    "suicide_tricks": ("bid", lambda: "must bid 4 or more beside a partner's nil"),
    "wrong_pass_size": ("count", lambda size: f"must pass exactly {wording.card_count(size)}"),
    "passing_not_done": ("turn", lambda: "cannot play before the cards are passed"),
    "bidding_over": ("turn", lambda: "cannot bid once the bidding is over"),
    "blind_nil_not_allowed": ("seen", lambda: "cannot bid blind nil at this table"),
    "blind_nil_after_looking": ("seen", lambda: "cannot bid blind nil after looking"),
    "must_look": ("unseen", lambda: "must look before any bid but blind nil"),
    "bidding_not_over": ("turn", lambda: "cannot play before the bidding is over"),
    "more_than_one_card": ("count", lambda: "must play exactly one card"),
    "must_follow": ("follow", lambda suit: f"must follow {SUIT_NAMES[suit]}"),
    "spades_not_broken": ("unbroken", lambda: "cannot lead a spade until spades are broken"),
}


def illegal(reason: str, **params: object) -> IllegalMove:
    return IllegalMove.worded(REFUSALS, reason, params)
