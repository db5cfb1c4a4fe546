"""A player's records: the finished matches whose result is theirs, since their last reset."""

import json

import msgspec
from sqlite_utils import Database

from client.protocol.replies import Friend, PlayerRecord
from engine.options import DAILY, HOUSE, check_options
from engine.registry import GAMES
from host.history.people import RESULTS

# A Daily attempt belongs to whoever began it, whoever made its moves.
_THEIRS = "CASE {0}.mode WHEN 'daily' THEN {0}.whole ELSE {0}.credited END"
_COUNTED = f"""
    SELECT * FROM {RESULTS} AS r
    WHERE person = :player AND status = 'finished' AND {_THEIRS.format("r")} AND counted
    AND closed > coalesce(
        (SELECT max(version) FROM resets WHERE player IN (r.player, r.person) AND game = r.game), 0)
"""

_Key = tuple[str, str, str, str]


def player_records(db: Database, player: str) -> list[PlayerRecord]:
    played: dict[_Key, list[tuple[int, int, str]]] = {}
    for row in db.execute(
        f"SELECT game, mode, variant, level, won, score, tally FROM ({_COUNTED}) ORDER BY closed",
        {"player": player},
    ):
        played.setdefault(row[:4], []).append(row[4:])
    friends = _friends(db, player)
    return [_record(key, played[key], friends.get(key, [])) for key in sorted(played)]


def _friends(db: Database, player: str) -> dict[_Key, list[Friend]]:
    friends: dict[_Key, list[Friend]] = {}
    for row in db.execute(
        f"""SELECT me.game, me.mode, me.variant, me.level, other.person,
                   (SELECT name FROM players WHERE id = other.person) AS name,
                   sum(me.side = other.side), sum(me.side = other.side AND me.won),
                   sum(me.side != other.side), sum(me.side != other.side AND me.score > other.score)
            FROM ({_COUNTED}) AS me
            JOIN {RESULTS} AS other ON other.match = me.match AND other.person != me.person
            WHERE {_THEIRS.format("other")} GROUP BY 5, 1, 2, 3, 4 ORDER BY name""",
        {"player": player},
    ):
        friends.setdefault(row[:4], []).append(Friend(*row[4:]))
    return friends


def _record(key: _Key, matches: list[tuple[int, int, str]], friends: list[Friend]) -> PlayerRecord:
    game, mode, variant, level = key
    streak = best_streak = 0
    for won, _, _ in matches:
        streak = streak + 1 if won else 0
        best_streak = max(best_streak, streak)
    tally: dict[str, int] = {}
    for counts in msgspec.json.decode(f"[{','.join(counts for _, _, counts in matches)}]"):
        for label, count in counts.items():
            tally[label] = tally.get(label, 0) + count
    return PlayerRecord(
        game=game,
        mode=mode,
        options=check_options(GAMES[game].options, json.loads(variant)) if mode == HOUSE else None,
        day=variant if mode == DAILY else None,
        level=level,
        matches=len(matches),
        wins=sum(won for won, _, _ in matches),
        streak=streak,
        best_streak=best_streak,
        best_score=max(score for _, score, _ in matches),
        tally=tally,
        friends=tuple(friends),
    )
