"""Requests about tables before and after a match."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from client.protocol import requests as ask
from client.protocol.replies import Refused
from host.desks.desk import Desk, answers, check_leader, table_of
from host.tables.seating import plan_from
from host.tables.starting import warm_up_bots
from host.tables.table import Table
from host.visitor import Visitor


@asynccontextmanager
async def _led_by(visitor: Visitor) -> AsyncIterator[Table]:
    """The visitor's table, locked, if they lead it and no match is running."""
    table = table_of(visitor)
    async with table.lock:
        check_leader(visitor, table)
        if table.running:
            raise Refused("started", "The match has already started.")
        yield table


@asynccontextmanager
async def _arranged_by(visitor: Visitor) -> AsyncIterator[Table]:
    async with _led_by(visitor) as table:
        if table.match:
            raise Refused("started", "Go back to the table's lobby first.")
        yield table
        warm_up_bots(table)
        table.changed()


class Lobby(Desk):
    @answers(ask.Open, cost=10)
    async def open(self, visitor: Visitor, request: ask.Open) -> None:
        player = visitor.player()
        table = self.room.open(plan_from(request.setup, self.services.around.today()), player)
        table.seating.sit(player, 0)
        self.room.bring(visitor, table)

    @answers(ask.Sit, cost=5)
    async def sit(self, visitor: Visitor, request: ask.Sit) -> None:
        player, table = visitor.player(), self.room.find(request.table)
        async with table.lock:
            if table.seat_of(player) is None:
                self.room.reopen_if_deserted(table)
            if table.match is None:
                table.seating.sit(player, request.seat)
            elif table.seat_of(player) is None:
                advice = "you can watch, and " + (
                    "ask for a bot's seat" if table.running else "wait for the next"
                )
                raise Refused("started", f"That table's match has started; {advice}.")
            self.room.bring(visitor, table)

    @answers(ask.Watch, cost=5)
    async def watch(self, visitor: Visitor, request: ask.Watch) -> None:
        table = self.room.find(request.table)
        async with table.lock:
            self.room.check_may_watch(visitor, table)
            if table.match is None and visitor.me.player:
                table.seating.stand(visitor.me.player)
            self.room.bring(visitor, table)

    @answers(ask.Leave, cost=5)
    async def leave(self, visitor: Visitor, request: ask.Leave) -> None:
        self.room.leave(visitor)

    @answers(ask.Configure)
    async def configure(self, visitor: Visitor, request: ask.Configure) -> None:
        async with _arranged_by(visitor) as table:
            table.seating.replan(plan_from(request.setup, self.services.around.today()))

    @answers(ask.SetLevel)
    async def set_level(self, visitor: Visitor, request: ask.SetLevel) -> None:
        async with _arranged_by(visitor) as table:
            table.seating.set_level(request.seat, request.level)

    @answers(ask.Swap)
    async def swap(self, visitor: Visitor, request: ask.Swap) -> None:
        async with _arranged_by(visitor) as table:
            table.seating.swap(request.seat, request.other)

    @answers(ask.Unseat)
    async def unseat(self, visitor: Visitor, request: ask.Unseat) -> None:
        async with _arranged_by(visitor) as table:
            table.seating.check(request.seat)
            table.seating.players[request.seat] = None

    @answers(ask.Start, cost=10)
    async def start(self, visitor: Visitor, request: ask.Start) -> None:
        async with _led_by(visitor) as table:
            if table.match:
                self.room.reseat(table)
            await self.room.start(table)

    @answers(ask.Reopen)
    async def reopen(self, visitor: Visitor, request: ask.Reopen) -> None:
        async with _led_by(visitor) as table:
            self.room.reopen(table)
            table.changed()
