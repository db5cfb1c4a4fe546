"""What goes into one commit: the events, their signatures, the host's notes and the projections."""

from collections.abc import Sequence

from engine.values import Event
from host.log.event_log import EventLog
from host.log.events import (
    Abandoned,
    MatchEnded,
    MatchOpened,
    MatchStarted,
    RoundClosed,
    SeatChanged,
    ShuffleRevealed,
)
from host.log.match import Match, begin
from host.log.projections import project_host_event, project_match, project_summary
from host.log.rows import Head

_SIGNED = (ShuffleRevealed, RoundClosed, Abandoned)


def record_for_host(log: EventLog, event: Event) -> None:
    project_host_event(log.db, event, log.append_to_host(event).version)


def record_opening(log: EventLog, opened: MatchOpened) -> Match:
    (row,) = log.append(Head(log.next_stream()), [opened])
    log.append_to_host(MatchStarted(row.stream, row.hash.hex()))
    match = begin(opened, row)
    project_match(log.db, match)
    return match


def record(log: EventLog, match: Match, events: Sequence[Event], cause: str = "") -> Match:
    for event, row in zip(events, log.append(match.head, events, cause), strict=True):
        match = match.after(event, row)
        if isinstance(event, _SIGNED):
            log.sign(row)
    if match.status != "running":
        ended = log.append_to_host(MatchEnded(match.id, match.head.version, match.head.hash.hex()))
        project_match(log.db, match, ended.version)
    elif isinstance(events[-1], SeatChanged):
        project_match(log.db, match)
    elif isinstance(events[-1], RoundClosed):
        project_summary(log.db, match)
    return match
