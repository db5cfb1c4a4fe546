"""Keeping the tables that answer questions quickly, and rebuilding them from the log."""

import json
from collections.abc import Iterator
from functools import partial

import msgspec
from sqlite_utils import Database

from client.protocol.replies import MatchSummary, Sitter
from engine.log.rows import Damaged
from engine.log.streams import Kind
from engine.match.state import Match
from engine.options import HOUSE, with_defaults
from engine.values import Event
from host.domain.credit import credited
from host.domain.events import (
    MatchEnded,
    MatchStarted,
    PlayerNamed,
    PlayersMerged,
    RecordReset,
    RulesDeleted,
    RulesSaved,
    SeasonBegun,
)
from host.domain.standings.outcomes import finishes
from host.domain.table_events import Closed
from host.log.reading import host_events, load_match, table_numbers
from migrations import projections


def person_of(db: Database, player: str) -> str:
    row = db.execute("SELECT person FROM players WHERE id = ?", [player]).fetchone()
    return row[0] if row else player


def read_saved_rules(db: Database) -> tuple[RulesSaved, ...]:
    rows = db.execute("SELECT * FROM saved_rules ORDER BY name COLLATE NOCASE")
    return tuple(RulesSaved(game, name, json.loads(text), by) for game, name, text, by in rows)


def sitters(db: Database, match: Match) -> tuple[Sitter, ...]:
    return credited(match, partial(person_of, db))


def _summary(match: Match, players: tuple[Sitter, ...]) -> MatchSummary:
    opened = match.opened
    return MatchSummary(
        id=match.id,
        game=opened.game,
        mode=opened.mode,
        options=opened.options,
        day=opened.day,
        started=match.started,
        status=match.status,
        players=players,
        rounds=len(match.game.round_verdicts(match.state)),
        totals=match.state.totals,
        winners=match.state.winners,
        rules_name=opened.rules_name,
    )


def _outcome(match: Match, seat: int) -> tuple[bool, bool, int, str]:
    """The columns that are set at the end: `helped`, `won`, `score` and `tally`."""
    if match.status == "running":
        return (False, False, 0, "{}")
    game, state = match.game, match.state
    won = seat in state.winners and len(state.winners) < state.seats
    tally = json.dumps(game.tally(state, seat))
    return (match.seats[seat].helped, won, state.totals[match.sides[seat]], tally)


def result_rows(db: Database, match: Match, closed: int | None) -> Iterator[tuple[object, ...]]:
    opened, game, players = match.opened, match.game, sitters(db, match)
    # Without the defaults, a record stays one when a later version adds an option.
    values = with_defaults(game.options, opened.options)
    chosen = {o.key: values[o.key] for o in game.options if values[o.key] != o.default}
    variant = json.dumps(chosen, sort_keys=True) if opened.mode == HOUSE else opened.day or ""
    levels = {occupant.level for occupant in opened.seats if not occupant.player} or {"none"}
    level = levels.pop() if len(levels) == 1 else "mixed"
    credits = {sitter.player: seat for seat, sitter in enumerate(players)}
    for player, last_seat in match.sat.items():
        seat = credits.get(player, last_seat)
        side = match.sides[seat]
        yield (
            *(match.id, player, opened.game, opened.mode, variant, level, match.status, closed),
            *(
                last_seat not in match.changed_seats,
                player in credits,
                player in opened.practising,
                len(match.sat) == 1,
                side,
            ),
            *_outcome(match, seat),
        )


def match_row(db: Database, match: Match) -> tuple[object, ...]:
    opened, summary = (
        match.opened,
        msgspec.json.encode(_summary(match, sitters(db, match))).decode(),
    )
    return (match.id, opened.table, opened.game, opened.day, match.started, match.status, summary)


def outcome_rows(db: Database, match: Match, closed: int | None) -> Iterator[tuple[object, ...]]:
    """One, if the standings take the match in."""
    if closed and (seats := finishes(match, sitters(db, match))):
        written = msgspec.json.encode(seats).decode()
        yield (match.id, match.opened.game, match.started, closed, written)


def shared_deal_rows(match: Match) -> Iterator[tuple[object, ...]]:
    """One, if other tables have its deals."""
    if shared := match.opened.shared:
        rounds = match.rounds_over if match.status == "running" else None
        yield (match.id, shared.tag, shared.tables, rounds)


def project_summary(db: Database, match: Match) -> None:
    for row in shared_deal_rows(match):
        db.execute("REPLACE INTO shared_deals VALUES (?,?,?,?)", row)
    db.execute("REPLACE INTO matches VALUES (?,?,?,?,?,?,?)", match_row(db, match))


def project_match(db: Database, match: Match, closed: int | None = None) -> None:
    """A player's result is written when the seats change, and at the end."""
    project_summary(db, match)
    for result in result_rows(db, match, closed):
        db.execute(f"REPLACE INTO results VALUES ({','.join('?' * len(result))})", result)
    for outcome in outcome_rows(db, match, closed):
        db.execute("REPLACE INTO outcomes VALUES (?,?,?,?,?)", outcome)


def project_table(db: Database, number: int, closed: bool) -> None:
    db.execute("REPLACE INTO tables VALUES (?,?)", [number, closed])


def set_aside(db: Database, table: int) -> None:
    """Free a damaged table's players. It stays listed as open, so each start tries it again."""
    running = "SELECT id FROM matches WHERE table_id = ? AND status = 'running'"
    with db.atomic():
        db.execute(f"UPDATE results SET status = 'abandoned' WHERE match IN ({running})", [table])


def project_host_event(db: Database, event: Event, version: int) -> None:
    match event:
        case PlayerNamed(player=player, called=name):
            db.execute("REPLACE INTO players VALUES (?,?,?)", [player, name, player])
        case PlayersMerged(player=player, into=into):
            db.execute("UPDATE players SET person = ? WHERE person = ?", [into, player])
        case RecordReset(player=player, game=game):
            db.execute("REPLACE INTO resets VALUES (?,?,?)", [player, game, version])
        case SeasonBegun(called=name):
            db.execute("INSERT INTO seasons VALUES (?,?)", [version, name])
        case RulesSaved(game=game, called=name, options=options, player=player):
            row = [game, name, json.dumps(options), player]
            db.execute("REPLACE INTO saved_rules VALUES (?,?,?,?)", row)
        case RulesDeleted(game=game, called=name):
            db.execute("DELETE FROM saved_rules WHERE game = ? AND name = ?", [game, name])


def rebuild(db: Database, schema: str = "main") -> list[Damaged]:
    """Make every projection afresh. Returns the matches that had to be left out."""
    damaged = []
    closings: dict[int, int | None] = {}
    with db.atomic():
        projections.create_empty(db, schema)
        for row, event in host_events(db):
            project_host_event(db, event, row.version)
            if isinstance(event, MatchStarted | MatchEnded):
                closings[event.match] = row.version if isinstance(event, MatchEnded) else None
        for stream, closed in closings.items():
            try:
                project_match(db, load_match(db, stream)[0], closed)
            except Damaged as damage:
                damaged.append(damage)
        last_name = "SELECT name FROM events WHERE stream = ? ORDER BY version DESC LIMIT 1"
        for number in table_numbers(db):
            (name,) = db.execute(last_name, [Kind.TABLE.stream(number)]).fetchone()
            project_table(db, number, name == Closed.name)
    return damaged
