"""All the nights, and which one each person is in and each connection is shown."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count

from sqlite_utils import Database

from client.protocol import requests as ask
from client.protocol.night import NightPlan
from client.protocol.refusals import Refusal
from engine.log.rows import Damaged, Head
from engine.log.streams import Kind
from host.domain.commands import Command
from host.domain.night import commands
from host.domain.night.next_draw import next_draw
from host.domain.night.state import Night
from host.domain.table_state import Table
from host.limits import Limits, Waits
from host.log.reading import load_table, night_numbers
from host.log.resuming import recent_nights
from host.log.rows import read_head
from host.runtime.background import Background
from host.runtime.bots.pool import BotPool
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.nights.runner import NightRunner
from host.runtime.nights.screens import NightScreens
from host.runtime.presence import Presence
from host.runtime.reader import Reader
from host.runtime.tables.registry import Tables

_DRAWN_IN_A_THREAD = 24
"""The matching library holds the interpreter, so a draw for more people gets a process."""


@dataclass(eq=False)
class Nights:
    make_runner: Callable[..., NightRunner]
    tables: Tables
    presence: Presence
    directory: Directory
    reader: Reader
    bots: BotPool
    background: Background
    limits: Limits
    waits: Waits

    def __post_init__(self) -> None:
        self.runners: dict[int, NightRunner] = {}
        """Oldest first. One that is over stays for a while, so that everyone sees who won."""
        self._make_runner = partial(self.make_runner, self._draw, self._changed)
        self._screens = NightScreens(
            self.runners, self._shown_to, self.presence, self.directory, self.background
        )
        self._numbers = count(1)
        self._following: dict[Connection, int] = {}
        self._put_away: dict[int, set[bytes]] = {}
        """For each night that is over, the devices that have seen enough of it."""
        self._forgetting: dict[int, asyncio.TimerHandle] = {}
        self._joining = asyncio.Lock()
        """Held while anyone becomes a member of a night, so that nobody is ever in two."""
        self.tables.on_table, self.tables.on_connection = self._note_table, self._note_connection

    def resume(self, db: Database, now: int) -> None:
        """After the tables have been."""
        self._numbers = count(max(night_numbers(db), default=0) + 1)
        for night, head in recent_nights(db, ended_since=now - 1000 * int(self.waits.empty_table)):
            runner = self.runners[night.id] = self._make_runner(night, head)
            for table in night.current.begun.tables if night.current else ():
                if read_head(db, Kind.TABLE.stream(table)).version:
                    runner.note_table(table, self._resumed_table(db, table))
            self._changed(runner, over_for=(now - head.at) / 1000)
            runner.wake()

    def _resumed_table(self, db: Database, number: int) -> Table | None:
        if runner := self.tables.runners.get(number):
            return runner.table
        try:
            return load_table(db, number).table
        except Damaged:
            return None

    async def _draw(self, night: Night) -> commands.UseDraw:
        if len(night.attending) > _DRAWN_IN_A_THREAD:
            return await self.bots.compute(next_draw, night)
        return await self.reader.read(lambda _: next_draw(night))

    # Finding

    @property
    def unfinished(self) -> list[NightRunner]:
        return [runner for runner in self.runners.values() if not runner.night.finished]

    def find(self, number: int) -> NightRunner:
        if number not in self.runners:
            raise Refusal.NO_OPEN_NIGHT(night=number)
        return self.runners[number]

    def _runner_of(self, player: str | None) -> NightRunner | None:
        return next((r for r in self.unfinished if r.night.has_member(player)), None)

    def night_of(self, player: str) -> int | None:
        runner = self._runner_of(player)
        return runner.night.id if runner else None

    def is_in_a_sitting(self, player: str) -> bool:
        return any(r.night.current and player in r.night.current.people for r in self.unfinished)

    def shuffling(self, tag: str) -> NightRunner | None:
        """The night whose sitting has this tag."""
        sittings = ((runner, runner.night.current) for runner in self.unfinished)
        return next((runner for runner, s in sittings if s and s.begun.tag == tag), None)

    def _shown_to(self, connection: Connection) -> NightRunner | None:
        player, followed = connection.looker, self.runners.get(self._following.get(connection, 0))
        if chosen := self._runner_of(player) or followed:
            return chosen
        unasked = (
            runner
            for runner in reversed(self.runners.values())
            if connection.me.big_screen or runner.night.has_member(player)
            if connection.key not in self._put_away.get(runner.night.id, ())
        )
        return min(unasked, key=lambda runner: runner.night.finished, default=None)

    # Hearing of changes

    def _changed(self, runner: NightRunner, over_for: float = 0) -> None:
        number, is_over = runner.night.id, runner.night.finished
        if is_over and number in self.runners and number not in self._put_away:
            self._put_away[number], left = set(), self.waits.empty_table - over_for
            self._forgetting[number] = asyncio.get_running_loop().call_later(
                left, self._forget, number
            )
        elif not is_over and number in self._put_away:
            del self._put_away[number]
            self._forgetting.pop(number).cancel()
        self._screens.changed(number)

    def _forget(self, number: int) -> None:
        del self.runners[number], self._put_away[number], self._forgetting[number]
        self._screens.changed(number)

    def _note_table(self, table: Table) -> None:
        if table.config.fixed:
            for runner in self.unfinished:
                runner.note_table(table.id, table)

    def _note_connection(self, connection: Connection) -> None:
        if connection.closed:
            self._following.pop(connection, None)
        else:
            self._screens.show(connection)
        if runner := self._runner_of(connection.me.player):
            runner.wake()

    # Requests

    async def open(self, by: str | None, plan: NightPlan, command: commands.Open) -> int:
        async with self._joining:
            if len(self.unfinished) >= self.limits.nights:
                raise Refusal.TOO_MANY_NIGHTS(most=self.limits.nights)
            if self._runner_of(by):
                raise Refusal.YOU_ARE_IN_A_NIGHT()
            number = next(self._numbers)
            runner = self._make_runner(Night(number, plan), Head(Kind.NIGHT.stream(number)))
            await runner.submit(by, command)
            self.runners[number] = runner
        self._screens.changed(number)
        return number

    async def open_unattended(self, plan: NightPlan, command: commands.Open) -> None:
        """A night that runs by itself, unless one was resumed."""
        if not self.unfinished:
            await self.open(None, plan, command)

    async def close_unattended(self, but: tuple[NightPlan, commands.Open] | None) -> None:
        """Those that an earlier run opened and nobody has come to, unless one is wanted again."""
        for runner in self.unfinished:
            night = runner.night
            opened = (night.plan, commands.Open(night.sittings, wait_for=night.wait_for))
            if night.wait_for and not (night.gathered or night.people) and opened != but:
                await runner.submit(None, commands.End())

    async def submit(self, connection: Connection, number: int, command: Command) -> None:
        """The asker's screen has the outcome by the time that this returns."""
        await self.find(number).submit(connection.me.player, command, connection.me.owner)
        self.show(connection)

    def show(self, connection: Connection) -> None:
        self._screens.show(connection)

    async def add_sitting(self, connection: Connection, request: ask.AddSitting) -> None:
        """If the night was over, its people become members again."""
        async with self._joining:
            await self.submit(connection, request.night, request)

    async def sign_in(self, connection: Connection, request: ask.SignIn) -> None:
        async with self._joining:
            await self.submit(connection, request.night, request)
        await self.find(request.night).take_to_table(request.player or connection.player())

    async def sign_out(self, connection: Connection, request: ask.SignOut) -> None:
        await self.submit(connection, request.night, request)
        await self.find(request.night).take_from_table(request.player or connection.player())

    def follow(self, connection: Connection, number: int | None) -> None:
        if number is None:
            self._following.pop(connection, None)
            for devices in self._put_away.values():
                devices.add(connection.key)
        else:
            self._following[connection] = self.find(number).night.id
        self.show(connection)

    async def see_to_people(self) -> None:
        """At once, after somebody was removed or merged."""
        for runner in list(self.runners.values()):
            await runner.catch_up()
            self._screens.changed(runner.night.id)
