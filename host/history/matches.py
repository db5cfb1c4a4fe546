"""Stored matches: finding and listing them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import asdict, replace
from sqlite_utils import Database

from client.protocol.refusals import Refusal
from client.protocol.replies import MatchSummary, Sitter
from client.protocol.requests import ListMatches
from engine.log.rows import Damaged
from engine.match.results import Result, winners_of
from engine.match.state import Match
from engine.words import Fact
from host.domain.sources import ALL_ROUNDS
from host.history.people import BEGUN, SAT
from host.history.withheld import rounds_played
from host.log.reading import load_match
from host.log.results import person_of, read_results

_MATCHES = """SELECT m.id, game, mode, options, day, started, status, rounds, rules_name,
                     night, tag, par
              FROM matches AS m LEFT JOIN night_tables AS t ON t.id = table_id"""
_FILTERS = {
    "game": "game = :game",
    "player": f"m.id IN (SELECT match FROM {SAT} WHERE person = :player)",
    "since": "started >= :since",
    "until": "started < :until",
    "before": "m.id < :before",
}


def list_matches(db: Database, wanted: ListMatches, most: int | None) -> list[MatchSummary]:
    """Newest first."""
    values = asdict(wanted) | {"most": most or -1}
    where = " AND ".join(sql for key, sql in _FILTERS.items() if values[key] is not None) or "1"
    rows = db.execute(f"{_MATCHES} WHERE {where} ORDER BY m.id DESC LIMIT :most", values)
    return [_summary(db, row) for row in rows]


def find_match(db: Database, number: int) -> MatchSummary:
    row = db.execute(f"{_MATCHES} WHERE m.id = ?", [number]).fetchone()
    if row is None:
        raise Refusal.NO_MATCH(match=number)
    return _summary(db, row)


def _summary(db: Database, row: Sequence[Any]) -> MatchSummary:
    number, game, mode, options, day, started, status, rounds, rules_name, night, tag, par = row
    results = read_results(db, number)
    sides = dict(sorted({result.side: result for result in results}.items())).values()
    query = f"""SELECT players.name, counted FROM {BEGUN} AS r JOIN players ON players.id = r.person
                WHERE match = ? ORDER BY 1"""
    people = db.execute(query, [number]).fetchall() if day else []
    practising = tuple(name for name, counted in people if not counted)
    practice = bool(people) and len(practising) == len(people)
    summary = MatchSummary(
        id=number,
        game=game,
        mode=mode,
        options=msgspec.json.decode(options),
        day=day,
        started=started,
        status=status,
        players=as_people(db, results),
        rounds=rounds,
        totals=tuple(side.total for side in sides),
        winners=winners_of(results),
        sides=tuple(result.side for result in results),
        practice=practice,
        practising=() if practice else practising,
        attempted_by=tuple(name for name, _ in people),
        rules_name=rules_name,
        night=night,
        par=bool(par),
        percents=tuple(side.score for side in sides if tag and side.score is not None),
    )
    is_withheld = tag and rounds_played(db, tag) < ALL_ROUNDS
    return locked(summary, Fact("refused-withheld")) if is_withheld else summary


def locked(match: MatchSummary, why: Fact) -> MatchSummary:
    return replace(match, locked=True, why_locked=why, totals=(), winners=())


def as_people(db: Database, results: Iterable[Result]) -> tuple[Sitter, ...]:
    return tuple(Sitter.of(result, partial(person_of, db)) for result in results)


def kept_seat(db: Database, number: int, player: str | None) -> bool:
    query = f"SELECT 1 FROM {BEGUN} WHERE match = ? AND person = ? AND kept"
    return bool(db.execute(query, [number, player]).fetchone())


def played_by_both(db: Database, one: str, other: str) -> list[tuple[Match, int]]:
    """Each match that is over in which both people sat, with the version at which it ended."""
    query = f"""SELECT id, closed FROM {SAT} JOIN matches ON id = match
                WHERE person = ? AND closed IS NOT NULL"""
    found = []
    for number, closed in db.execute(f"{query} INTERSECT {query}", [one, other]).fetchall():
        with suppress(Damaged):
            found.append((load_match(db, number)[0], closed))
    return found
