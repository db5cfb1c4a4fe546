"""Requests about the host's people, most of them the owner's alone."""

from msgspec import Struct

from client.protocol import requests as ask
from client.protocol.opening import Close
from client.protocol.replies import LinkedDevice, Person
from host.domain.people import Device
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.people.accounts import Accounts
from host.runtime.people.knocks import Knocks
from host.runtime.people.membership import Membership
from host.runtime.presence import Presence


class Admin(Struct, frozen=True):
    accounts: Accounts
    membership: Membership
    directory: Directory
    knocks: Knocks
    presence: Presence

    async def admit(self, connection: Connection, request: ask.Admit) -> None:
        await self.accounts.admit(request.knock, request.player, connection)

    async def approve_screen(self, connection: Connection, request: ask.ApproveScreen) -> None:
        await self.accounts.approve(request.device, connection)

    async def decline(self, connection: Connection, request: ask.Decline) -> None:
        knocker = self.knocks.find(request.knock).connection
        self.knocks.end(knocker)
        knocker.close(Close.DECLINED)

    async def remove(self, connection: Connection, request: ask.Remove) -> None:
        await self.membership.remove(request.player, connection)

    async def unlink(self, connection: Connection, request: ask.Unlink) -> None:
        await self.membership.unlink(request.device, connection)

    async def merge(self, connection: Connection, request: ask.Merge) -> None:
        await self.membership.merge(request.player, request.into, connection)

    async def change_invite(self, connection: Connection, request: ask.ChangeInvite) -> None:
        await self.membership.change_invite(connection)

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

        def listed(d: Device) -> LinkedDevice:
            now = (d.key in online, d.key == own, d.approved)
            return LinkedDevice(d.id, d.player or None, d.label, d.added, d.seen, *now)

        return [listed(d) for d in self.directory.people.devices.values() if not d.removed]
