"""One opinion: the hints at a table and the review afterwards never disagree.

Both are Master's, from the same view and with the same dice. So the review can work out what any
hint was, and it finds no fault with a move that one advised.
"""

from msgspec import Struct

from engine.bots import roster
from engine.bots.advice import Mistake
from engine.moves import as_listed
from engine.values import View

LEVEL = "master"
SEED = 0


class Decision(Struct, frozen=True):
    view: View
    move: str
    hinted_on: tuple[View, ...] = ()
    """If a hint was taken: each view that the seat had while it could ask. There are several
    where others may move meanwhile, as in an exchange."""


def review(decision: Decision) -> Mistake | None:
    mistake = roster.assess(decision.view, decision.move, SEED)
    return None if mistake is None or _was_advised(decision) else mistake


def _was_advised(decision: Decision) -> bool:
    # The log does not say whether Master was ready when a hint was taken.
    hints = [(view, level) for view in decision.hinted_on for level in (roster.UNDERSTUDY, LEVEL)]
    return any(
        as_listed(roster.choose_move(view, level, SEED), view) == as_listed(decision.move, view)
        for view, level in hints or [(decision.view, LEVEL)]
    )
