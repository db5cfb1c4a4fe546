"""Who a connection is: its device, its player and its name."""

from collections.abc import Callable

from msgspec.structs import replace

from client.protocol import requests as ask
from client.protocol.invite import Invite, fingerprint
from client.protocol.opening import Close
from client.protocol.replies import Refused
from client.protocol.screen import GameInfo, HostInfo, Me
from client.protocol.wire import Closed
from engine.registry import GAMES
from host.desks.desk import HEAVY, Desk, answers
from host.keys import Device
from host.log.events import PlayerNamed
from host.log.recording import record_for_host
from host.tables.room import Room
from host.visitor import Visitor

_GAMES = tuple(GameInfo(g.name, g.title, g.round_word, g.options, g.modes) for g in GAMES.values())


class Door(Desk):
    def __init__(self, room: Room, addresses: tuple[str, ...]) -> None:
        super().__init__(room)
        self.addresses = addresses
        self.visitors: dict[Visitor, None] = {}
        self.on_new_invite: Callable[[], None] = lambda: None
        self.on_admitted: Callable[[Visitor], None] = lambda visitor: None

    def link(self, psk: bytes, address: str | None = None) -> str:
        host_key = self.services.keys.noise_public
        return Invite(address or self.addresses[0], psk, fingerprint(host_key)).link

    def _host_info(self) -> HostInfo:
        keys = self.services.keys
        invites = tuple(self.link(keys.invite, address) for address in self.addresses)
        return HostInfo(keys.signing_public, invites, self.services.log.trouble, _GAMES)

    def show_host(self) -> None:
        info = self._host_info()
        for visitor in self.visitors:
            if visitor.me.admitted:
                visitor.show(host=info)

    async def let_in(self, visitor: Visitor, psk: bytes | None) -> None:
        """Decide who a device is from its key and the way it came. Raises Closed."""
        keys = self.services.keys
        device = keys.devices.get(visitor.key)
        by_owner_link = psk == keys.owner_link and keys.owner_link_used_by in (None, visitor.key)
        if by_owner_link:
            keys.owner_link_used_by = visitor.key
            if device and (device.removed or not device.owner):
                await self.store(device := replace(device, owner=True, removed=False))
        elif device and psk == device.psk:
            if device.removed:
                raise Closed(Close.REMOVED)
        elif psk not in (None, keys.invite):
            raise Closed(Close.UNKNOWN_KEY)

        self.visitors[visitor] = None
        if device and not device.removed:
            self._become(visitor, device)
        elif psk is not None and device is None:
            self._admit(visitor, Me(admitted=True, owner=by_owner_link))

    def _become(self, visitor: Visitor, device: Device) -> None:
        people, player = self.services.people, device.player
        if visitor.closed:
            return
        earlier = people.online.get(player)
        people.online[player] = visitor
        if earlier and earlier is not visitor:
            earlier.close(Close.REPLACED)
            self.room.disconnect(earlier, quietly=True)
        self._admit(visitor, Me(True, player, people.names[player], device.owner, device.psk))

    def _admit(self, visitor: Visitor, me: Me) -> None:
        visitor.show(me=me, host=self._host_info())
        self.on_admitted(visitor)
        self.room.arrive(visitor)

    def farewell(self, visitor: Visitor) -> None:
        self.visitors.pop(visitor, None)
        online = self.services.people.online
        if online.get(visitor.me.player or "") is visitor:
            del online[visitor.player()]
        self.room.disconnect(visitor)

    async def store(self, device: Device, name: str | None = None) -> None:
        services = self.services

        def write() -> None:
            services.keys.store_device(device)
            if name:
                record_for_host(services.log, PlayerNamed(device.player, name))

        await services.log.write(write)
        services.keys.remember(device)
        if name:
            services.people.remember(device.player, name)

    def _device_for(self, visitor: Visitor, player: str | None) -> Device:
        random, known = self.services.around.random, self.services.keys.devices.get(visitor.key)
        psk = known.psk if known else random(32)
        return Device(visitor.key, player or random(8).hex(), psk, visitor.me.owner)

    async def register(self, visitor: Visitor, player: str | None, name: str | None) -> None:
        """Make this device an existing player's or, given a name, a new player's."""
        device = self._device_for(visitor, player)
        await self.store(device, name)
        self._become(visitor, device)

    @answers(ask.Ping, for_strangers=True)
    async def ping(self, visitor: Visitor, request: ask.Ping) -> None:
        pass

    @answers(ask.Presence, for_strangers=True)
    async def presence(self, visitor: Visitor, request: ask.Presence) -> None:
        was_here, visitor.here = visitor.here, request.here
        if visitor.table and request.here and not was_here:
            self.room.returned(visitor, visitor.table)
        elif visitor.table and was_here != request.here:
            visitor.table.changed()

    @answers(ask.Name, cost=HEAVY)
    async def name(self, visitor: Visitor, request: ask.Name) -> None:
        people = self.services.people
        async with people.lock:
            # Another tab of the same device may have given a name since this one connected.
            device = self.services.keys.devices.get(visitor.key) or self._device_for(visitor, None)
            if device.removed:
                raise Refused("removed", "The owner removed you; knock to ask to come back.")
            name = people.free_name(request.name, device.player, number_it=request.numbered)
            if name != people.names.get(device.player):
                await self.store(device, name)
        self._become(visitor, device)
