"""The decisions of one seat in a finished match, for Master to go over from that seat's view."""

from msgspec import Struct

from client.protocol.refusals import Refusal
from engine.values import Dealt, Move, View
from host.history.past import Past
from host.history.replays import check_seat


class Decision(Struct, frozen=True):
    step: int
    view: View
    move: str


def decisions_of(past: Past, seat: int) -> list[Decision]:
    """The seat's moves that had an alternative."""
    record = past.heading
    check_seat(record, seat)
    if record.state.phase != "finished":
        raise Refusal.REVIEW_UNFINISHED()
    found, number = [], 0
    for step in past.steps():
        event = step.events[0]
        if isinstance(event, Move) and event.seat == seat:
            view = record.game.view(step.before, seat)
            if len(view.legal) > 1:
                found.append(Decision(number, view, event.text))
        number = 0 if isinstance(event, Dealt) else number + 1
    return found
