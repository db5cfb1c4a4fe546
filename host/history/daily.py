"""The Daily: first attempts, each day's boards, and streaks."""

from datetime import UTC, date, datetime, time, timedelta

from sqlite_utils import Database

from client.protocol.replies import BoardRow, DailyBoard
from engine.game import AnyGame
from engine.match.state import Status
from host.domain.sources import Attempts, Daily
from host.history.people import RESULTS

_MINE = f"FROM {RESULTS} WHERE person = ? AND game = ? AND mode = 'daily'"
_LONGEST_BOARD = 100


def attempts_at(db: Database, player: str | None, daily: Daily) -> Attempts:
    query = f"""SELECT count(*), max(status = 'running' AND whole AND counted),
                       max(status = 'finished' AND whole) {_MINE} AND variant = ?"""
    found = db.execute(query, [player, daily.game, daily.day.isoformat()]).fetchone()
    return Attempts(*map(bool, found))


def daily_board(
    db: Database, player: str | None, game: AnyGame, day: date, today: date
) -> DailyBoard:
    boards: dict[str, list[BoardRow]] = {"ranked": [], "shared": [], "helped": []}
    for match, who, name, score, won, alone, helped in db.execute(
        f"""SELECT match, r.person, name, score, won, alone, helped
           FROM {RESULTS} AS r JOIN players ON id = r.person
           WHERE game = ? AND mode = 'daily' AND variant = ?
           AND status = 'finished' AND whole AND counted ORDER BY score DESC, match, side""",
        [game.name, day.isoformat()],
    ):
        kind = ("helped" if helped else "ranked") if alone else "shared"
        board, rank = boards[kind], None
        if kind == "ranked":
            rank = board[-1].rank if board and board[-1].score == score else len(board) + 1
        board.append(BoardRow(rank, match, who, name, score, bool(won)))

    attempt = db.execute(
        f"""SELECT status, whole, (SELECT table_id FROM matches WHERE id = match),
                   score, won, alone, helped {_MINE} AND variant = ? AND counted""",
        [player, game.name, day.isoformat()],
    ).fetchone()
    status: Status | None = attempt and (attempt[0] if attempt[1] else "abandoned")
    streak, best_streak = _streaks(db, player, game.name, today)
    midnight = datetime.combine(today + timedelta(days=1), time(), UTC)
    return DailyBoard(
        game=game.name,
        day=day.isoformat(),
        today=today.isoformat(),
        next_at=int(midnight.timestamp()) * 1000,
        ranked=tuple(boards["ranked"][:_LONGEST_BOARD]),
        shared=tuple(boards["shared"][:_LONGEST_BOARD]),
        helped=tuple(boards["helped"][:_LONGEST_BOARD]),
        attempt=status,
        streak=streak,
        best_streak=best_streak,
        share=_share(game, day, *attempt[3:]) if status == "finished" else None,
        table=attempt[2] if status == "running" else None,
    )


def _streaks(db: Database, player: str | None, game: str, today: date) -> tuple[int, int]:
    """Days in a row with a finished first attempt. Today's is not missed until it is over."""
    query = f"SELECT variant {_MINE} AND status = 'finished' AND whole AND counted ORDER BY 1"
    run = best = last = 0
    for (text,) in db.execute(query, [player, game]):
        day = date.fromisoformat(text).toordinal()
        run, last = run + 1 if day == last + 1 else 1, day
        best = max(best, run)
    return (run if today.toordinal() - last <= 1 else 0), best


def _share(game: AnyGame, day: date, score: int, won: int, alone: int, helped: int) -> str:
    # Even the points of each round would say which hands are strong, so only the total goes.
    notes = [
        note
        for note, holds in (("won", won), ("with friends", not alone), ("with help", helped))
        if holds
    ]
    return f"cardtable Daily · {game.title} · {day}\n" + ", ".join([f"{score} points", *notes])
