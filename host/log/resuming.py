"""Finding the tables and nights that were open when the host last ran."""

import logging
from collections.abc import Iterator
from datetime import date
from functools import partial

from sqlite_utils import Database

from engine.log.rows import Damaged, Head
from engine.log.streams import Kind, kind_of
from engine.match.state import Match
from host.domain.config import TableConfig
from host.domain.night.events import NightEnded
from host.domain.night.state import Night
from host.domain.seating import Seating
from host.domain.table import retold
from host.domain.table_events import Started
from host.domain.table_state import Table
from host.log.event_log import EventLog
from host.log.projections import set_aside_night, set_aside_table
from host.log.reading import (
    Stored,
    last_event,
    load_match,
    load_night,
    load_table,
    night_numbers,
    unstored,
)
from host.log.recording import record_for_table
from host.log.rows import read_head

logger = logging.getLogger("cardtable")


def next_table(log: EventLog) -> int:
    query = """SELECT max(coalesce((SELECT max(id) FROM tables), 0),
                          coalesce((SELECT max(table_id) FROM matches), 0),
                          coalesce((SELECT max(id) FROM night_tables), 0))"""
    last: int = log.db.execute(query).fetchone()[0]
    return last + 1


def unclosed_tables(log: EventLog) -> list[Stored]:
    """A damaged one is reported and left out."""
    _give_tables_to_older_matches(log)
    tables = []
    for (number,) in log.db.execute("SELECT id FROM tables WHERE NOT closed").fetchall():
        try:
            tables.append(load_table(log.db, number))
        except Damaged as damage:
            _set_aside(log, number, damage)
    return tables


def recent_nights(db: Database, ended_since: int) -> Iterator[tuple[Night, Head]]:
    """With those that are not over. A damaged one is reported and left out."""
    for number in night_numbers(db):
        stream = Kind.NIGHT.stream(number)
        if last_event(db, stream) != NightEnded.name or read_head(db, stream).at > ended_since:
            try:
                yield load_night(db, number)
            except Damaged as damage:
                logger.warning("%s The night is set aside; its tables go on.", damage)
                set_aside_night(db, number)


def _set_aside(log: EventLog, table: int, damage: Damaged) -> None:
    what = "match" if kind_of(damage.stream) is Kind.MATCH else "table"
    logger.warning("%s The %s is set aside; the others go on.", damage, what)
    set_aside_table(log.db, table)


def _give_tables_to_older_matches(log: EventLog) -> None:
    """A match that began before migration 002 has a table's number, and no table's stream."""
    # A player returns to the match that they played last, so that one comes first.
    query = """SELECT id, table_id FROM matches
        WHERE status = 'running' AND table_id NOT IN (SELECT id FROM tables) ORDER BY
        (SELECT at FROM events WHERE stream = id ORDER BY version DESC LIMIT 1) DESC, id DESC"""
    placed: set[str] = set()
    works = []
    for number, table_number in log.db.execute(query).fetchall():
        try:
            table = _table_of(load_match(log.db, number)[0], placed)
        except Damaged as damage:
            _set_aside(log, table_number, damage)
            continue
        placed.update(table.company)
        events = [*retold(table), Started(number)]
        works.append(partial(record_for_table, log, table.id, unstored(table).head, events))
    if works:
        log.commit(works)


def _table_of(match: Match, placed_elsewhere: set[str]) -> Table:
    opened = match.opened
    earlier = date.fromisoformat(opened.day) if opened.day and opened.practising else None
    config = TableConfig(
        opened.game, opened.mode, opened.options, opened.level, opened.hints, earlier
    )
    players, levels = zip(*((seat.player, seat.level) for seat in opened.seats), strict=True)
    company = (p for p in match.sat if match.seat_of(p) is not None and p not in placed_elsewhere)
    return Table(
        opened.table,
        config,
        opener=opened.opener,
        company=tuple(company),
        seating=Seating(players, levels),
    )
