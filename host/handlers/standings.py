"""Requests about the standings."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from sqlite_utils import Database

from client.protocol import requests as ask
from client.protocol.names import clean_name, name_key
from client.protocol.refusals import Refusal
from client.protocol.standings import Profile, Standings
from host.domain.config import known_game
from host.domain.events import SeasonBegun
from host.history.spreadsheet import standings_csv
from host.history.standings import Ledger, read_ledger
from host.log.event_log import EventLog
from host.log.recording import record_for_host
from host.runtime.background import Background
from host.runtime.connection import Connection
from host.runtime.reader import Reader

T = TypeVar("T")

_LONG_HISTORY = 500
"""More matches than this are rated as the host starts, so that the first to ask need not wait."""


class League:
    def __init__(self, reader: Reader, log: EventLog, background: Background) -> None:
        self._reader = reader
        self._log = log
        self._ledger = Ledger()
        self._turn = asyncio.Lock()
        if log.db["matches"].count > _LONG_HISTORY:
            background.spawn(self._ask(lambda ledger: None))

    async def _ask(self, question: Callable[[Ledger], T]) -> T:
        def answer(db: Database) -> T:
            self._ledger = read_ledger(db, self._ledger)
            return question(self._ledger)

        # A whole room asks when its matches end. In turn, only the first has anything to read.
        async with self._turn:
            return await self._reader.read(answer)

    async def get_standings(self, connection: Connection, request: ask.GetStandings) -> Standings:
        game = request.game and known_game(request.game).name
        return await self._ask(lambda ledger: ledger.standings(game, request.span, request.season))

    async def get_csv(self, connection: Connection, request: ask.GetStandingsCsv) -> bytes:
        wanted = ask.GetStandings(request.game, request.span, request.season)
        standings = await self.get_standings(connection, wanted)
        return standings_csv({standings.game: standings.rows}, request.separator)

    async def get_profile(self, connection: Connection, request: ask.GetProfile) -> Profile:
        player, game = request.player or connection.player(), known_game(request.game).name
        return await self._ask(lambda ledger: ledger.profile(game, player))

    async def begin_season(self, connection: Connection, request: ask.BeginSeason) -> None:
        name = clean_name(request.name)

        def begin() -> None:
            for (earlier,) in self._log.db.execute("SELECT name FROM seasons").fetchall():
                if name_key(earlier) == name_key(name):
                    raise Refusal.SEASON_TAKEN(name=earlier)
            record_for_host(self._log, SeasonBegun(name))

        await self._log.write(begin)
