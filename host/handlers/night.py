"""Requests about card nights."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from msgspec import Struct

from client.protocol import requests as ask
from client.protocol.night import DealComparison, NightEstimate, NightReport, NightSummary
from client.protocol.refusals import Refusal
from host.domain.night.commands import Open
from host.domain.night.plan import estimate, plan_from
from host.domain.saved_rules import Saved
from host.history.nights import compare_deal, list_nights, night_report
from host.history.spreadsheet import nights_csv
from host.runtime.bots.pool import check_level
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.nights.registry import Nights
from host.runtime.nights.runner import par_level
from host.runtime.reader import Reader
from host.runtime.tables.registry import Tables


class CardNight(Struct, frozen=True):
    nights: Nights
    tables: Tables
    directory: Directory
    reader: Reader
    today: Callable[[], date]
    outside_bots: tuple[str, ...]
    saved_rules: Callable[[], Saved]

    async def estimate(self, connection: Connection, request: ask.EstimateNight) -> NightEstimate:
        return estimate(request.night, self.today(), self.saved_rules(), par_level())

    async def open(self, connection: Connection, request: ask.OpenNight) -> int:
        plan = plan_from(request.night, self.today(), self.saved_rules())
        check_level(plan.level, self.outside_bots)
        command = Open(request.night.sittings, request.playing)
        number = await self.nights.open(connection.player(), plan, command)
        self.nights.show(connection)
        return number

    async def follow(self, connection: Connection, request: ask.FollowNight) -> None:
        self.nights.follow(connection, request.night)

    async def pass_on(self, connection: Connection, request: Any) -> None:
        self._check_known(request)
        await self.nights.submit(connection, request.night, request)

    async def sign_in(self, connection: Connection, request: ask.SignIn) -> None:
        self._check_known(request)
        player = request.player or connection.player()
        if self.directory.people.is_removed(player):
            raise Refusal.NO_PLAYER()
        await self.nights.sign_in(connection, request)

    async def sign_out(self, connection: Connection, request: ask.SignOut) -> None:
        self._check_known(request)
        await self.nights.sign_out(connection, request)

    def _check_known(self, request: ask.Request) -> None:
        for field in ("player", "partner", "other"):
            if player := getattr(request, field, None):
                self.directory.people.known(player)

    async def offer(self, connection: Connection, request: ask.Commit | ask.Reveal) -> None:
        """For a sitting's shuffle if it has that tag, and otherwise for the table's."""
        runner = self.nights.shuffling(request.tag) or self.tables.runner_at(connection)
        await runner.submit(connection.seat_holder, request)

    async def list_nights(
        self, connection: Connection, request: ask.ListNights
    ) -> list[NightSummary]:
        return await self.reader.read(partial(list_nights, before=request.before))

    async def get_night(self, connection: Connection, request: ask.GetNight) -> NightReport:
        return await self.reader.read(partial(night_report, number=request.night))

    async def get_csv(self, connection: Connection, request: ask.GetNightCsv) -> bytes:
        report = await self.get_night(connection, ask.GetNight(request.night))
        return nights_csv([report], request.separator)

    async def compare(self, connection: Connection, request: ask.CompareDeal) -> DealComparison:
        return await self.reader.read(partial(compare_deal, wanted=request))
