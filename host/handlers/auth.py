"""Requests about who a connection is."""

from collections.abc import Callable

from msgspec import Struct

from client.protocol import requests as ask
from host.runtime.connection import Connection
from host.runtime.people.accounts import Accounts
from host.runtime.people.knocks import Knocks
from host.runtime.tables.registry import Tables


class Auth(Struct, frozen=True):
    accounts: Accounts
    knocks: Knocks
    tables: Tables
    random: Callable[[int], bytes]

    async def ping(self, connection: Connection, request: ask.Ping) -> None:
        pass

    async def presence(self, connection: Connection, request: ask.Presence) -> None:
        if connection.here != request.here:
            connection.here = request.here
            self.tables.on_change(connection)

    async def name(self, connection: Connection, request: ask.Name) -> None:
        await self.accounts.name(connection, request.name, number_it=request.numbered)

    async def big_screen(self, connection: Connection, request: ask.BigScreen) -> None:
        await self.accounts.use_as_big_screen(connection, request.on)

    async def knock(self, connection: Connection, request: ask.Knock) -> bytes:
        nonce = self.random(32)
        self.knocks.begin(connection, request, nonce)
        return nonce

    async def knock_reveal(self, connection: Connection, request: ask.KnockReveal) -> None:
        knock = self.knocks.reveal(connection, request.nonce)
        # The owner has no other device to ask, and the owner's link is proof enough.
        if connection.me.owner and (player := self.knocks.claimed_by(knock)):
            await self.accounts.admit(knock.id, player, connection)
        self.knocks.show()
