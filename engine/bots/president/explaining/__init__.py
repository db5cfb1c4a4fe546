"""Why a move of President is a good one, from the seat's view alone.

`plays` and `gifts` list the reasons that hold for a move, the most telling first.
The words for their facts are in engine/words/en/why.ftl.
"""

from engine.bots.president.explaining import contrasts, gifts, plays
from engine.bots.president.explaining.situation import Situation
from engine.bots.reasons import Reason, most_telling
from engine.cards import in_deck_order
from engine.president.view import PresidentView

_BY_PHASE = {
    "exchange": (gifts.reasons, gifts.contrasts),
    "play": (plays.reasons, contrasts.contrasts),
}


def reason_for(view: PresidentView, move: str, other: str | None) -> Reason:
    ours = in_deck_order(move.split()[1:])
    theirs = None if other is None else in_deck_order(other.split()[1:])
    return most_telling(Situation(view), _BY_PHASE[view.phase], ours, theirs)
