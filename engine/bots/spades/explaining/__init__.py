"""Why a move of Spades is a good one, from the seat's view alone.

`bids`, `gifts` and `cards` list the reasons that hold for a move, the most telling first.
The words for their facts are in engine/words/en/why.ftl.
"""

from engine.bots.reasons import Reason, most_telling
from engine.bots.spades.explaining import bids, cards, contrasts, gifts
from engine.bots.spades.explaining.situation import Situation
from engine.spades.view import SpadesView

_BY_PHASE = {
    "bidding": (bids.reasons, bids.contrasts),
    "exchange": (gifts.reasons, gifts.contrasts),
    "play": (cards.reasons, contrasts.contrasts),
}


def reason_for(view: SpadesView, move: str, other: str | None) -> Reason:
    return most_telling(Situation(view), _BY_PHASE[view.phase], move, other)
