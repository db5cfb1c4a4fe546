"""Reading streams back into what they add up to. Everything here raises Damaged."""

from collections import deque
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from engine.log.codec import Decoder
from engine.log.fold import fold
from engine.log.rows import Head, Row
from engine.log.streams import HOST_STREAM, Kind, number_of
from engine.match.reading import fold_match
from engine.match.state import Match
from engine.values import Event
from host.domain import table as table_life
from host.domain.events import HOST_EVENTS
from host.domain.night import life as night_life
from host.domain.night.events import NIGHT_EVENTS, NightOpened
from host.domain.night.state import Night
from host.domain.table_events import TABLE_EVENTS, Opened, Reopened, Started
from host.domain.table_state import Table
from host.log.rows import read_stream

_HOST, _TABLE, _NIGHT = map(Decoder, (HOST_EVENTS, TABLE_EVENTS, NIGHT_EVENTS))


class Stored(Struct, frozen=True):
    """A table, with the places in the log at which its next events go."""

    table: Table
    head: Head
    match_head: Head = Head(0)


def unstored(table: Table) -> Stored:
    return Stored(table, Head(Kind.TABLE.stream(table.id)))


def host_events(db: Database) -> Iterator[tuple[Row, Event]]:
    events = fold(HOST_STREAM, read_stream(db, HOST_STREAM), lambda _: _HOST, lambda *_: True)
    return ((row, event) for row, event, _ in events)


def replay_match(db: Database, number: int) -> Iterator[tuple[Row, Event, Match]]:
    return fold_match(number, read_stream(db, number))


def load_match(db: Database, number: int) -> tuple[Match, Head]:
    ((row, _, match),) = deque(replay_match(db, number), maxlen=1)
    return match, row.head


def replay_table(db: Database, number: int) -> Iterator[tuple[Row, Event, Table]]:
    """Each of a table's own events, with the table as it then stood, but for its match."""

    def apply(table: Table | None, event: Event, row: Row) -> Table:
        if isinstance(event, Opened):
            table = Table(number, event.config)
        if table is None:
            raise ValueError("a table must begin by being opened")
        return table_life.evolve(table, event)

    stream = Kind.TABLE.stream(number)
    return fold(stream, read_stream(db, stream), lambda _: _TABLE, apply)


def load_table(db: Database, number: int) -> Stored:
    on_table = None
    for row, event, table in replay_table(db, number):
        stored = Stored(table, row.head)
        if isinstance(event, Opened | Started | Reopened):
            on_table = event.match if isinstance(event, Started) else None
    if on_table is None:
        return stored
    match, match_head = load_match(db, on_table)
    return Stored(replace(stored.table, match=match), stored.head, match_head)


def replay_night(db: Database, number: int) -> Iterator[tuple[Row, Event, Night]]:
    def apply(night: Night | None, event: Event, row: Row) -> Night:
        if isinstance(event, NightOpened):
            night = Night(number, event.plan)
        if night is None:
            raise ValueError("a night must begin by being opened")
        return night_life.evolve(night, event)

    stream = Kind.NIGHT.stream(number)
    return fold(stream, read_stream(db, stream), lambda _: _NIGHT, apply)


def load_night(db: Database, number: int) -> tuple[Night, Head]:
    ((row, _, night),) = deque(replay_night(db, number), maxlen=1)
    return night, row.head


def last_event(db: Database, stream: int) -> str:
    """Its name, with no hash checked."""
    query = "SELECT name FROM events WHERE stream = ? ORDER BY version DESC LIMIT 1"
    return str(db.execute(query, [stream]).fetchone()[0])


def table_numbers(db: Database) -> Iterator[int]:
    """Of every table that has a stream."""
    return _stream_numbers(db, Kind.TABLE)


def night_numbers(db: Database) -> list[int]:
    return list(_stream_numbers(db, Kind.NIGHT))


def _stream_numbers(db: Database, kind: Kind) -> Iterator[int]:
    streams = kind.streams
    query = "SELECT min(stream) FROM events WHERE stream > ? AND stream < ?"
    stream = streams.start - 1
    while stream := db.execute(query, [stream, streams.stop]).fetchone()[0]:
        yield number_of(stream)
