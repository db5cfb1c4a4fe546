"""Requests that take someone to a table, or away from one."""

from collections.abc import Callable
from datetime import date

from msgspec import Struct

from client.protocol import requests as ask
from host.domain.commands import OpenTable
from host.domain.config import config_from
from host.domain.saved_rules import Saved
from host.runtime.bots.pool import check_level
from host.runtime.connection import Connection
from host.runtime.tables.registry import Tables


class Lobby(Struct, frozen=True):
    tables: Tables
    today: Callable[[], date]
    outside_bots: tuple[str, ...]
    saved_rules: Callable[[], Saved]

    async def open(self, connection: Connection, request: ask.Open) -> None:
        config = config_from(request.setup, self.today(), self.saved_rules())
        check_level(config.level, self.outside_bots)
        await self.tables.open(connection, config, OpenTable())

    async def leave(self, connection: Connection, request: ask.Leave) -> None:
        await self.tables.leave(connection)
