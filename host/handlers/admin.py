"""Requests about the host's people, most of them the owner's alone."""

from collections.abc import Callable

from msgspec import Struct

from client.protocol import requests as ask
from client.protocol.opening import Close
from client.protocol.replies import Person
from host.runtime.accounts import Accounts
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.invites import Invites
from host.runtime.knocks import Knocks
from host.runtime.presence import Presence


class Admin(Struct, frozen=True):
    accounts: Accounts
    directory: Directory
    invites: Invites
    knocks: Knocks
    presence: Presence
    random: Callable[[int], bytes]

    async def admit(self, connection: Connection, request: ask.Admit) -> None:
        await self.accounts.admit(request.knock, request.player)

    async def decline(self, connection: Connection, request: ask.Decline) -> None:
        knocker = self.knocks.find(request.knock).connection
        self.knocks.end(knocker)
        knocker.close(Close.DECLINED)

    async def remove(self, connection: Connection, request: ask.Remove) -> None:
        await self.accounts.remove(request.player, connection.me.player)

    async def change_invite(self, connection: Connection, request: ask.ChangeInvite) -> None:
        await self.invites.change(self.random(32))

    async def list_people(self, connection: Connection, request: ask.ListPeople) -> list[Person]:
        people, online = self.directory.people, self.presence.online
        owners = {device.player for device in people.devices.values() if device.owner}
        active = {device.player for device in people.devices.values() if not device.removed}
        return [
            Person(player, name, player in online, player in owners, player not in active)
            for player, name in sorted(people.names.items(), key=lambda item: item[1].casefold())
        ]
