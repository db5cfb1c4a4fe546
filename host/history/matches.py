"""Stored matches: listing them, and their proofs."""

import msgspec
from sqlite_utils import Database

from client.protocol.chain import GENESIS
from client.protocol.refusals import Refusal
from client.protocol.replies import MatchSummary, Proof, ProofEvent, Sitter
from client.protocol.requests import GetProof, ListMatches
from client.protocol.screen import Tally
from host.domain.events import Abandoned, RoundClosed, ShuffleRevealed
from host.domain.match import Match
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


def evening_tally(db: Database, table: int) -> tuple[Tally, ...]:
    rows = db.execute(
        f"""SELECT name, count(*), sum(won) FROM matches
           JOIN {RESULTS} AS r ON match = matches.id JOIN players ON players.id = r.person
           WHERE table_id = ? AND matches.status = 'finished' AND credited
           GROUP BY r.person ORDER BY 3 DESC, 2, 1""",
        [table],
    )
    return tuple(Tally(*row) for row in rows)


def proof_of(db: Database, wanted: GetProof) -> Proof:
    number, round_number = wanted.match, wanted.round
    if round_number > (most := open_rounds(db, number)) and most < ALL_ROUNDS:
        raise Refusal.WITHHELD()
    closing = RoundClosed.name if round_number else ShuffleRevealed.name
    closings = db.execute(
        """SELECT version, hash, signature FROM signatures CROSS JOIN events USING (stream, version)
           WHERE stream = ? AND name IN (?, ?) ORDER BY version""",
        [number, closing, Abandoned.name if wanted.to_abandonment and round_number else closing],
    ).fetchall()
    if len(closings) < max(1, round_number):
        raise Refusal.ROUND_NOT_OVER()
    before, previous, _ = closings[round_number - 2] if round_number > 1 else (0, GENESIS, None)
    last, _, signature = closings[round_number - 1]
    rows = db.execute(
        """SELECT name, schema, at, cause, data, salt FROM events
           WHERE stream = ? AND version > ? AND version <= ? ORDER BY version""",
        [number, before, last],
    )
    events = tuple(ProofEvent(*row) for row in rows)
    return Proof(number, round_number, before + 1, previous, events, signature)
