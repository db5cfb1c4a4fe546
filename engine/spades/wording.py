"""The words for Spades' facts: what happened, and why a move is refused."""

from engine import wording
from engine.cards import SUIT_NAMES
from engine.values import IllegalMove

NARRATION: wording.Narration = {
    **wording.NARRATION,
    "looked": lambda names, seat: f"{names[seat]} looks.",
    "bid": lambda names, seat, tricks: f"{names[seat]} bids {tricks}.",
    "bid_nil": lambda names, seat: f"{names[seat]} bids nil.",
    "bid_blind_nil": lambda names, seat: f"{names[seat]} bids blind nil.",
    "broken": lambda names: "Spades are broken.",
    "taken": lambda names, seat: f"{names[seat]} takes the trick.",
    "side_scored": lambda names, seats, points: f"{wording.joined(names, seats)} score {points}.",
}

REFUSALS: wording.Refusals = {
    **wording.REFUSALS,
    "nothing_to_look_at": (
        "seen",
        lambda: "cannot look: without blind nil, hands are seen from the start",
    ),
    "already_looked": ("seen", lambda: "cannot look twice"),
    "no_such_bid": ("unknown", lambda most: f"must bid nil, or from 1 to {most} tricks"),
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
