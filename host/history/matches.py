"""Stored matches: finding and listing them."""

import msgspec
from sqlite_utils import Database

from client.protocol.refusals import Refusal
from client.protocol.replies import MatchSummary, Sitter
from client.protocol.requests import ListMatches
from engine.match.state import Match
from host.domain.sources import ALL_ROUNDS
from host.history.people import RESULTS
from host.history.withheld import open_rounds
from host.log.projections import person_of
from host.log.reading import load_match

_SUMMARY = msgspec.json.Decoder(MatchSummary)
_FILTERS = {
    "game": "game = :game",
    "player": f"id IN (SELECT match FROM {RESULTS} WHERE person = :player)",
    "since": "started >= :since",
    "until": "started < :until",
    "before": "id < :before",
}


def list_matches(db: Database, wanted: ListMatches, most: int | None) -> list[MatchSummary]:
    """Newest first."""
    values = msgspec.structs.asdict(wanted) | {"most": most or -1}
    where = " AND ".join(sql for key, sql in _FILTERS.items() if values[key] is not None) or "1"
    rows = db.execute(
        f"SELECT summary FROM matches WHERE {where} ORDER BY id DESC LIMIT :most", values
    )
    return [_read_summary(db, summary) for (summary,) in rows]


def find_match(db: Database, number: int) -> MatchSummary:
    row = db.execute("SELECT summary FROM matches WHERE id = ?", [number]).fetchone()
    if row is None:
        raise Refusal.NO_MATCH(match=number)
    return _read_summary(db, row[0])


def _read_summary(db: Database, text: str) -> MatchSummary:
    summary = _SUMMARY.decode(text)
    if open_rounds(db, summary.id) < ALL_ROUNDS:
        why = Refusal.WITHHELD().text
        summary = msgspec.structs.replace(
            summary, totals=(), winners=(), locked=True, why_locked=why
        )
    query = f"""SELECT name, counted FROM {RESULTS} AS r JOIN players ON id = r.person
                WHERE match = ? ORDER BY name"""
    people = db.execute(query, [summary.id]).fetchall() if summary.day else []
    practising = tuple(name for name, counted in people if not counted)
    practice = bool(people) and len(practising) == len(people)
    return msgspec.structs.replace(
        summary,
        players=as_people(db, summary.players),
        practice=practice,
        attempted_by=tuple(name for name, _ in people),
        practising=() if practice else practising,
    )


def as_people(db: Database, players: tuple[Sitter, ...]) -> tuple[Sitter, ...]:
    """Each keeps the name that they played under, but a merged player's id is the person's."""
    return tuple(Sitter(p.player and person_of(db, p.player), p.name, p.level) for p in players)


def kept_seat(db: Database, number: int, player: str | None) -> bool:
    query = f"SELECT 1 FROM {RESULTS} WHERE match = ? AND person = ? AND whole"
    return bool(db.execute(query, [number, player]).fetchone())


def played_by_both(db: Database, one: str, other: str) -> list[tuple[Match, int | None]]:
    """Each match in which both people sat, with its `closed`. Raises Damaged."""
    query = f"SELECT match, closed FROM {RESULTS} WHERE person = ?"
    rows = db.execute(f"{query} INTERSECT {query}", [one, other]).fetchall()
    return [(load_match(db, number)[0], closed) for number, closed in rows]
