"""The Daily: first attempts, each day's boards, and streaks."""

from datetime import UTC, date, datetime, time, timedelta

from sqlite_utils import Database

from client.protocol.replies import LONGEST_BOARD, BoardRow, DailyBoard
from engine.game import AnyGame
from engine.match.state import Status
from engine.words import Fact
from host.domain.sources import Attempts, Daily
from host.history.people import BEGUN

_MINE = f"FROM {BEGUN} WHERE person = ? AND game = ?"


def attempts_at(db: Database, player: str | None, daily: Daily) -> Attempts:
    query = f"""SELECT count(*), max(status = 'running' AND kept AND counted),
                       max(status = 'finished' AND kept) {_MINE} AND day = ?"""
    found = db.execute(query, [player, daily.game, daily.day.isoformat()]).fetchone()
    return Attempts(*map(bool, found))


def daily_board(
    db: Database, player: str | None, game: AnyGame, day: date, today: date
) -> DailyBoard:
    boards = _boards(db, game.name, day)
    attempt = db.execute(
        f"""SELECT status, kept, table_id, total, won, alone, helped
            {_MINE} AND day = ? AND counted""",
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
        ranked=tuple(boards["ranked"]),
        shared=tuple(boards["shared"]),
        helped=tuple(boards["helped"]),
        attempt=status,
        streak=streak,
        best_streak=best_streak,
        share=_share(game, day, *attempt[3:]) if status == "finished" else None,
        table=attempt[2] if status == "running" else None,
    )


def _boards(db: Database, game: str, day: date) -> dict[str, list[BoardRow]]:
    """People are ranked only among those who met the same version of the bots."""
    rows = db.execute(
        f"""SELECT CASE WHEN NOT alone THEN 'shared' WHEN helped THEN 'helped' ELSE 'ranked' END,
                   rank() OVER (PARTITION BY alone, helped, bots ORDER BY total DESC),
                   match, r.person, players.name, total, won, bots
            FROM {BEGUN} AS r JOIN players ON players.id = r.person
            WHERE game = ? AND day = ? AND status = 'finished' AND kept AND counted
            ORDER BY bots DESC, total DESC, match, side""",
        [game, day.isoformat()],
    )
    boards: dict[str, list[BoardRow]] = {"ranked": [], "shared": [], "helped": []}
    for kind, rank, match, who, name, total, won, bots in rows:
        if len(boards[kind]) < LONGEST_BOARD:
            place = rank if kind == "ranked" else None
            boards[kind].append(BoardRow(place, match, who, name, total, bool(won), bots))
    return boards


def _streaks(db: Database, player: str | None, game: str, today: date) -> tuple[int, int]:
    """Days in a row with a finished first attempt. Today's is not missed until it is over."""
    query = f"""SELECT day {_MINE} AND day IS NOT NULL
                AND status = 'finished' AND kept AND counted ORDER BY 1"""
    run = best = last = 0
    for (text,) in db.execute(query, [player, game]):
        day = date.fromisoformat(text).toordinal()
        run, last = run + 1 if day == last + 1 else 1, day
        best = max(best, run)
    return (run if today.toordinal() - last <= 1 else 0), best


def _share(game: AnyGame, day: date, score: int, won: int, alone: int, helped: int) -> Fact:
    # Even the points of each round would say which hands are strong, so only the total goes.
    notes = {"won": bool(won), "alone": bool(alone), "helped": bool(helped)}
    title = Fact(f"common-game-{game.name}")
    return Fact("daily-share", {"game": title, "day": day.isoformat(), "score": score} | notes)
