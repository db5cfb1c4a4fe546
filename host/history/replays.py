"""A round of a past match as the views that a seat was given, step by step."""

from itertools import accumulate, takewhile
from operator import add

from client.protocol.patch import diff
from client.protocol.replies import Refused, Replay, ReplayStep
from engine.record import Record, steps
from engine.values import Event
from host.history.matches import Past


def check_seat(record: Record, seat: int | None) -> None:
    if seat is not None and seat >= record.state.seats:
        raise Refused("no_seat", "That match has no such seat.")


def _check_round(record: Record, round_number: int) -> None:
    if not record.state.round:
        raise Refused("live", "No round of that match is over yet.")
    if not 1 <= round_number <= record.state.round:
        raise Refused("live", f"That match has rounds 1 to {record.state.round} to show.")


def replay_of(past: Past, round_number: int, seat: int | None) -> Replay:
    record, game = past.record, past.record.game
    check_seat(record, seat)
    _check_round(record, round_number)
    shown, previous = [], None
    for step in takewhile(lambda step: step.after.round <= round_number, steps(record)):
        if step.after.round == round_number:
            view = game.view(step.after, seat)
            shown.append(
                ReplayStep(diff(previous, view), step.after.hands, step.told(record.players))
            )
            previous = view
    points = (verdict["points"] for verdict in game.round_verdicts(record.state))
    return Replay(
        match=past.number,
        game=game.name,
        players=past.players,
        sides=tuple(map(game.side, range(record.state.seats))),
        rounds=record.state.round,
        finished=record.state.phase == "finished",
        totals=tuple(accumulate(points, lambda a, b: tuple(map(add, a, b)))),
        round=round_number,
        seat=seat,
        steps=tuple(shown),
    )


def position_at(record: Record, round_number: int, step_number: int) -> list[Event]:
    """The events up to and including a step of a round."""
    _check_round(record, round_number)
    events: list[Event] = []
    remaining = step_number
    for step in steps(record):
        events += step.events
        if step.after.round == round_number and (remaining := remaining - 1) < 0:
            if step.after.phase == "finished":
                raise Refused("over", "The match is over at that point; go back a move or more.")
            return events
    raise Refused("no_step", "That round has no such step.")
