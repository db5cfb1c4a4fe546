"""Nights' streams. A night has few events, so it is read back whole, and has no projection."""

from collections import deque
from collections.abc import Iterator

from sqlite_utils import Database

from engine.values import Event
from host.domain.night.events import NightEnded, NightOpened
from host.domain.night.life import evolve
from host.domain.night.state import Night
from host.log.codec import NIGHT_DECODER
from host.log.reading import decoded, stream_numbers
from host.log.rows import Damaged, Head, Row
from host.log.streams import Kind


def replay_night(db: Database, number: int) -> Iterator[tuple[Row, Event, Night]]:
    """Each of a night's events, with the night as it then stood. Raises Damaged."""
    night, stream = None, Kind.NIGHT.stream(number)
    for row, event in decoded(db, stream, NIGHT_DECODER):
        if isinstance(event, NightOpened):
            night = Night(number, event.plan)
        if night is None:
            raise Damaged(stream, row.version, "a night must begin by being opened")
        night = evolve(night, event)
        yield row, event, night
    if night is None:
        raise Damaged(stream, 1, "it is missing or out of place")


def load_night(db: Database, number: int) -> tuple[Night, Head]:
    ((row, _, night),) = deque(replay_night(db, number), maxlen=1)
    return night, row.head


def night_numbers(db: Database) -> list[int]:
    return list(stream_numbers(db, Kind.NIGHT))


def is_over(db: Database, number: int) -> bool:
    query = "SELECT name FROM events WHERE stream = ? ORDER BY version DESC LIMIT 1"
    return bool(db.execute(query, [Kind.NIGHT.stream(number)]).fetchone()[0] == NightEnded.name)
