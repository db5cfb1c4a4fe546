"""Keeping track of a night's tables, and of who has been missing from it for how long."""

import asyncio

from host.domain.night.state import Night, Room
from host.domain.now import Lookups
from host.domain.table_state import Table
from host.limits import Waits
from host.runtime.presence import Presence

_SLOW_TO_START = 5
"""An organiser who is there may leave a draw waiting this many times as long as one who is not."""


class NightRoom:
    def __init__(self, presence: Presence, lookups: Lookups, waits: Waits) -> None:
        self.tables: dict[int, Table | None] = {}
        """The sitting's, each as it was after the last change that was more than a move."""
        self._presence = presence
        self._lookups = lookups
        self._waits = waits
        self._clock = asyncio.get_running_loop().time
        self._step: object = None
        self._step_since = self._empty_since = self._organiser_seen = self._clock()
        self._was_empty = True
        self._organiser_is_away = False
        self._missing_since: dict[str, float] = {}

    def look(self, night: Night) -> Room:
        now, sitting = self._clock(), night.current
        step = (night.gathered, len(night.past), sitting and sitting.step)
        if step != self._step:
            self._step, self._step_since = step, now
        looking = [(c.looker, c.here) for c in self._presence.connections]
        connected = night.members.intersection(player for player, _ in looking)
        if connected or not self._was_empty:
            self._empty_since = now
        self._was_empty = not connected
        is_away = (night.organiser, True) not in looking
        if not (is_away and self._organiser_is_away):
            self._organiser_seen = now
        self._organiser_is_away = is_away
        self._note_missing(night, connected, now)
        return Room(
            connected=connected,
            missing={player: now - since for player, since in self._missing_since.items()},
            tables=self.tables,
            former=tuple(
                sorted(filter(self._lookups.is_former, {*night.members, *night.partners}))
            ),
            step_seconds=now - self._step_since,
            empty_seconds=now - self._empty_since,
        )

    def _note_missing(self, night: Night, connected: frozenset[str], now: float) -> None:
        """Phones lock between sittings, so nobody begins to be missing then."""
        playing = [table for table in self.tables.values() if table and table.running]
        missing = {player for table in playing for player in self._holding_up(table)}
        missing.update(player for player in self._missing_since if player not in connected)
        # Nobody is kept waiting in an empty room, as after a restart.
        if connected <= missing:
            missing = set()
        self._missing_since = {player: self._missing_since.get(player, now) for player in missing}

    def _holding_up(self, table: Table) -> list[str]:
        match, presence = table.running_match(), self._presence
        idle = match.awaited if table.idle and not match.paused_by else ()
        return [
            player
            for seat, player in enumerate(table.players)
            if player
            and (
                not (connection := presence.playing.get(player))
                or not (connection.here and presence.place_of(connection) == table.id)
                or seat in idle
                or player == match.paused_by
            )
        ]

    def organisers_time_left(self, night: Night) -> float | None:
        """In seconds, until others may take the job, as things stood at the last `look`."""
        ends = [self._organiser_seen + self._waits.absent] if self._organiser_is_away else []
        if night.stage == "drawn":
            ends.append(self._step_since + self._waits.absent * _SLOW_TO_START)
        return min(ends) - self._clock() if ends else None

    def is_organiser_gone(self, night: Night) -> bool:
        left = self.organisers_time_left(night)
        return left is not None and left <= 0
