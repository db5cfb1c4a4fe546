"""The projections of a match: its own row, a result for each seat, and its part in a night.

A duplicate match is scored against the other tables of its sitting, so its results have no score
until the last of those has ended, or has been set aside as damaged.
"""

import json
from collections.abc import Iterator, Sequence
from functools import partial

import msgspec
from msgspec.structs import astuple
from sqlite_utils import Database

from engine.match.results import Result, level_of, results_of, rounds_of, with_scores
from engine.match.scores import Rounds, Scores, duplicate
from engine.match.state import Match
from engine.options import HOUSE, with_defaults

Values = tuple[object, ...]

_RESULT = ", ".join(Result.__struct_fields__)
_ROUNDS = msgspec.json.Decoder(Rounds)


def person_of(db: Database, player: str) -> str:
    row = db.execute("SELECT person FROM players WHERE id = ?", [player]).fetchone()
    return row[0] if row else player


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


# Reading


def read_results(db: Database, match: int) -> tuple[Result, ...]:
    rows = db.execute(f"SELECT {_RESULT} FROM results WHERE match = ? ORDER BY seat", [match])
    return tuple(Result(*row) for row in rows)


def shared_scores(db: Database, table: int) -> Scores:
    """Those of a duplicate table, once every table of its sitting has ended."""
    return _sitting_scores(db, table).get(table, ())


def par_of(db: Database, table: int) -> tuple[str, Rounds]:
    """The level of a duplicate table's par, and what it made with the same deals."""
    query = """SELECT bot_level, points FROM night_tables AS t JOIN matches ON table_id = t.id
               WHERE par AND tag = (SELECT tag FROM night_tables WHERE id = ?)"""
    level, points = db.execute(query, [table]).fetchone() or ("", "[]")
    return level, _ROUNDS.decode(points)


def _sitting_scores(db: Database, table: int) -> dict[int, Scores]:
    query = """SELECT id, points, ended FROM night_tables
               WHERE tag = (SELECT tag FROM night_tables WHERE id = ?)"""
    rows = db.execute(query, [table]).fetchall()
    if not all(ended for _, _, ended in rows):
        return {}
    scores = duplicate([_ROUNDS.decode(points) for _, points, _ in rows])
    return {row[0]: own for row, own in zip(rows, scores, strict=True)}


# The rows that a match gives


def match_row(match: Match, closed: int | None) -> Values:
    opened, game = match.opened, match.game
    # Without the defaults, a record stays one when a later version adds an option.
    values = with_defaults(game.options, opened.options)
    chosen = {o.key: values[o.key] for o in game.options if values[o.key] != o.default}
    variant = json.dumps(chosen, sort_keys=True) if opened.mode == HOUSE else opened.day or ""
    levels = {level_of(match, s) for s, first in enumerate(opened.seats) if not first.player}
    is_mixed = match.status != "running" and any(seat.other_bots for seat in match.seats)
    level = "mixed" if len(levels) > 1 else next(iter(levels), "none")
    return (
        *(match.id, opened.table, opened.game, opened.mode, as_json(opened.options)),
        *(opened.rules_name, variant, level, opened.day, None if is_mixed else opened.bots),
        *(match.started, match.status, closed, len(rounds_of(match)), match.taken_back_unasked),
    )


def result_rows(db: Database, match: Match) -> Iterator[Values]:
    opened, is_finished = match.opened, match.status == "finished"
    shared = shared_scores(db, opened.table) if opened.shared and is_finished else ()
    for seat, result in enumerate(results_of(match, partial(person_of, db), shared)):
        tally = as_json(match.game.tally(match.state, seat) if is_finished else {})
        practice, alone = result.began in opened.practising, len(match.sat) == 1
        yield (match.id, seat, practice, alone, tally, *astuple(result))


# Writing, inside a commit


def project_match(db: Database, match: Match, closed: int | None = None) -> None:
    """As a round ends, as the seats change, and at the match's start and end."""
    _replace(db, "matches", [match_row(match, closed)])
    _replace(db, "results", list(result_rows(db, match)))
    _replace(db, "sat", [(match.id, player) for player in match.sat])
    if shared := match.opened.shared:
        table, is_over = match.opened.table, match.status != "running"
        # There is no row yet if the night's own stream is damaged.
        row = [table, shared.tag, not match.sat]
        db.execute("INSERT OR IGNORE INTO night_tables (id, tag, par) VALUES (?,?,?)", row)
        query = "UPDATE night_tables SET points = ?, ended = ? WHERE id = ? AND NOT ended"
        if db.execute(query, [as_json(rounds_of(match)), is_over, table]).rowcount and is_over:
            score_sitting(db, table)


def end_night_table(db: Database, table: int, rounds: Rounds) -> None:
    """The night has the last word on what its table finished, which is nothing if it is damaged."""
    query = """UPDATE night_tables SET points = :points, ended = 1
               WHERE id = :table AND (points != :points OR NOT ended)"""
    if db.execute(query, {"table": table, "points": as_json(rounds)}).rowcount:
        score_sitting(db, table)


def score_sitting(db: Database, one_table: int) -> None:
    finished = "SELECT id FROM matches WHERE table_id = ? AND status = 'finished'"
    update = "UPDATE results SET score = ?, won = ?, counts_for = ? WHERE match = ? AND seat = ?"
    for table, scores in _sitting_scores(db, one_table).items():
        for (match,) in db.execute(finished, [table]).fetchall():
            results = with_scores(read_results(db, match), scores, partial(person_of, db))
            for seat, result in enumerate(results):
                db.execute(update, [result.score, result.won, result.counts_for, match, seat])


def _replace(db: Database, table: str, rows: Sequence[Values]) -> None:
    if rows:
        db.conn.executemany(f"REPLACE INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)
