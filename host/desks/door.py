"""Who a connection is: devices, names and knocks, and what the owner may do about them."""

import asyncio
from hashlib import sha256
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from client.protocol import requests as ask
from client.protocol.invite import Invite, fingerprint
from client.protocol.names import clean_name
from client.protocol.opening import Close, knock_digits
from client.protocol.replies import Person, Refused
from client.protocol.screen import GameInfo, HostInfo, Knocker, Me
from client.protocol.wire import Closed
from engine.registry import GAMES
from host.desks.desk import HEAVY, Desk, answers
from host.desks.match import vacate
from host.keys import Device
from host.log.events import PlayerNamed
from host.log.recording import record_for_host
from host.tables.room import Room
from host.visitor import Visitor

_GAMES = tuple(GameInfo(g.name, g.title, g.round_word, g.options, g.modes) for g in GAMES.values())


class _Knock(Struct):
    id: int
    name: str
    commitment: bytes
    nonce: bytes
    expiry: asyncio.TimerHandle
    digits: str | None = None


class Door(Desk):
    def __init__(self, room: Room, addresses: tuple[str, ...]) -> None:
        super().__init__(room)
        self.addresses = addresses
        self.visitors: dict[Visitor, None] = {}
        self._knocks: dict[Visitor, _Knock] = {}
        self._knock_numbers = count(1)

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
                await self._store(device := replace(device, owner=True, removed=False))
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
        self._drop_knock(visitor)
        self._admit(visitor, Me(True, player, people.names[player], device.owner, device.psk))

    def _admit(self, visitor: Visitor, me: Me) -> None:
        visitor.show(me=me, host=self._host_info(), knocks=self._knockers() if me.owner else ())
        self.room.arrive(visitor)

    def farewell(self, visitor: Visitor) -> None:
        self.visitors.pop(visitor, None)
        online = self.services.people.online
        if online.get(visitor.me.player or "") is visitor:
            del online[visitor.player()]
        self._drop_knock(visitor)
        self.room.disconnect(visitor)

    async def _store(self, device: Device, name: str | None = None) -> None:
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
                await self._store(device, name)
        self._become(visitor, device)

    @answers(ask.Knock, cost=HEAVY, for_strangers=True)
    async def knock(self, visitor: Visitor, request: ask.Knock) -> bytes:
        if visitor.me.player:
            raise Refused("admitted", "You are already in.")
        name = clean_name(request.name)
        self._drop_knock(visitor)
        if len(self._knocks) >= self.services.limits.knocks:
            raise Refused("limit", "Too many people are knocking just now; try again in a moment.")
        wait, loop = self.services.waits.knock, asyncio.get_running_loop()
        expiry = loop.call_later(wait, visitor.close, Close.DECLINED)
        nonce = self.services.around.random(32)
        self._knocks[visitor] = _Knock(
            next(self._knock_numbers), name, request.commitment, nonce, expiry
        )
        return nonce

    @answers(ask.KnockReveal, for_strangers=True)
    async def knock_reveal(self, visitor: Visitor, request: ask.KnockReveal) -> None:
        knock = self._knocks.get(visitor)
        if knock is None or sha256(request.nonce).digest() != knock.commitment:
            raise Refused("no_knock", "That does not match your knock; knock again.")
        knock.digits = knock_digits(visitor.handshake_hash, request.nonce, knock.nonce)
        # The owner has no other device to ask, and the owner's link is proof enough.
        if visitor.me.owner and (player := self.services.people.called(knock.name)):
            await self._link(visitor, player, None)
        self._show_knocks()

    def _knockers(self) -> tuple[Knocker, ...]:
        called = self.services.people.called
        knocks = self._knocks.values()
        return tuple(Knocker(k.id, k.name, k.digits, called(k.name)) for k in knocks if k.digits)

    def _show_knocks(self) -> None:
        for visitor in self.visitors:
            if visitor.me.owner:
                visitor.show(knocks=self._knockers())

    def _drop_knock(self, visitor: Visitor) -> None:
        if knock := self._knocks.pop(visitor, None):
            knock.expiry.cancel()
            self._show_knocks()

    def _knocker(self, number: int) -> Visitor:
        for visitor, knock in self._knocks.items():
            if knock.id == number and knock.digits:
                return visitor
        raise Refused("no_knock", "They are no longer knocking.")

    async def _link(self, visitor: Visitor, player: str | None, name: str | None) -> None:
        device = self._device_for(visitor, player)
        await self._store(device, name)
        self._become(visitor, device)

    @answers(ask.Admit)
    async def admit(self, visitor: Visitor, request: ask.Admit) -> None:
        _check_owner(visitor)
        people = self.services.people
        async with people.lock:
            knocker = self._knocker(request.knock)
            if request.player:
                await self._link(knocker, people.known(request.player), None)
            else:
                name = people.free_name(self._knocks[knocker].name, None, number_it=True)
                await self._link(knocker, None, name)

    @answers(ask.Decline)
    async def decline(self, visitor: Visitor, request: ask.Decline) -> None:
        _check_owner(visitor)
        knocker = self._knocker(request.knock)
        self._drop_knock(knocker)
        knocker.close(Close.DECLINED)

    @answers(ask.Remove)
    async def remove(self, visitor: Visitor, request: ask.Remove) -> None:
        _check_owner(visitor)
        player = self.services.people.known(request.player)
        if player == visitor.me.player:
            raise Refused("self", "You cannot remove yourself.")
        for device in [d for d in self.services.keys.devices.values() if d.player == player]:
            await self._store(replace(device, owner=False, removed=True))
            if self.services.keys.owner_link_used_by == device.key:
                self.services.keys.owner_link_used_by = b""
        if removed := self.services.people.online.get(player):
            removed.close(Close.REMOVED)
            self.farewell(removed)
        tables = self.room.tables_of(player)
        self.room.forget(player)
        for table in tables:
            async with table.lock:
                if table.running:
                    await vacate(table, player, visitor.me.player)

    @answers(ask.ChangeInvite, cost=HEAVY)
    async def change_invite(self, visitor: Visitor, request: ask.ChangeInvite) -> None:
        _check_owner(visitor)
        keys, invite = self.services.keys, self.services.around.random(32)
        await self.services.log.write(lambda: keys.store_secret("invite", invite))
        keys.invite = invite
        # Those without a name have only the old invite, and must not be shown the new one.
        for other in self.visitors:
            if other.me.admitted and not (other.me.player or other.me.owner):
                other.close(Close.UNKNOWN_KEY)
        self.show_host()

    @answers(ask.ListPeople, cost=5)
    async def list_people(self, visitor: Visitor, request: ask.ListPeople) -> list[Person]:
        people, devices = self.services.people, self.services.keys.devices.values()
        owners = {device.player for device in devices if device.owner}
        active = {device.player for device in devices if not device.removed}
        return [
            Person(player, name, player in people.online, player in owners, player not in active)
            for player, name in sorted(people.names.items(), key=lambda item: item[1].casefold())
        ]


def _check_owner(visitor: Visitor) -> None:
    if not visitor.me.owner:
        raise Refused("not_owner", "Only the host's owner can do that.")
