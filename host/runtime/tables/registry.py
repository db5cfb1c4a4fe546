"""All the tables, and taking people from one to another."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from client.protocol.replies import Refused
from engine.log.rows import Damaged
from host.domain.commands import Command, OpenFixed, OpenTable, PutAway, Unshelve
from host.domain.config import TableConfig
from host.domain.table_state import Table
from host.limits import Limits
from host.log.reading import Stored, load_table, unstored
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.presence import HOME, Presence
from host.runtime.reader import Reader
from host.runtime.tables.listing import Listing
from host.runtime.tables.runner import TableRunner


@dataclass(eq=False)
class Tables:
    make_runner: Callable[..., TableRunner]
    presence: Presence
    listing: Listing
    directory: Directory
    reader: Reader
    limits: Limits
    next_number: int

    def __post_init__(self) -> None:
        self.runners: dict[int, TableRunner] = {}
        """The open tables. A shelved one is only in the log and in the listing."""
        self.on_table: Callable[[Table], None] = lambda table: None
        """Called after any change to a table but a move."""
        self.on_connection: Callable[[Connection], None] = lambda connection: None
        """Called when one comes, goes, moves, is hidden or shown, or becomes somebody else's."""
        self._make_runner = partial(self.make_runner, on_change=self._changed)
        self._whereabouts: dict[str, int] = {}
        """The table that has each player in its `company`, and to which they therefore return."""
        self._moving: defaultdict[str | None, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._unshelving = asyncio.Lock()

    def resume(self, stored: Stored, quiet_for: float) -> None:
        runner = self._make_runner(stored, quiet_for=quiet_for)
        self._changed(runner, Table(stored.table.id, stored.table.config))
        runner.refresh()

    def _changed(self, runner: TableRunner, before: Table) -> None:
        """Bring the registry, and everyone's place, into line with a table."""
        table = runner.table
        for player in before.company:
            if player not in table.company:
                self._whereabouts.pop(player, None)
                self._send(player, HOME, runner)
        for player in table.company:
            if player not in before.company:
                self._whereabouts[player] = table.id
                self._send(player, table.id, runner)
        if table.status == "open":
            self.runners[table.id] = runner
        else:
            self.runners.pop(table.id, None)
            for connection in list(self.presence.at(table.id)):
                self.presence.put(connection, HOME)
        if table.config.shared and before.running and not table.running:
            self._show_shared_results(runner)
        self.on_table(table)

    def _show_shared_results(self, ended: TableRunner) -> None:
        """Who won at a duplicate table is known only when the sitting's last has ended."""
        tag = ended.table.match and ended.table.match.chain_tag
        sitting = [
            r for r in self.runners.values() if r.table.match and r.table.match.chain_tag == tag
        ]
        if not any(runner.table.running for runner in sitting):
            for runner in sitting:
                runner.refresh()

    def _send(self, player: str, place: int, changed: TableRunner) -> None:
        """The table that changed is about to be shown anyway, and any other has to be told."""
        if connection := self.presence.playing.get(player):
            left = self._runner_showing(connection)
            self.presence.put(connection, place)
            if left and left is not changed:
                left.refresh()

    # Finding

    async def find(self, number: int) -> TableRunner:
        if number in self.listing.shelved:
            async with self._unshelving:
                if number in self.listing.shelved:
                    stored = await self.reader.read(partial(load_table, number=number))
                    await self._make_runner(stored).submit(None, Unshelve())
        if number not in self.runners:
            raise Refusal.NO_TABLE(table=number)
        return self.runners[number]

    def table_of(self, player: str) -> int | None:
        return self._whereabouts.get(player)

    def _runner_showing(self, connection: Connection) -> TableRunner | None:
        return self.runners.get(self.presence.place_of(connection) or HOME)

    def runner_at(self, connection: Connection) -> TableRunner:
        runner = self._runner_showing(connection)
        if runner is None:
            raise Refusal.NOT_AT_A_TABLE()
        return runner

    def is_anyone_playing(self) -> bool:
        return any(
            runner.table.running and (runner.attendance.screens or not any(runner.table.players))
            for runner in self.runners.values()
        )

    # Opening

    async def open(self, connection: Connection, config: TableConfig, command: Command) -> None:
        player = connection.player()
        if len(self.listing.tables_of(player)) >= self.limits.tables_per_player:
            raise Refusal.TOO_MANY_MATCHES()
        await self._take(connection, self._new_runner(config), command, player)

    async def open_unattended(self, config: TableConfig, wait_for: int) -> None:
        """A table that starts by itself, unless people are waiting at just such a one."""
        waiting = [(r.table.config, r.table.wait_for) for r in self.runners.values()]
        if (config, wait_for) not in waiting:
            await self._new_runner(config).submit(None, OpenTable(wait_for))

    async def close_unattended(self) -> None:
        """Those that an earlier run opened, and at which nobody is waiting."""
        for runner in list(self.runners.values()):
            if runner.table.wait_for is not None and not runner.table.company:
                await runner.submit(None, PutAway())

    def _new_runner(self, config: TableConfig) -> TableRunner:
        (number,) = self.reserve(1)
        return self._make_runner(unstored(Table(number, config)))

    def reserve(self, tables: int) -> tuple[int, ...]:
        """Numbers for that many new ones, if there is room for them."""
        if len(self.runners) + tables > self.limits.tables:
            raise Refusal.TOO_MANY_TABLES(most=self.limits.tables)
        self.next_number += tables
        return tuple(range(self.next_number - tables, self.next_number))

    async def open_fixed(self, number: int, config: TableConfig, command: OpenFixed) -> None:
        """Under a reserved number. Its people are taken from wherever they are."""
        people = list(filter(None, command.players))
        async with AsyncExitStack() as moving:
            for player in people:
                await moving.enter_async_context(self._moving[player])
                await self._depart(player)
            await self._make_runner(unstored(Table(number, config))).submit(None, command)

    # Coming and going

    async def sit(self, connection: Connection, request: ask.Sit) -> None:
        await self._take(connection, await self.find(request.table), request, connection.player())

    async def watch(self, connection: Connection, request: ask.Watch) -> None:
        runner = await self.find(request.table)
        if player := connection.seat_holder:
            await self._take(connection, runner, request, player)
        else:
            runner.check_onlooker(connection.looker)
            self._show(connection, request.table)

    async def _take(
        self, connection: Connection, runner: TableRunner, command: Command, player: str
    ) -> None:
        """They leave one table before they come to the next, so nobody is ever at two."""
        async with self._move(connection):
            runner.check(player, command)
            if not connection.seat_holder:
                self.play_here(connection)
            self.directory.note_playing(connection.key)
            if self._whereabouts.get(player) != runner.table.id:
                await self._depart(player)
            await runner.submit(player, command)
            self._show(connection, runner.table.id)

    def may_play_unasked(self, connection: Connection) -> bool:
        """Not while its player is at a table on another device, even one that is not connected.

        Or their hand would appear on a laptop left open in the room whenever their phone locked.
        """
        player = connection.player()
        if player in self.presence.playing:
            return False
        devices = self.directory.people.devices_of(player)
        last = [
            device for device in devices if device.key == self.presence.last_playing.get(player)
        ]
        chosen = last or [device for device in devices if device.plays]
        return player not in self._whereabouts or all(d.key == connection.key for d in chosen)

    async def leave_big_screen(self, connection: Connection) -> None:
        """It chose its tables by itself, so its player stays only at one that they had come to."""
        player = connection.me.player or ""
        self.send_home(connection)
        runner = self.runners.get(self._whereabouts.get(player, HOME))
        if runner and not runner.table.seating.people and player not in self.presence.playing:
            with suppress(Refused):
                await self.dismiss(player)

    def play_here(self, connection: Connection) -> None:
        """Make this the device that plays its player's seats. The one that did goes Home."""
        if connection.closed:
            return
        before = self.presence.playing.get(connection.player())
        self.presence.playing[connection.player()] = connection
        self.presence.last_playing[connection.player()] = connection.key
        connection.show(me=replace(connection.me, spare=False, big_screen=False))
        if before and before is not connection:
            before.show(me=replace(before.me, spare=True))
            self.send_home(before)
        # Whatever it was watching, it saw as an onlooker.
        self.on_change(connection)

    async def leave(self, connection: Connection) -> None:
        async with self._move(connection):
            await self._depart(connection.seat_holder)
            self._show(connection, HOME)

    async def see_to(self, player: str) -> None:
        """At once, wherever they are or have a seat, after they were removed or merged."""
        for number in filter(None, {*self.listing.tables_of(player), self.table_of(player)}):
            with suppress(Refused, Damaged):
                runner = await self.find(number)
                runner.refresh()
                await runner.catch_up()

    async def summon(self, player: str, number: int) -> None:
        """Back to a seat of their own, on whichever device plays for them."""
        if connection := self.presence.playing.get(player):
            await self.sit(connection, ask.Sit(number))

    async def dismiss(self, player: str) -> None:
        async with self._moving[player]:
            await self._depart(player)
        connection = self.presence.playing.get(player)
        if connection and self.presence.place_of(connection) == HOME:
            self.listing.show(connection)

    async def _depart(self, player: str | None) -> None:
        if number := self._whereabouts.get(player or ""):
            await (await self.find(number)).submit(player, ask.Leave())

    @asynccontextmanager
    async def _move(self, connection: Connection) -> AsyncIterator[None]:
        """One move at a time for each player, who is shown Home if it leaves them there."""
        async with self._moving[connection.me.player]:
            try:
                yield
            finally:
                if self.presence.place_of(connection) == HOME:
                    self.listing.show(connection)

    async def on_sign_in(self, connection: Connection) -> None:
        """Back to the table at which they last were, or else to the one that they were watching."""
        self.on_change(connection)
        player, watching = connection.seat_holder or "", self.presence.place_of(connection)
        try:
            if number := self._whereabouts.get(player):
                await self.find(number)
            elif watching:
                await self.watch(connection, ask.Watch(watching))
                return
        except (Refused, Damaged):
            pass
        async with self._move(connection):
            self._show(connection, self._whereabouts.get(player, HOME))

    def send_home(self, connection: Connection) -> None:
        """Its player stays wherever they are: only this connection goes."""
        self._show(connection, HOME)
        self.listing.show(connection)

    def on_disconnect(self, connection: Connection) -> None:
        runner = self._runner_showing(connection)
        self.presence.remove(connection)
        if runner:
            runner.refresh()
        self.on_connection(connection)

    def on_change(self, connection: Connection) -> None:
        """Its page was hidden or shown, or it has become somebody else's."""
        if runner := self._runner_showing(connection):
            runner.refresh(connection.seat_holder)
        self.on_connection(connection)

    def _show(self, connection: Connection, place: int) -> None:
        left = self._runner_showing(connection)
        runner = self.runners.get(place)
        self.presence.put(connection, place if runner else HOME)
        if left and left is not runner:
            left.refresh()
        if runner:
            runner.refresh(connection.seat_holder)
        self.on_connection(connection)

    def refresh_all(self) -> None:
        for runner in list(self.runners.values()):
            runner.refresh()
