"""Stored matches: listing them, and reading one back as a record or as a proof."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import msgspec
from msgspec import Struct
from sqlite_utils import Database

from client.protocol.chain import GENESIS
from client.protocol.refusals import Refusal
from client.protocol.replies import MatchSummary, Proof, ProofEvent, Sitter
from client.protocol.requests import GetProof, ListMatches
from client.protocol.screen import Tally
from engine.record import Record, write_record
from engine.values import Event, Move
from host.domain.events import Abandoned, MatchEvent, RoundClosed, ShuffleRevealed
from host.domain.match import Match, Seat
from host.domain.sources import DealSource
from host.history.people import RESULTS
from host.log.projections import person_of, sitters
from host.log.reading import load_match, replay_match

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
    query = f"""SELECT name, counted FROM {RESULTS} AS r JOIN players ON id = r.person
                WHERE match = ? ORDER BY name"""
    people = db.execute(query, [summary.id]).fetchall() if summary.day else []
    practising = tuple(name for name, counted in people if not counted)
    practice = bool(people) and len(practising) == len(people)
    return msgspec.structs.replace(
        summary,
        players=_as_people(db, summary.players),
        practice=practice,
        practising=() if practice else practising,
    )


def _as_people(db: Database, players: tuple[Sitter, ...]) -> tuple[Sitter, ...]:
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


class Past(Struct, frozen=True):
    """What may be shown of a match: all but a round that is still being played."""

    number: int | None
    record: Record
    players: tuple[Sitter, ...]
    source: DealSource

    def written(self) -> dict[str, Any]:
        record = self.record
        options = msgspec.structs.asdict(record.options)
        game = record.game
        return write_record(
            game.name, options, record.players, record.events, game.rules_version, record.names
        )


def load_past(db: Database, number: int) -> Past:
    """Raises Damaged."""
    events: list[Event] = []
    movers: list[tuple[int, Seat]] = []
    for _, event, match in replay_match(db, number):
        if isinstance(event, Move):
            movers.append((event.seat, match.seats[event.seat]))
        if not isinstance(event, MatchEvent):
            events.append(event)
        elif not match.state.in_round or match.abandoned:
            settled, state = len(events), match.state
    players, person = _as_people(db, sitters(db, match)), cache(partial(person_of, db))
    options = match.game.read_options(match.opened.options)
    pairs = zip(match.opened.seats, match.seats, strict=True)
    began = (first if first.player else last.occupant for first, last in pairs)
    record = Record(
        game=match.game,
        options=options,
        players=tuple(who.name if who.player else who.level for who in began),
        events=tuple(events[:settled]),
        state=state,
        names=tuple(sitter.name for sitter in players),
        movers=tuple(_mover(seat, players[index], person) for index, seat in movers),
    )
    return Past(number, record, players, match.source)


def _mover(seat: Seat, named_for: Sitter, person: Callable[[str], str]) -> str | None:
    """Who is playing the seat just now, unless it is whom the seat is named for."""
    occupant = seat.occupant
    name = f"{occupant.name}'s stand-in" if seat.stood_in else occupant.name
    if (occupant.player and person(occupant.player)) != named_for.player:
        return f"{name} (in {named_for.name}'s seat)"
    return name if seat.stood_in else None


def proof_of(db: Database, wanted: GetProof) -> Proof:
    number, round_number = wanted.match, wanted.round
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
