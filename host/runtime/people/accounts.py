"""Making a connection somebody: by its device's key, by a new name, or by the owner's leave."""

from dataclasses import dataclass

from msgspec.structs import replace

from client.protocol.opening import Close, key_id
from client.protocol.refusals import Refusal
from client.protocol.screen import Me
from client.protocol.wire import Closed
from host.domain.people import NOBODY, Change, Device, People, Way, entry
from host.log.keys import Keys
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.people.invites import Invites
from host.runtime.people.knocks import Knocks
from host.runtime.presence import Presence
from host.runtime.tables.registry import Tables
from host.surroundings import Surroundings


@dataclass(eq=False)
class Accounts:
    keys: Keys
    directory: Directory
    presence: Presence
    invites: Invites
    knocks: Knocks
    tables: Tables
    surroundings: Surroundings
    most_screens: int

    def psk_with_id(self, wanted: bytes) -> bytes | None:
        links = {key_id(psk): psk for psk in (self.keys.invite, *self.invites.owner_links)}
        return links.get(wanted) or self.directory.people.psks.get(wanted)

    async def _way(self, key: bytes, device: Device | None, psk: bytes | None) -> Way:
        if psk is None:
            return "knock"
        if psk == self.keys.invite:
            return "invite"
        if await self.invites.owner_links.claim(psk, key):
            return "owner's link"
        if device and psk == device.psk:
            return "own key"
        raise Closed(Close.UNKNOWN_KEY)

    async def on_connect(self, connection: Connection, psk: bytes | None) -> None:
        """Raises Closed."""
        known = self.directory.people.devices.get(connection.key)
        way = await self._way(connection.key, known, psk)
        granted = entry(known, way)
        if (device := granted.device) and device != known:
            await self.directory.change(lambda people: _welcome(people, device))
            self.refresh(device.player)
        self.presence.add(connection)
        if device:
            self.directory.note_seen(device.key, connection.label, self.surroundings.now())
            await self.sign_in(connection)
        elif granted.admitted:
            owner = way == "owner's link"
            self._show(connection, replace(connection.me, admitted=True, owner=owner))
            await self.tables.on_sign_in(connection)

    def on_disconnect(self, connection: Connection) -> None:
        self.tables.on_disconnect(connection)
        self.knocks.end(connection)
        self.knocks.show()

    async def sign_in(self, connection: Connection) -> None:
        """As whoever its device belongs to. It plays their seats unless another device does."""
        device = self.directory.people.devices.get(connection.key)
        if connection.closed or device is None or device.removed:
            connection.close(Close.UNKNOWN_KEY)
            return
        may_play = device.player != NOBODY and not connection.me.big_screen
        if may_play:
            self._replace_other_tabs(connection)
        self.presence.stop_playing(connection)
        self._show(connection, replace(self._me(connection, device), spare=may_play))
        if may_play and (device.plays or device.player not in self.presence.playing):
            self.tables.play_here(connection)
        await self.tables.on_sign_in(connection)

    def _replace_other_tabs(self, connection: Connection) -> None:
        for other in self.presence.of_device(connection.key):
            if other is not connection and other.me.player and not other.me.big_screen:
                other.close(Close.REPLACED)
                self.tables.on_disconnect(other)

    def refresh(self, player: str) -> None:
        """Tell each of their devices of a new name, or of new rights."""
        for connection in self.presence.of_player(player):
            device = self.directory.people.devices[connection.key]
            self._show(connection, self._me(connection, device))

    def _me(self, connection: Connection, device: Device) -> Me:
        people, me = self.directory.people, connection.me
        name = people.names.get(device.player)
        owner = device.owner or people.is_owner(device.player)
        return Me(True, device.player or None, name, owner, device.psk, me.spare, me.big_screen)

    def _show(self, connection: Connection, me: Me) -> None:
        connection.show(me=me, host=self.invites.host_info())
        self.knocks.end(connection)
        self.knocks.show()

    def _device(self, people: People, connection: Connection, player: str) -> Device:
        known, now = people.devices.get(connection.key), self.surroundings.now()
        psk = known.psk if known else self.surroundings.random(32)
        owner, label = connection.me.owner, connection.label
        return Device(connection.key, player, psk, owner, False, True, label, now, now)

    def _new_player(self, people: People, connection: Connection, name: str) -> Change:
        device = self._device(people, connection, self.surroundings.random(8).hex())
        return Change((device,), names={device.player: name})

    async def name(self, connection: Connection, typed: str, *, number_it: bool) -> None:
        def naming(people: People) -> Change:
            # Another tab of the same device may have given a name since this one connected.
            device = people.devices.get(connection.key)
            if device and device.removed:
                raise Refusal.REMOVED()
            player = device.player if device else NOBODY
            name = people.free_name(typed, player, number_it=number_it)
            if player == NOBODY:
                return self._new_player(people, connection, name)
            return Change() if name == people.names[player] else Change(names={player: name})

        await self.directory.change(naming)
        await self.sign_in(connection)
        self.refresh(connection.me.player or NOBODY)

    async def admit(self, knock_number: int, player: str | None) -> None:
        """Make a knocking device an existing player's or, with none named, a new player's."""
        connection = self.knocks.find(knock_number).connection

        def admitting(people: People) -> Change:
            knock = self.knocks.find(knock_number)
            if player is None:
                name = people.free_name(knock.name, None, number_it=True)
                return self._new_player(people, connection, name)
            people.check_may_claim(player, by_an_owner=connection.me.owner)
            return people.linking(self._device(people, connection, player))

        await self.directory.change(admitting)
        await self.sign_in(connection)

    async def use_as_big_screen(self, connection: Connection, on: bool) -> None:
        def registering(people: People) -> Change:
            if connection.key in people.devices or not on:
                return Change()
            if len(people.devices_of(NOBODY)) >= self.most_screens:
                raise Refusal.TOO_MANY_SCREENS(most=self.most_screens)
            return Change((self._device(people, connection, NOBODY),))

        await self.directory.change(registering)
        self.presence.stop_playing(connection)
        connection.show(me=replace(connection.me, big_screen=on, spare=bool(connection.me.player)))
        self.tables.on_change(connection)
        if connection.key in self.directory.people.devices:
            await self.sign_in(connection)


def _welcome(people: People, device: Device) -> Change:
    return Change((device,)) if device.player == NOBODY else people.linking(device)
