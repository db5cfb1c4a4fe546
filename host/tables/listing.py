"""The list of tables, kept up for those who are at none."""

import asyncio
from collections.abc import Callable

from client.protocol.screen import TableCard
from host.tables.table import Table
from host.tables.table_view import table_card
from host.visitor import Visitor

_LISTED = 50
_DELAY_SECONDS = 0.05

_ByPlayer = dict[str | None, list[Table]]
"""Each player's own tables and, under no player, those that everyone is shown."""


class Listing:
    def __init__(self, tables: dict[int, Table]) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._tables = tables
        self._readers: dict[Visitor, None] = {}
        self._refresh_due = False

    def add(self, visitor: Visitor) -> None:
        if not visitor.closed:
            self._readers[visitor] = None
            visitor.show(table=None, play=None, lobby=_cards(visitor, self._by_player()))

    def remove(self, visitor: Visitor) -> None:
        self._readers.pop(visitor, None)

    def changed(self) -> None:
        """Changes that come close together share one update."""
        if not self._refresh_due:
            self._refresh_due = True
            asyncio.get_running_loop().call_later(_DELAY_SECONDS, self._refresh)

    def _refresh(self) -> None:
        self._refresh_due = False
        listed = self._by_player() if self._readers else {}
        for visitor in self._readers:
            visitor.show(lobby=_cards(visitor, listed))
        self.on_change()

    def _by_player(self) -> _ByPlayer:
        newest = list(reversed(self._tables.values()))
        listed: _ByPlayer = {}
        for table in newest:
            for player in filter(None, table.players):
                listed.setdefault(player, []).append(table)
        listed[None] = sorted(newest, key=lambda table: table.match is not None)[:_LISTED]
        return listed


def _cards(visitor: Visitor, listed: _ByPlayer) -> tuple[TableCard, ...]:
    player = visitor.me.player
    tables = dict.fromkeys(listed.get(player, []) + listed[None])
    return tuple(table_card(table, player) for table in tables)
