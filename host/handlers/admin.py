"""Requests about the host's people, most of them the owner's alone."""

from collections.abc import Callable

from msgspec import Struct

from client.protocol import requests as ask
from client.protocol.opening import Close
from client.protocol.replies import LinkedDevice, Person
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.people.accounts import Accounts
from host.runtime.people.invites import Invites
from host.runtime.people.knocks import Knocks
from host.runtime.people.membership import Membership
from host.runtime.presence import Presence


class Admin(Struct, frozen=True):
    accounts: Accounts
    membership: Membership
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
        await self.membership.remove(request.player, connection.me.player)

    async def unlink(self, connection: Connection, request: ask.Unlink) -> None:
        await self.membership.unlink(request.device, connection)

    async def merge(self, connection: Connection, request: ask.Merge) -> None:
        await self.membership.merge(request.player, request.into)

    async def change_invite(self, connection: Connection, request: ask.ChangeInvite) -> None:
        await self.invites.change(self.random(32))

    async def list_people(self, connection: Connection, request: ask.ListPeople) -> list[Person]:
        people, online = self.directory.people, {c.me.player for c in self.presence.connections}
        owners = {device.player for device in people.devices.values() if device.owner}
        return [
            Person(player, name, player in online, player in owners, player in people.removed)
            for player, name in sorted(people.names.items(), key=lambda item: item[1].casefold())
        ]

    async def list_devices(
        self, connection: Connection, request: ask.ListDevices
    ) -> list[LinkedDevice]:
        online, own = {c.key for c in self.presence.connections}, connection.key
        return [
            LinkedDevice(
                d.id, d.player or None, d.label, d.added, d.seen, d.key in online, d.key == own
            )
            for d in self.directory.people.devices.values()
            if not d.removed
        ]
