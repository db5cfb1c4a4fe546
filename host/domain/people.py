"""The people that a host knows, their devices, and who is let in.

A person is a player's id, a name, perhaps a face, and any number of devices. Having been removed is
a fact about them, in the log. Being an owner belongs to the person too, and is stored with their
devices.
"""

from hashlib import sha256
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from client.protocol.company import Face
from client.protocol.names import clean_name, name_key, numbered
from client.protocol.opening import Close, key_id
from client.protocol.refusals import Refusal
from client.protocol.replies import Refused
from client.protocol.wire import Closed
from host.domain.names import alike, is_reserved, looks

NOBODY = ""
"""The player of a big screen that has no name."""

Way = Literal["owner's link", "invite", "own key", "knock"]
"""Which pre-shared key a connection came with. One that came with none can only knock."""


class Device(Struct, frozen=True):
    key: bytes
    player: str
    psk: bytes
    owner: bool = False
    removed: bool = False
    """It was its player's when they were removed. Letting them back in does not restore it."""
    plays: bool = False
    """Its player last chose to play on it, so it gets their seat whenever it connects."""
    label: str = ""
    added: int | None = None
    seen: int | None = None
    approved: bool = False
    """For a big screen. One that is not lasts only as long as the invite that it came with."""
    beside: bytes | None = None
    """For a big screen, the key with which the same browser is a player."""

    @property
    def id(self) -> str:
        return self.key[:12].hex()


def key_hash(key: bytes) -> bytes:
    """All that is kept of a device that was unlinked, so that it can be told so."""
    return sha256(key).digest()


class Change(Struct, frozen=True):
    """What is stored in one commit."""

    devices: tuple[Device, ...] = ()
    unlinked: tuple[Device, ...] = ()
    lapsed: tuple[Device, ...] = ()
    """Big screens that are forgotten."""
    invite: bytes | None = None
    names: dict[str, str] = {}
    merged: dict[str, str] = {}
    removed: tuple[str, ...] = ()
    readmitted: tuple[str, ...] = ()
    faces: dict[str, Face | None] = {}


class People(Struct, frozen=True):
    names: dict[str, str] = {}
    devices: dict[bytes, Device] = {}
    merged: dict[str, str] = {}
    """The players who were merged into others, each with the one that it now is."""
    looks: dict[str, frozenset[str]] = {}
    psks: dict[bytes, bytes] = {}
    """The devices' pre-shared keys, by the id that a handshake names."""
    removed: frozenset[str] = frozenset()
    unlinked: frozenset[bytes] = frozenset()
    faces: dict[str, Face | None] = {}

    def after(self, change: Change) -> "People":
        names, seen_as = self.names | change.names, dict(self.looks)
        seen_as |= {player: looks(name) for player, name in change.names.items()}
        devices = self.devices | {device.key: device for device in change.devices}
        psks = self.psks | {key_id(device.psk): device.psk for device in change.devices}
        for device in (*change.unlinked, *change.lapsed):
            del devices[device.key], psks[key_id(device.psk)]
        for player in change.merged:
            del names[player], seen_as[player]
        merged = {old: change.merged.get(into, into) for old, into in self.merged.items()}
        removed = self.removed.union(change.removed).difference(change.readmitted)
        unlinked = self.unlinked.union(key_hash(device.key) for device in change.unlinked)
        merged, faces = merged | change.merged, self.faces | change.faces
        return People(names, devices, merged, seen_as, psks, removed, unlinked, faces)

    def person(self, player: str) -> str:
        return self.merged.get(player, player)

    def known(self, player: str) -> str:
        if player not in self.names:
            raise Refusal.NO_PLAYER()
        return player

    def devices_of(self, player: str) -> list[Device]:
        return [device for device in self.devices.values() if device.player == player]

    def is_owner(self, player: str) -> bool:
        return player != NOBODY and any(d.owner and not d.removed for d in self.devices_of(player))

    def is_removed(self, player: str) -> bool:
        return self.person(player) in self.removed

    def was(self, key: bytes) -> Literal["removed", "unlinked"] | None:
        if device := self.devices.get(key):
            return "removed" if device.removed else None
        return "unlinked" if key_hash(key) in self.unlinked else None

    def device(self, device_id: str) -> Device:
        if found := [device for device in self.devices.values() if device.id == device_id]:
            return found[0]
        raise Refusal.NO_DEVICE()

    def faces_by_name(self) -> dict[str, Face]:
        """Without those who were removed, since somebody else may have their name by now."""
        return {
            self.names[player]: face
            for player, face in self.faces.items()
            if face and player in self.names and player not in self.removed
        }

    # Names

    def _namesakes(self, name: str) -> list[str]:
        wanted = looks(name)
        near = (player for player, theirs in self.looks.items() if wanted & theirs)
        return [player for player in near if alike(name, self.names[player])]

    def called(self, name: str) -> str | None:
        """Who has that name or, failing that, one like it. Of two, the one who is not removed."""

        def distance(player: str) -> tuple[bool, ...]:
            theirs = self.names[player]
            return name_key(theirs) != name_key(name), self.is_removed(player), theirs != name

        return min(self._namesakes(name), key=distance, default=None)

    def name_taken(self, name: str) -> Refused:
        """It gives the name as its holder spells it, which may only look the same."""
        return Refusal.NAME_TAKEN(name=self.names.get(self.called(name) or "", name))

    def is_free(self, name: str, player: str | None) -> bool:
        """People who were stored with names that look alike keep them, in any case of letters."""
        own = "" if self.is_removed(player or "") else self.names.get(player or "", "")
        others = (p for p in self._namesakes(name) if p != player and not self.is_removed(p))
        return all(
            name_key(name) == name_key(own) != name_key(theirs) and alike(own, theirs)
            for theirs in (self.names[other] for other in others)
        )

    def free_name(self, typed: str, player: str | None, *, number_it: bool) -> str:
        name = clean_name(typed)
        reserved = is_reserved(name) and name != self.names.get(player or "")
        if self.is_free(name, player) and not reserved:
            return name
        if not number_it:
            raise Refusal.NAME_MISLEADS(name=name) if reserved else self.name_taken(name)
        taken = {n for p, n in self.names.items() if p != player and not self.is_removed(p)}
        others = (numbered(name, number) for number in count(2))
        return next(other for other in others if other not in taken and self.is_free(other, player))

    def check_may_claim(self, player: str, *, by_an_owner: bool) -> None:
        """An owner's device could let itself in, so it may not become a guest in that way."""
        if not self.is_owner(self.known(player)) and by_an_owner:
            raise Refusal.OWNER_AS_GUEST(name=self.names[player])

    # Changes

    def linking(self, device: Device) -> Change:
        """The device becomes its player's, and the one that they play on."""
        player, owner = device.player, device.owner or self.is_owner(device.player)
        others = [replace(d, plays=False) for d in self.devices_of(player) if d.key != device.key]
        devices = (*others, replace(device, plays=True))
        # Their name may have been taken while they were removed.
        name = self.free_name(self.names[player], player, number_it=True)
        return Change(
            tuple(replace(d, owner=owner and not d.removed) for d in devices),
            names={player: name} if name != self.names[player] else {},
            readmitted=(player,) if self.is_removed(player) else (),
        )

    def unlinking(self, device_id: str, asking: bytes) -> Change:
        device = self.device(device_id)
        if device.key == asking:
            raise Refusal.UNLINKING_SELF()
        others = [d for d in self.devices_of(device.player) if d != device and not d.removed]
        owners = (replace(d, owner=True) for d in others if self.is_owner(device.player))
        return Change(tuple(owners), unlinked=(device,))

    def placed(self, screen: Device, beside: bytes | None) -> Device:
        """A big screen in an owner's own browser needs no approval."""
        other = self.devices.get(beside or b"")
        is_owners = other is not None and not other.removed and self.is_owner(other.player)
        return replace(
            screen, beside=beside or screen.beside, approved=screen.approved or is_owners
        )

    def screening(self, screen: Device, beside: bytes | None) -> Change:
        """For one that comes back. It lapses if it now proves to be in a removed browser."""
        if beside not in (None, screen.beside) and self.was(beside or b"") == "removed":
            return Change(lapsed=(screen,))
        placed = self.placed(screen, beside)
        return Change() if placed == self.devices[screen.key] else Change((placed,))

    def approving(self, device_id: str) -> Change:
        if (device := self.device(device_id)).player != NOBODY:
            raise Refusal.NO_DEVICE()
        return Change((replace(device, approved=True),))

    def inviting(self, invite: bytes) -> Change:
        screens = tuple(screen for screen in self.devices_of(NOBODY) if not screen.approved)
        return Change(lapsed=screens, invite=invite)

    def removing(self, player: str, by: str | None, invite: bytes) -> Change:
        """With them go the invite that they know, and every screen that they could be holding."""
        if self.known(player) == by:
            raise Refusal.REMOVING_SELF()
        if self.is_removed(player):
            return Change()
        devices = tuple(replace(d, owner=False, removed=True) for d in self.devices_of(player))
        keys, could_approve = {device.key for device in devices}, self.is_owner(player)
        screens = self.devices_of(NOBODY)
        theirs = tuple(s for s in screens if could_approve or not s.approved or s.beside in keys)
        return Change(devices, lapsed=theirs, invite=invite, removed=(player,))

    def merging(self, player: str, into: str) -> Change:
        """The devices that they came back on are the ones that they play on now."""
        if self.known(player) == self.known(into):
            raise Refusal.MERGING_SELF()
        moved = [replace(device, player=into) for device in self.devices_of(player)]
        kept = [replace(d, plays=d.plays and not moved) for d in self.devices_of(into)]
        is_back = self.is_removed(into) and not self.is_removed(player)
        face = None if self.faces.get(into) else self.faces.get(player)
        return Change(
            (*kept, *moved),
            merged={player: into},
            readmitted=(into,) if is_back else (),
            faces={into: face} if face else {},
        )


class Entry(Struct, frozen=True):
    admitted: bool
    device: Device | None = None
    """For a device that is known and welcome, as it should be from now on."""


def entry(device: Device | None, way: Way) -> Entry:
    """How far a device gets, from what is known of it and the way it came. Raises Closed."""
    if device is None:
        return Entry(admitted=way != "knock")
    if way == "owner's link" and device.player == NOBODY:
        return Entry(True, replace(device, approved=True))
    if way == "owner's link":
        return Entry(True, replace(device, owner=True, removed=False))
    if device.removed and way == "own key":
        raise Closed(Close.REMOVED)
    return Entry(False) if device.removed else Entry(True, device)
