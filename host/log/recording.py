"""What goes into one commit: the events, their signatures, the host's notes and the projections."""

from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from engine.log.rows import Head
from engine.match.events import Abandoned, MatchOpened, RoundClosed, SeatChanged, ShuffleRevealed
from engine.match.state import Match, begin
from engine.values import Event
from host.domain.events import MatchEnded, MatchStarted
from host.domain.table import after, retold
from host.domain.table_events import Closed, Opened, Started, TableEvent
from host.log.event_log import EventLog
from host.log.projections import project_host_event, project_night_event, project_table
from host.log.reading import Stored
from host.log.results import project_match

_SIGNED = (ShuffleRevealed, RoundClosed, Abandoned)


def record_for_host(log: EventLog, event: Event) -> None:
    project_host_event(log.db, event, log.append_to_host(event).version)


def record(log: EventLog, before: Stored, events: Sequence[Event], cause: str = "") -> Stored:
    """Store what one command led to, each event in its table's stream or in its match's."""
    table, head, match_head = after(before.table, events, cause), before.head, before.match_head
    own: list[Event] = [event for event in events if isinstance(event, TableEvent)]
    of_match = [event for event in events if not isinstance(event, TableEvent)] if own else events
    if of_match and isinstance(opened := of_match[0], MatchOpened):
        match, match_head = _record_opening(log, opened)
        # A shared shuffle was made before the match opened.
        if shuffle := of_match[1:]:
            match = reduce(Match.after, shuffle, match)
            match_head = _record_play(log, match_head, match, shuffle, cause)
        table = replace(table, match=match)
        own = [Started(match.id) if isinstance(event, Started) else event for event in own]
    elif of_match and table.match:
        match_head = _record_play(log, match_head, table.match, of_match, cause)
    # A table leaves the log when it turns to practice, and enters it when it turns back.
    if table.config.stored != before.table.config.stored:
        own = retold(table) if table.config.stored else [Closed()]
    if own:
        head = record_for_table(log, table.id, head, own)
    return Stored(table, head, match_head)


def record_for_table(log: EventLog, number: int, head: Head, events: Sequence[Event]) -> Head:
    for event in events:
        if isinstance(event, Opened | Closed):
            project_table(log.db, number, closed=isinstance(event, Closed))
    return log.append(head, events)[-1].head


def record_for_night(log: EventLog, number: int, head: Head, events: Sequence[Event]) -> Head:
    for event in events:
        project_night_event(log.db, number, event)
    return log.append(head, events)[-1].head


def _record_opening(log: EventLog, opened: MatchOpened) -> tuple[Match, Head]:
    (row,) = log.append(Head(log.next_match()), [opened])
    if opened.day:
        # A Daily has no shuffle to sign, and a guest needs a receipt before the first deal.
        log.sign(row)
    log.append_to_host(MatchStarted(row.stream, row.hash.hex()))
    match = begin(opened, row.stream, row.at)
    project_match(log.db, match)
    return match, row.head


def _record_play(
    log: EventLog, head: Head, match: Match, events: Sequence[Event], cause: str
) -> Head:
    """`match` is as the events leave it."""
    last = log.append(head, events, cause)[-1]
    if isinstance(events[-1], _SIGNED):
        log.sign(last)
    if match.status != "running":
        ended = log.append_to_host(MatchEnded(match.id, last.version, last.hash.hex()))
        project_match(log.db, match, ended.version)
    elif isinstance(events[-1], SeatChanged | RoundClosed):
        project_match(log.db, match)
    return last.head
