"""Reading streams back into what they add up to. Everything here raises Damaged."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import cast

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from engine.values import Event
from host.domain.events import MatchOpened
from host.domain.match import Match, begin
from host.domain.table import evolve
from host.domain.table_events import Opened, Reopened, Started
from host.domain.table_state import Table
from host.log.codec import HOST_DECODER, OPENING_DECODER, TABLE_DECODER, Decoder, match_decoder
from host.log.rows import Damaged, Head, Row, read_stream
from host.log.streams import HOST_STREAM, Kind, number_of


class Stored(Struct, frozen=True):
    """A table, with the places in the log at which its next events go."""

    table: Table
    head: Head
    match_head: Head = Head(0)


def unstored(table: Table) -> Stored:
    return Stored(table, Head(Kind.TABLE.stream(table.id)))


def decoded(db: Database, stream: int, decoder: Decoder) -> Iterator[tuple[Row, Event]]:
    for row in read_stream(db, stream):
        try:
            event = decoder.decode(row.name, row.schema, row.data)
        except ValueError as error:
            raise Damaged(stream, row.version, str(error)) from None
        yield row, event


def host_events(db: Database) -> Iterator[tuple[Row, Event]]:
    return decoded(db, HOST_STREAM, HOST_DECODER)


def replay_match(db: Database, number: int) -> Iterator[tuple[Row, Event, Match]]:
    return fold_match(number, read_stream(db, number))


def fold_match(number: int, rows: Iterable[Row]) -> Iterator[tuple[Row, Event, Match]]:
    """Each event of a match, with the match as it then stood."""
    match, decoder = None, OPENING_DECODER
    for row in rows:
        try:
            event = decoder.decode(row.name, row.schema, row.data)
            if match:
                match = match.after(event, row.cause)
            else:
                match = begin(cast(MatchOpened, event), number, row.at)
                decoder = match_decoder(match.game)
        except (ValueError, LookupError) as error:
            raise Damaged(number, row.version, f"it cannot be applied: {error}") from None
        yield row, event, match
    if match is None:
        raise Damaged(number, 1, "it is missing or out of place")


def load_match(db: Database, number: int) -> tuple[Match, Head]:
    ((row, _, match),) = deque(replay_match(db, number), maxlen=1)
    return match, row.head


def replay_table(db: Database, number: int) -> Iterator[tuple[Row, Event, Table]]:
    """Each of a table's own events, with the table as it then stood, but for its match."""
    table, stream = None, Kind.TABLE.stream(number)
    for row, event in decoded(db, stream, TABLE_DECODER):
        if isinstance(event, Opened):
            table = Table(number, event.config)
        if table is None:
            raise Damaged(stream, row.version, "a table must begin by being opened")
        table = evolve(table, event)
        yield row, event, table
    if table is None:
        raise Damaged(stream, 1, "it is missing or out of place")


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


def table_numbers(db: Database) -> Iterator[int]:
    """Of every table that has a stream."""
    return stream_numbers(db, Kind.TABLE)


def stream_numbers(db: Database, kind: Kind) -> Iterator[int]:
    streams = kind.streams
    query = "SELECT min(stream) FROM events WHERE stream > ? AND stream < ?"
    stream = streams.start - 1
    while stream := db.execute(query, [stream, streams.stop]).fetchone()[0]:
        yield number_of(stream)
