"""The list of tables, kept up for the connections that are at none and for big screens."""

import asyncio
from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from host.domain.now import Attendance, Lookups
from host.domain.table_state import Table
from host.domain.views import Listed, listed
from host.runtime.connection import Connection
from host.runtime.presence import HOME, Presence

_LISTED = 50
_DELAY_SECONDS = 0.05

_ByPlayer = dict[str | None, dict[int, Listed]]
"""Each player's own tables and, under no player, those that everyone is shown."""


class Listing:
    def __init__(self, presence: Presence, lookups: Lookups) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.shelved: dict[int, Listed] = {}
        self._open: dict[int, Listed] = {}
        self._presence = presence
        self._lookups = lookups
        self._refresh_due = False

    def update(self, table: Table, attendance: Attendance) -> None:
        for status, tables in (("open", self._open), ("shelved", self.shelved)):
            if table.status == status and not table.is_private:
                tables[table.id] = listed(table, attendance)
            else:
                tables.pop(table.id, None)
        self.changed()

    def tables_of(self, player: str | None) -> list[int]:
        """Those at which they have a seat."""
        return [n for n, table in (self._open | self.shelved).items() if player in table.people]

    def has_unfinished_match(self, player: str) -> bool:
        cards = ((self._open | self.shelved)[number].card for number in self.tables_of(player))
        return any(card.stage in ("shuffling", "playing") for card in cards)

    def changed(self) -> None:
        """Changes that come close together share one update."""
        if not self._refresh_due:
            self._refresh_due = True
            asyncio.get_running_loop().call_later(_DELAY_SECONDS, self._refresh)

    def show(self, *connections: Connection) -> None:
        by_player = self._by_player() if connections else {}
        # It is the same for everyone, and each of a sitting's tables would ask the database.
        played = cache(self._lookups.viewer(None).rounds_played)
        for connection in connections:
            player = connection.looker
            viewer, tables = (
                replace(self._lookups.viewer(player), rounds_played=played),
                by_player.get(player, {}) | by_player[None],
            )
            # A night shows its own tables, of which there can be very many.
            if connection.screen.night:
                tables = {n: t for n, t in tables.items() if not t.card.fixed or player in t.people}
            cards = tuple(t.card_for(player, viewer, self._lookups.name) for t in tables.values())
            if self._presence.place_of(connection) == HOME:
                connection.show(table=None, play=None, lobby=cards)
            else:
                connection.show(lobby=cards)

    def _refresh(self) -> None:
        self._refresh_due = False
        places = self._presence.connections.items()
        self.show(*(c for c, at in places if at == HOME or (at and c.me.big_screen)))
        self.on_change()

    def _by_player(self) -> _ByPlayer:
        by_player: _ByPlayer = {}
        for number, table in sorted((self._open | self.shelved).items(), reverse=True):
            for player in table.people:
                by_player.setdefault(player, {})[number] = table
        lobbies_first = sorted(self._open, key=lambda n: (self._open[n].card.stage != "lobby", -n))
        by_player[None] = {number: self._open[number] for number in lobbies_first[:_LISTED]}
        return by_player
