"""Making a connection somebody: by its device's key, by a new name, or by the owner's leave."""

from collections.abc import Callable

from msgspec.structs import replace

from client.protocol.opening import Close, key_id
from client.protocol.refusals import Refusal
from client.protocol.screen import Me
from client.protocol.wire import Closed
from host.domain.people import Device, Way, entry
from host.log.keys import Keys
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.invites import Invites
from host.runtime.knocks import Knocks
from host.runtime.presence import Presence
from host.runtime.tables import Tables


class Accounts:
    def __init__(
        self,
        *,
        keys: Keys,
        directory: Directory,
        presence: Presence,
        invites: Invites,
        knocks: Knocks,
        tables: Tables,
        random: Callable[[int], bytes],
    ) -> None:
        self._keys = keys
        self._directory = directory
        self._presence = presence
        self._invites = invites
        self._knocks = knocks
        self._tables = tables
        self._random = random

    def psk_with_id(self, wanted: bytes) -> bytes | None:
        links = {key_id(psk): psk for psk in (self._keys.invite, *self._invites.owner_links)}
        return links.get(wanted) or self._directory.people.psks.get(wanted)

    async def _way(self, key: bytes, device: Device | None, psk: bytes | None) -> Way:
        if psk is None:
            return "knock"
        if psk == self._keys.invite:
            return "invite"
        if await self._invites.owner_links.claim(psk, key):
            return "owner's link"
        if device and psk == device.psk:
            return "own key"
        raise Closed(Close.UNKNOWN_KEY)

    async def on_connect(self, connection: Connection, psk: bytes | None) -> None:
        """Raises Closed."""
        known = self._directory.people.devices.get(connection.key)
        way = await self._way(connection.key, known, psk)
        granted = entry(known, way)
        if granted.device and granted.device != known:
            await self._directory.store(granted.device)
        self._presence.add(connection)
        if granted.device:
            await self._sign_in(connection, granted.device)
        elif granted.admitted:
            await self._admit(connection, Me(admitted=True, owner=way == "owner's link"))

    def on_disconnect(self, connection: Connection) -> None:
        self._knocks.end(connection)
        self._tables.on_disconnect(connection)

    async def _sign_in(self, connection: Connection, device: Device) -> None:
        if connection.closed:
            return
        player, name = device.player, self._directory.name_of(device.player)
        earlier = self._presence.online.get(player)
        self._presence.online[player] = connection
        if earlier and earlier is not connection:
            earlier.close(Close.REPLACED)
            self._presence.remove(earlier)
        await self._admit(connection, Me(True, player, name, device.owner, device.psk))

    async def _admit(self, connection: Connection, me: Me) -> None:
        connection.show(me=me, host=self._invites.host_info())
        self._knocks.end(connection)
        if me.owner:
            self._knocks.show()
        await self._tables.on_sign_in(connection)

    def _device_for(self, connection: Connection, player: str | None) -> Device:
        known = self._directory.people.devices.get(connection.key)
        psk = known.psk if known else self._random(32)
        return Device(connection.key, player or self._random(8).hex(), psk, connection.me.owner)

    async def name(self, connection: Connection, typed: str, *, number_it: bool) -> None:
        directory = self._directory
        async with directory.lock:
            # Another tab of the same device may have given a name since this one connected.
            known = directory.people.devices.get(connection.key)
            device = known or self._device_for(connection, None)
            if device.removed:
                raise Refusal.REMOVED()
            name = directory.people.free_name(typed, device.player, number_it=number_it)
            if name != directory.people.names.get(device.player):
                await directory.store(device, name=name)
        await self._sign_in(connection, device)

    async def admit(self, knock_number: int, player: str | None) -> None:
        """Make a knocking device an existing player's or, with none named, a new player's."""
        directory = self._directory
        async with directory.lock:
            knock, people = self._knocks.find(knock_number), directory.people
            device = self._device_for(knock.connection, player and people.known(player))
            name = None if player else people.free_name(knock.name, None, number_it=True)
            await directory.store(device, name=name)
            await self._sign_in(knock.connection, device)

    async def remove(self, player: str, by: str | None) -> None:
        if self._directory.people.known(player) == by:
            raise Refusal.REMOVING_SELF()
        devices = self._directory.people.devices_of(player)
        await self._directory.store(*(replace(d, owner=False, removed=True) for d in devices))
        self._invites.owner_links.revoke([device.key for device in devices])
        if connection := self._presence.online.get(player):
            connection.close(Close.REMOVED)
            self.on_disconnect(connection)
        await self._tables.expel(player, by)
