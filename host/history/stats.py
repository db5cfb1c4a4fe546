"""A player's records: the finished matches whose result is theirs, since their last reset."""

import json
from collections.abc import Callable
from datetime import date
from operator import add
from typing import Any, NamedTuple

import msgspec
from sqlite_utils import Database

from client.protocol.replies import Friend, GameTotal, PlayedDay, PlayerRecord
from engine.options import DAILY, HOUSE, Value
from engine.registry import GAMES
from host.history.people import RESULTS
from host.history.withheld import WITHHELD

# A Daily attempt belongs to whoever began it, whoever made its moves.
_THEIRS = "CASE {0}.mode WHEN 'daily' THEN {0}.whole ELSE {0}.credited END"
_COUNTED = f"""
    SELECT * FROM {RESULTS} AS r
    WHERE person = :player AND status = 'finished' AND {_THEIRS.format("r")} AND counted
    AND match NOT IN {WITHHELD} AND closed > coalesce(
        (SELECT max(version) FROM resets WHERE player IN (r.player, r.person) AND game = r.game), 0)
"""
_MATCHES = f"""
    SELECT game, mode, variant, level, won, score, tally, CASE mode WHEN '{HOUSE}' THEN
           (SELECT json_extract(summary, '$.rules_name') FROM matches WHERE id = match) END
    FROM ({_COUNTED}) ORDER BY closed
"""
_FRIENDS = f"""
    SELECT me.game, me.mode, me.variant, me.level, other.person,
           (SELECT name FROM players WHERE id = other.person) AS name,
           sum(me.side = other.side), sum(me.side = other.side AND me.won),
           sum(me.side != other.side), sum(me.side != other.side AND me.score > other.score)
    FROM ({_COUNTED}) AS me
    JOIN {RESULTS} AS other ON other.match = me.match AND other.person != me.person
    WHERE {_THEIRS.format("other")} GROUP BY 5, 1, 2, 3, 4 ORDER BY name
"""

IsOpen = Callable[[str, str], bool]
"""Whether the asker may see a game's Daily of a date."""


class _Kind(NamedTuple):
    """What the matches of one record have in common."""

    game: str
    mode: str = "all"
    variant: str = ""
    level: str = "all"


class _Result(NamedTuple):
    won: int
    score: int
    tally: str
    rules_name: str | None


_Rows = list[tuple[_Kind, tuple[Any, ...]]]


def game_totals(db: Database, player: str, is_open: IsOpen) -> list[GameTotal]:
    rows = _read(db, player, is_open)
    parts = _records(*rows, lambda kind: _Kind(kind.game, DAILY) if kind.mode == DAILY else kind)
    return [
        GameTotal(total, tuple(part for part in parts if part.game == total.game))
        for total in _records(*rows, lambda kind: _Kind(kind.game))
    ]


def played_days(db: Database, player: str, game: str, month: date) -> list[PlayedDay]:
    rows = db.execute(
        f"""SELECT variant, match, score, won FROM ({_COUNTED})
            WHERE game = :game AND mode = 'daily' AND substr(variant, 1, 7) = :month ORDER BY 1""",
        {"player": player, "game": game, "month": month.isoformat()[:7]},
    )
    return [PlayedDay(day, match, score, bool(won)) for day, match, score, won in rows]


def _read(db: Database, player: str, is_open: IsOpen) -> tuple[_Rows, _Rows]:
    """The player's matches, and their friends in each kind of match."""

    def read(query: str) -> _Rows:
        rows = ((_Kind(*row[:4]), row[4:]) for row in db.execute(query, {"player": player}))
        return [(k, rest) for k, rest in rows if k.mode != DAILY or is_open(k.game, k.variant)]

    return read(_MATCHES), read(_FRIENDS)


def _records(matches: _Rows, friends: _Rows, group: Callable[[_Kind], _Kind]) -> list[PlayerRecord]:
    """One for each kind that `group` gives."""
    played: dict[_Kind, list[_Result]] = {}
    for kind, result in matches:
        played.setdefault(group(kind), []).append(_Result(*result))
    met: dict[_Kind, dict[tuple[str, str], tuple[int, ...]]] = {kind: {} for kind in played}
    for kind, (friend, name, *counts) in friends:
        sums = met[group(kind)]
        sums[friend, name] = tuple(map(add, sums.get((friend, name), (0, 0, 0, 0)), counts))
    return [
        _record(kind, played[kind], [Friend(*who, *sums) for who, sums in met[kind].items()])
        for kind in sorted(played)
    ]


def _record(kind: _Kind, matches: list[_Result], friends: list[Friend]) -> PlayerRecord:
    game, mode, variant, level = kind
    streak = best_streak = 0
    for match in matches:
        streak = streak + 1 if match.won else 0
        best_streak = max(best_streak, streak)
    tally: dict[str, int] = {}
    for counts in msgspec.json.decode(f"[{','.join(match.tally for match in matches)}]"):
        for label, count in counts.items():
            tally[label] = tally.get(label, 0) + count
    names = [match.rules_name for match in matches if match.rules_name and mode == HOUSE]
    return PlayerRecord(
        game=game,
        mode=mode,
        options=_options_of(game, variant) if mode == HOUSE else None,
        level=level,
        matches=len(matches),
        wins=sum(match.won for match in matches),
        streak=streak,
        best_streak=best_streak,
        best_score=max(match.score for match in matches),
        tally=tally,
        friends=tuple(friends),
        rules_name=names[-1] if names else None,
    )


def _options_of(game: str, variant: str) -> dict[str, Value]:
    """A variant leaves out each option that has its plain default, whatever the others are."""
    chosen = json.loads(variant)
    rules = GAMES[game]
    values = {option.key: chosen.get(option.key, option.default) for option in rules.options}
    return rules.written(rules.read_options(values))
