"""The host's players: listing them, and the owner's removing one or changing the invite."""

from msgspec.structs import replace

from client.protocol import requests as ask
from client.protocol.opening import Close
from client.protocol.replies import Person, Refused
from host.desks.desk import HEAVY, Desk, answers, check_owner
from host.desks.door import Door
from host.desks.match import vacate
from host.visitor import Visitor


class Roll(Desk):
    def __init__(self, door: Door) -> None:
        super().__init__(door.room)
        self._door = door

    @answers(ask.Remove)
    async def remove(self, visitor: Visitor, request: ask.Remove) -> None:
        check_owner(visitor)
        player = self.services.people.known(request.player)
        if player == visitor.me.player:
            raise Refused("self", "You cannot remove yourself.")
        for device in [d for d in self.services.keys.devices.values() if d.player == player]:
            await self._door.store(replace(device, owner=False, removed=True))
            if self.services.keys.owner_link_used_by == device.key:
                self.services.keys.owner_link_used_by = b""
        if removed := self.services.people.online.get(player):
            removed.close(Close.REMOVED)
            self._door.farewell(removed)
        tables = self.room.tables_of(player)
        self.room.forget(player)
        for table in tables:
            async with table.lock:
                if table.running:
                    await vacate(table, player, visitor.me.player)

    @answers(ask.ChangeInvite, cost=HEAVY)
    async def change_invite(self, visitor: Visitor, request: ask.ChangeInvite) -> None:
        check_owner(visitor)
        keys, invite = self.services.keys, self.services.around.random(32)
        await self.services.log.write(lambda: keys.store_secret("invite", invite))
        keys.invite = invite
        # Those without a name have only the old invite, and must not be shown the new one.
        for other in self._door.visitors:
            if other.me.admitted and not (other.me.player or other.me.owner):
                other.close(Close.UNKNOWN_KEY)
        self._door.show_host()
        self._door.on_new_invite()

    @answers(ask.ListPeople, cost=5)
    async def list_people(self, visitor: Visitor, request: ask.ListPeople) -> list[Person]:
        people, devices = self.services.people, self.services.keys.devices.values()
        owners = {device.player for device in devices if device.owner}
        active = {device.player for device in devices if not device.removed}
        return [
            Person(player, name, player in people.online, player in owners, player not in active)
            for player, name in sorted(people.names.items(), key=lambda item: item[1].casefold())
        ]
