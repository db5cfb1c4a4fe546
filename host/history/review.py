"""The decisions of one seat in a finished match, for Master to go over from that seat's view."""

from client.protocol.refusals import Refusal
from engine.bots.coach import Decision
from engine.values import Dealt, Move, View
from host.history.past import Past
from host.history.replays import check_seat


def decisions_of(past: Past, seat: int) -> list[tuple[int, Decision]]:
    """The seat's moves that had an alternative, each with the step of its round's replay."""
    record, game = past.heading, past.heading.game
    check_seat(record, seat)
    if record.state.phase != "finished":
        raise Refusal.REVIEW_UNFINISHED()
    found, number, moves = [], 0, 0
    views: list[View] = []
    for step in past.steps():
        event = step.events[0]
        if step.in_claim:
            continue
        if seat in game.may_move(step.before):
            views.append(game.view(step.before, seat))
        if isinstance(event, Move) and event.seat == seat:
            if len(views[-1].legal) > 1:
                hinted_on = tuple(views) if (seat, moves) in past.hints else ()
                found.append((number, Decision(views[-1], event.text, hinted_on)))
            views, moves = [], moves + 1
        number = 0 if isinstance(event, Dealt) else number + 1
    return found
