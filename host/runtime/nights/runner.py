"""The one owner of a night: its commit, and its orders to its tables."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from client.protocol import requests as ask
from client.protocol.replies import Refused
from engine.bots.roster import why_missing
from engine.log.rows import Head
from host.domain.commands import AutoStart, Command, EndMatch, Hurry, Order
from host.domain.night import commands
from host.domain.night.due import due
from host.domain.night.life import after, handle
from host.domain.night.sitting_rules import table_in_play, table_opening, tables_needed
from host.domain.night.state import Night, Room
from host.domain.now import Lookups, Now
from host.domain.table_state import Table
from host.limits import Waits
from host.log.event_log import EventLog
from host.log.recording import record_for_night
from host.runtime.background import Background
from host.runtime.nights.room import NightRoom
from host.runtime.presence import Presence
from host.runtime.runner import CLOCK_TICK, Runner
from host.runtime.tables.registry import Tables
from host.surroundings import Surroundings

_GATHERING_SECONDS = 0.05
"""Changes that come close together are seen to at once."""


def par_level() -> str:
    return "sharp" if why_missing("master") else "master"


@dataclass(eq=False)
class NightRunner(Runner):
    log: EventLog
    tables: Tables
    presence: Presence
    background: Background
    lookups: Lookups
    waits: Waits
    surroundings: Surroundings
    draw: Callable[[Night], Awaitable[commands.UseDraw]]
    on_change: Callable[["NightRunner"], None]
    night: Night
    head: Head

    def __post_init__(self) -> None:
        super().__init__()
        self._room = NightRoom(self.presence, self.lookups, self.waits)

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

    async def submit(self, by: str | None, command: Command, by_owner: bool = False) -> bool:
        changed = await super().submit(by, command, by_owner)
        if isinstance(command, ask.HurryTable | ask.EndTable):
            order = Hurry() if isinstance(command, ask.HurryTable) else EndMatch()
            await self._tell(table_in_play(self.night, command.table), order, by)
        return changed

    async def _run(self, by: str | None, command: Command, by_owner: bool) -> bool:
        today, entropy = self.surroundings.today(), self.surroundings.random(8)
        gone = self.organiser_is_gone
        now = Now(by, today, entropy, self.lookups, by_owner, organiser_is_gone=gone)
        events = handle(self.night, command, now)
        if isinstance(command, ask.StartSitting | AutoStart):
            numbers = self.tables.reserve(tables_needed(self.night))
            events = handle(self.night, commands.Begin(numbers, par_level()), now)
        if not events:
            return False
        work = partial(record_for_night, self.log, self.night.id, self.head, events)
        self.head = await self.log.write(work)
        self.night = after(self.night, events)
        if self.night.current is None:
            self._room.tables.clear()
        self.on_change(self)
        self.wake()
        return True

    async def _tell(self, number: int, order: Order, by: str | None = None) -> None:
        await (await self.tables.find(number)).submit(by, order)

    # What it does by itself

    def wake(self) -> None:
        """Something has changed that it may have to act on, or show."""
        self._wake_by(self._loop.time() + _GATHERING_SECONDS)

    def _wake(self) -> None:
        self.on_change(self)
        super()._wake()

    def _next_due(self) -> tuple[float, Order] | None:
        found, now = due(self.night, self.look(), self.waits), self._loop.time()
        # Others must be shown when the organiser's job falls open.
        if (left := self._room.organisers_time_left(self.night)) and left > 0:
            self._wake_by(now + left + CLOCK_TICK)
        return (now + found.after, found.order) if found else None

    def _errand(self, order: Order) -> Awaitable[object] | None:
        night = self.night
        match order:
            case commands.MakeDraw():
                return self._make_draw()
            case commands.OpenTable(number) if night.current:
                return self.tables.open_fixed(number, *table_opening(night, night.current, number))
            case commands.TellTable(number, told):
                return self._tell(number, told)
        return None

    async def _make_draw(self) -> None:
        await self.submit(None, await self.draw(self.night))

    # Its people's places

    async def take_to_table(self, player: str) -> None:
        """Back to a match of theirs that still runs, after they have signed in again."""
        number = self.night.current and self.night.current.table_of(player)
        table = self._room.tables.get(number or 0)
        if table and table.running and table.seat_of(player) is not None:
            with suppress(Refused):
                await self.tables.summon(player, table.id)

    async def take_from_table(self, player: str) -> None:
        """After they have signed out. A bot then stands in, since that is due."""
        if any(table and player in table.company for table in self._room.tables.values()):
            await self.tables.dismiss(player)
