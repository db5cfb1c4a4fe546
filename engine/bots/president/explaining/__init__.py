"""Why a move of President is a good one, from the seat's view alone.

`plays` and `gifts` list the reasons that hold for a move, the most telling first, and `wording` has
the words for their facts.
"""

from engine.bots.president.explaining import contrasts, gifts, plays
from engine.bots.president.explaining.situation import Situation
from engine.bots.president.explaining.wording import CLAUSES as CLAUSES
from engine.bots.reasons import NO_IDEA, Reason, setting_apart
from engine.cards import Hand, in_deck_order
from engine.president.view import PresidentView

_BY_PHASE = {
    "exchange": (gifts.reasons, gifts.contrasts),
    "play": (plays.reasons, contrasts.contrasts),
}


def _cards(move: str) -> Hand:
    return in_deck_order(move.split()[1:])


def reason_for(view: PresidentView, move: str, other: str | None = None) -> Reason:
    """With `other`, it is what sets the move apart from that one."""
    now, (reasons, contrasted) = Situation(view), _BY_PHASE[view.phase]
    if other is None:
        return next(reasons(now, _cards(move)), NO_IDEA)
    ours, theirs = _cards(move), _cards(other)
    return next(contrasted(now, ours, theirs), None) or setting_apart(
        reasons(now, ours), reasons(now, theirs)
    )
