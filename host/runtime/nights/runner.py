"""The one owner of a night: its lock, its commit, its timer, and its orders to its tables.

The night changes only in `_run`, with the lock held, and only after the log has the events.
Whatever it does to a table follows from what is due, and so is taken up again after a restart.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from client.protocol import requests as ask
from client.protocol.replies import Refused
from engine.bots.roster import why_missing
from engine.log.rows import Head
from engine.values import Event
from host.domain.commands import Command, EndMatch, Hurry, Order
from host.domain.night import commands
from host.domain.night.due import due
from host.domain.night.life import after, handle
from host.domain.night.sitting_rules import table_in_play, table_opening, tables_needed
from host.domain.night.state import Night, Now, Room
from host.domain.table_state import Lookups, Table
from host.limits import Waits
from host.log.event_log import EventLog
from host.runtime.background import Background
from host.runtime.nights.room import NightRoom
from host.runtime.presence import Presence
from host.runtime.tables.registry import Tables

_GATHERING_SECONDS = 0.05
"""Changes that come close together are seen to at once."""
_RETRY_SECONDS = 1.0
_CLOCK_TICK = 0.02


def par_level() -> str:
    return "sharp" if why_missing("master") else "master"


class NightRunner:
    def __init__(
        self,
        night: Night,
        head: Head,
        *,
        log: EventLog,
        tables: Tables,
        presence: Presence,
        background: Background,
        lookups: Lookups,
        waits: Waits,
        random: Callable[[int], bytes],
        draw: Callable[[Night], Awaitable[commands.UseDraw]],
        night_of: Callable[[str], int | None],
        on_change: Callable[["NightRunner"], None],
    ) -> None:
        self.night = night
        self._head = head
        self._log = log
        self._tables = tables
        self._background = background
        self._lookups = lookups
        self._waits = waits
        self._random = random
        self._draw = draw
        self._night_of = night_of
        self._on_change = on_change
        self._room = NightRoom(presence, waits)
        self._lock = asyncio.Lock()
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._working = False

    def look(self) -> Room:
        return self._room.look(self.night)

    @property
    def organiser_is_gone(self) -> bool:
        return self._room.is_organiser_gone(self.night)

    def note_table(self, number: int, table: Table | None) -> None:
        """Any table may be offered. None is one that is damaged."""
        if self.night.current and number in self.night.current.begun.tables:
            self._room.tables[number] = table
            self.wake()

    # Commands

    async def submit(self, by: str | None, command: Command, by_owner: bool = False) -> None:
        """Raises Refused."""
        async with self._lock:
            await self._run(by, command, by_owner)
            if isinstance(command, ask.StartSitting | commands.AutoStart):
                await self._begin()
        match command:
            case ask.HurryTable(table=table):
                await self._tell(table_in_play(self.night, table), Hurry(), by)
            case ask.EndTable(table=table):
                await self._tell(table_in_play(self.night, table), EndMatch(), by)

    def check(self, by: str | None, command: Command, by_owner: bool) -> list[Event]:
        """What `submit` would do just now. Raises Refused."""
        gone = self.organiser_is_gone
        now = Now(by, by_owner, self._random(8), self._lookups, self._night_of, gone)
        return handle(self.night, command, now)

    async def _run(self, by: str | None, command: Command, by_owner: bool = False) -> None:
        if events := self.check(by, command, by_owner):
            self._head = await self._log.write(
                lambda: self._log.append(self._head, events)[-1].head
            )
            self.night = after(self.night, events)
            if self.night.current is None:
                self._room.tables.clear()
            self._on_change(self)
            self.wake()

    async def _begin(self) -> None:
        numbers = self._tables.reserve(tables_needed(self.night))
        await self._run(None, commands.Begin(numbers, par_level()))

    async def _tell(self, number: int, order: Order, by: str | None = None) -> None:
        await (await self._tables.find(number)).submit(by, order)

    # What it does by itself

    def wake(self) -> None:
        """Something has changed that it may have to act on, or show."""
        self._wake_in(_GATHERING_SECONDS)

    def _wake_in(self, seconds: float) -> None:
        when = self._loop.time() + seconds
        if self._timer and self._timer.when() <= when:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_at(when, self._wake)

    def _wake(self) -> None:
        self._timer = None
        self._on_change(self)
        if not self._working:
            self._working = True
            self._background.spawn(self._do_what_is_due())

    async def _do_what_is_due(self) -> None:
        """It decides afresh after each step, so nothing acts on a state that has passed."""
        try:
            while (next_due := due(self.night, self.look(), self._waits)) is not None:
                if next_due.after > _CLOCK_TICK:
                    self._wake_in(next_due.after)
                    break
                await self._carry_out(next_due.order)
        except Refused:
            self._wake_in(_RETRY_SECONDS)
        finally:
            self._working = False
        if (left := self._room.organisers_time_left(self.night)) and left > 0:
            self._wake_in(left + _CLOCK_TICK)

    async def _carry_out(self, order: Order) -> None:
        night = self.night
        match order:
            case commands.MakeDraw():
                await self.submit(None, await self._draw(night))
            case commands.OpenTable(number) if night.current:
                await self._tables.open_fixed(number, *table_opening(night, night.current, number))
            case commands.TellTable(number, told):
                await self._tell(number, told)
            case _:
                await self.submit(None, order)

    # Its people's places

    async def take_to_table(self, player: str) -> None:
        """Back to a match of theirs that still runs, after they have signed in again."""
        number = self.night.current and self.night.current.table_of(player)
        table = self._room.tables.get(number or 0)
        if table and table.running and table.seat_of(player) is not None:
            with suppress(Refused):
                await self._tables.summon(player, table.id)

    async def take_from_table(self, player: str) -> None:
        """After they have signed out. A bot then stands in, since that is due."""
        if any(table and player in table.company for table in self._room.tables.values()):
            await self._tables.dismiss(player)
