"""Making a connection somebody: by its device's key, by a new name, or by the owner's leave."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from client.protocol.opening import Close, key_id
from client.protocol.refusals import Refusal
from client.protocol.screen import Me
from client.protocol.wire import Closed
from engine.words import Fact
from host.domain.people import NOBODY, Change, Device, Entry, People, Way, entry
from host.log.keys import Keys
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.people.faces import Faces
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
    faces: Faces
    tables: Tables
    surroundings: Surroundings
    most_screens: int
    owners_warning: Callable[[], Fact | None]

    def psk_with_id(self, wanted: bytes) -> bytes | None:
        links = {key_id(psk): psk for psk in (self.keys.invite, *self.invites.owner_links)}
        return links.get(wanted) or self.directory.people.psks.get(wanted)

    def _way(self, connection: Connection, device: Device | None) -> Way | None:
        if (psk := connection.psk) is None:
            return "knock"
        if psk == self.keys.invite:
            return "invite"
        if self.invites.is_owners_link(psk, connection.key):
            return "owner's link"
        return "own key" if device and psk == device.psk else None

    async def on_connect(self, connection: Connection, psk: bytes | None) -> None:
        """Raises Closed."""
        connection.psk = psk

        def granted(people: People) -> Entry:
            known = people.devices.get(connection.key)
            if (way := self._way(connection, known)) is None:
                raise Closed(Close.UNKNOWN_KEY)
            return entry(known, way)

        def welcoming(people: People) -> Change:
            device = granted(people).device
            if device and device.player == NOBODY:
                return people.screening(device, connection.beside)
            is_promoted = device and device != people.devices[device.key]
            return people.linking(device) if device and is_promoted else Change()

        if welcoming(self.directory.people) != Change():
            change = await self.directory.change(welcoming)
            self.close_lapsed()
            for player in {device.player for device in change.devices}:
                self.refresh(player)
        people = self.directory.people
        allowed = granted(people)
        self.presence.add(connection)
        connection.show(me=replace(connection.me, was=people.was(connection.key)))
        if allowed.device:
            self.directory.note_seen(connection.key, connection.label, self.surroundings.now())
            await self.sign_in(connection)
        elif allowed.admitted:
            owner = self._way(connection, None) == "owner's link"
            self._show(connection, replace(connection.me, admitted=True, owner=owner))
            await self.tables.on_sign_in(connection)

    def close_lapsed(self) -> None:
        """Close each connection whose device, or else whose link, no longer lets it in."""
        for connection in list(self.presence.connections):
            device = self.directory.people.devices.get(connection.key)
            if connection.me.psk:
                stands = device is not None and not device.removed
            else:
                stands = not connection.me.admitted or bool(self._way(connection, None))
            if not stands:
                connection.close(Close.REMOVED if device and device.removed else Close.UNKNOWN_KEY)
                self.on_disconnect(connection)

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
        # An owner's link is spent only now, when there is an owner to show for it.
        if device.owner and self.invites.spend(connection.psk, connection.key):
            self.close_lapsed()
        may_play = device.player != NOBODY and not connection.me.big_screen
        if may_play:
            self._replace_other_tabs(connection)
        self.presence.stop_playing(connection)
        self._show(connection, replace(self._me(connection, device), spare=may_play))
        if may_play and (device.plays or self.tables.may_play_unasked(connection)):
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

    def refresh_owners(self) -> None:
        for player in {c.me.player for c in self.presence.connections if c.me.owner}:
            self.refresh(player or NOBODY)

    def _me(self, connection: Connection, device: Device) -> Me:
        people, me = self.directory.people, connection.me
        name = people.names.get(device.player)
        owner = device.owner or people.is_owner(device.player)
        who = (device.player or None, name, owner, device.psk)
        warning = self.owners_warning() if owner else None
        return Me(True, *who, me.spare, me.big_screen, device.id, device.approved, None, warning)

    def _show(self, connection: Connection, me: Me) -> None:
        connection.show(me=me, host=self.invites.host_info(), faces=self.faces.listed)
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
            if device and device.approved:
                raise Refusal.ONLY_A_SCREEN()
            player = device.player if device else NOBODY
            name = people.free_name(typed, player, number_it=number_it)
            if player == NOBODY:
                return self._new_player(people, connection, name)
            return Change() if name == people.names[player] else Change(names={player: name})

        await self.directory.change(naming, connection)
        await self.sign_in(connection)
        self.refresh(connection.me.player or NOBODY)

    async def admit(self, knock_number: int, player: str | None, by: Connection) -> None:
        """Make a knocking device a big screen, an existing player's, or else a new player's."""
        connection = self.knocks.find(knock_number).connection

        def admitting(people: People) -> Change:
            knock = self.knocks.find(knock_number)
            if by.closed:
                raise Refusal.NOT_OWNER()
            if knock.request.claim == "screen":
                if player:
                    raise Refusal.ONLY_A_SCREEN()
                return self._new_screen(people, connection, approved=True)
            if player is None:
                name = people.free_name(knock.name, None, number_it=True)
                return self._new_player(people, connection, name)
            people.check_may_claim(player, by_an_owner=connection.me.owner)
            return people.linking(self._device(people, connection, player))

        await self.directory.change(admitting, connection)
        await self.sign_in(connection)

    def _new_screen(self, people: People, connection: Connection, approved: bool) -> Change:
        if not approved and len(people.devices_of(NOBODY)) >= self.most_screens:
            raise Refusal.TOO_MANY_SCREENS(most=self.most_screens)
        screen = replace(self._device(people, connection, NOBODY), owner=False, approved=approved)
        return Change((people.placed(screen, connection.beside),))

    async def approve(self, device_id: str, by: Connection) -> None:
        change = await self.directory.change(lambda people: people.approving(device_id), by)
        for connection in self.presence.of_device(change.devices[0].key):
            await self.sign_in(connection)

    async def use_as_big_screen(self, connection: Connection, on: bool) -> None:
        def registering(people: People) -> Change:
            is_new = on and connection.key not in people.devices
            return self._new_screen(people, connection, connection.me.owner) if is_new else Change()

        await self.directory.change(registering, connection)
        if connection.me.big_screen and not on:
            await self.tables.leave_big_screen(connection)
        self.presence.stop_playing(connection)
        connection.show(me=replace(connection.me, big_screen=on, spare=bool(connection.me.player)))
        self.tables.on_change(connection)
        if connection.key in self.directory.people.devices:
            await self.sign_in(connection)
