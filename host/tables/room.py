"""All the open tables, and who is at which."""

import asyncio
import logging
from collections.abc import Sequence
from itertools import count

from client.protocol.replies import Refused
from engine.values import Event
from host.history.daily import is_locked, locked_refusal
from host.log.events import StandInChanged
from host.log.match import Match, load
from host.log.projections import set_aside
from host.log.rows import Damaged
from host.services import Services
from host.tables.listing import Listing
from host.tables.seating import Plan, plan_of
from host.tables.starting import start_match, warm_up_bots
from host.tables.table import Table
from host.visitor import Visitor

logger = logging.getLogger("cardtable")


class Room:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables: dict[int, Table] = {}
        self.listing = Listing(self.tables)
        self._whereabouts: dict[str, Table] = {}
        """Where each player last was, and so where they return to."""
        self._closing: dict[int, asyncio.TimerHandle] = {}
        last = services.db.execute("SELECT max(table_id) FROM matches").fetchone()[0]
        self._numbers = count((last or 0) + 1)

    def resume(self) -> None:
        db = self.services.db
        # The match that was played last comes last, and so is where its players return to.
        running = """SELECT id FROM matches WHERE status = 'running' ORDER BY
            (SELECT at FROM events WHERE stream = id ORDER BY version DESC LIMIT 1), id"""
        for (stream,) in db.execute(running).fetchall():
            try:
                self._resume(load(db, stream))
            except Damaged as damage:
                logger.warning("%s The match is set aside; the others go on.", damage)
                set_aside(db, stream)

    def _resume(self, match: Match) -> None:
        table = Table(
            self.services,
            match.opened.table,
            plan_of(match.opened, self.services.around.today()),
            self._noticed,
        )
        self.tables[table.id] = table
        table.match, table.opener = match, match.opened.opener
        table.seating.levels = [seat.occupant.level for seat in match.seats]
        self._whereabouts.update(dict.fromkeys(filter(None, table.players), table))
        table.count_evening()
        table.changed()

    def open(self, plan: Plan, opener: str | None) -> Table:
        limits = self.services.limits
        if len(self.tables) >= limits.tables:
            raise Refused("limit", f"The host has {limits.tables} tables open, which is its limit.")
        if len(self.tables_of(opener)) >= limits.tables_per_player:
            raise Refused("limit", "You have too many unfinished matches; finish or abandon one.")
        table = Table(self.services, next(self._numbers), plan, self._noticed)
        table.opener = opener
        self.tables[table.id] = table
        warm_up_bots(table)
        return table

    def find(self, number: int) -> Table:
        if number not in self.tables:
            raise Refused("no_table", f"There is no table {number} here now.")
        return self.tables[number]

    def tables_of(self, player: str | None) -> list[Table]:
        return [table for table in self.tables.values() if table.seat_of(player) is not None]

    def arrive(self, visitor: Visitor) -> None:
        if table := self._whereabouts.get(visitor.me.player or ""):
            self.bring(visitor, table)
        elif visitor.table:
            self.bring(visitor, visitor.table)
        else:
            self.listing.add(visitor)

    def check_may_watch(self, visitor: Visitor, table: Table) -> None:
        if table.seat_of(visitor.me.player) is not None:
            return
        if self._is_spoiler(visitor, table):
            raise locked_refusal()
        if len(table.visitors) >= self.services.limits.watchers_per_table + len(table.players):
            raise Refused("limit", "This table has as many watchers as it can take.")

    def _is_spoiler(self, visitor: Visitor, table: Table) -> bool:
        player, match = visitor.me.player, table.match
        if match is None or table.seat_of(player) is not None:
            return False
        return is_locked(self.services, player, match.opened.game, match.opened.day)

    def bring(self, visitor: Visitor, table: Table) -> None:
        if visitor.closed:
            table.changed()
            return
        if self._is_spoiler(visitor, table):
            self.leave(visitor)
            return
        if table not in (visitor.table, self._whereabouts.get(visitor.me.player or "")):
            self._quit_table(visitor)
        elif visitor.table is not table:
            self.disconnect(visitor)
        self.listing.remove(visitor)
        visitor.table, table.visitors[visitor] = table, None
        if visitor.me.player:
            self._whereabouts[visitor.me.player] = table
        self.returned(visitor, table)

    def returned(self, visitor: Visitor, table: Table) -> None:
        table.changed()
        seat = table.seat_of(visitor.me.player)
        if table.match and seat is not None and table.match.seats[seat].stood_in:
            self.services.spawn(take_back(table, visitor.player()))

    def leave(self, visitor: Visitor) -> None:
        self._quit_table(visitor)
        self.listing.add(visitor)

    def _quit_table(self, visitor: Visitor) -> None:
        table = self.disconnect(visitor, quietly=True)
        if visitor.me.player:
            self.forget(visitor.me.player)
        elif table:
            table.changed()

    def forget(self, player: str) -> None:
        """The player is at no table now, and keeps a seat only in a running match."""
        if table := self._whereabouts.pop(player, None):
            table.seating.stand(player)
            self.reopen_if_deserted(table)
            table.changed()

    def reopen_if_deserted(self, table: Table) -> None:
        """Otherwise those who were only watching would be left with nobody to lead."""
        if table.stage == "over" and any(table.players) and not self._is_awaited(table):
            self.reopen(table)

    def reopen(self, table: Table) -> None:
        self.reseat(table)
        table.forget_match()

    def _is_awaited(self, table: Table) -> bool:
        return any(self._whereabouts.get(player or "") is table for player in table.players)

    def disconnect(self, visitor: Visitor, *, quietly: bool = False) -> Table | None:
        self.listing.remove(visitor)
        table, visitor.table = visitor.table, None
        if table:
            del table.visitors[visitor]
            if not quietly:
                table.changed()
        return table

    def reseat(self, table: Table) -> None:
        """After a match, seat again those who are still at the table."""
        table.seating.players = [
            player if self._whereabouts.get(player or "") is table else None
            for player in table.players
        ]

    async def start(self, table: Table, position: Sequence[Event] = ()) -> None:
        await start_match(table, position)
        for visitor in [v for v in table.visitors if self._is_spoiler(v, table)]:
            self.disconnect(visitor, quietly=True)
            self._whereabouts.pop(visitor.me.player or "", None)
            self.listing.add(visitor)
        table.changed()

    async def _start_if_full(self, table: Table) -> None:
        async with table.lock:
            if self._is_full(table):
                await self.start(table)

    def _is_full(self, table: Table) -> bool:
        return table.wait_for is not None and len(table.seating.people) >= table.wait_for

    def _noticed(self, table: Table) -> None:
        if self._is_full(table) and not table.log.trouble:
            self.services.spawn(self._start_if_full(table))
        loop = asyncio.get_running_loop()
        if timer := self._closing.pop(table.id, None):
            timer.cancel()
        if not (table.visitors or table.wait_for is not None or (table.running and table.stored)):
            delay = self.services.waits.empty_table if self._is_awaited(table) else 0
            self._closing[table.id] = loop.call_later(delay, self._close, table)
        self.listing.changed()

    def _close(self, table: Table) -> None:
        if table.lock.locked():
            self._closing[table.id] = asyncio.get_running_loop().call_later(1, self._close, table)
            return
        self._closing.pop(table.id, None)
        self.tables.pop(table.id, None)
        self._whereabouts = {p: at for p, at in self._whereabouts.items() if at is not table}
        table.forget_match()
        self.listing.changed()


async def take_back(table: Table, player: str) -> None:
    async with table.lock:
        match = table.running_match()
        seat = match.seat_of(player)
        if seat is not None and match.seats[seat].stood_in:
            await table.commit([StandInChanged(seat, False)])
