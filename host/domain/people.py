"""The players that a host knows, their devices, and who is let in."""

from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from client.protocol.names import clean_name, name_key, numbered
from client.protocol.opening import Close, key_id
from client.protocol.refusals import Refusal
from client.protocol.wire import Closed

Way = Literal["owner's link", "invite", "own key", "knock"]
"""Which pre-shared key a connection came with. One that came with none can only knock."""


class Device(Struct, frozen=True):
    key: bytes
    player: str
    psk: bytes
    owner: bool = False
    removed: bool = False


class People(Struct, frozen=True):
    names: dict[str, str] = {}
    devices: dict[bytes, Device] = {}
    by_name: dict[str, str] = {}
    """Players, by the `name_key` of their names."""
    psks: dict[bytes, bytes] = {}
    """The devices' pre-shared keys, by the id that a handshake names."""

    def with_names(self, names: dict[str, str]) -> "People":
        kept = {key: player for key, player in self.by_name.items() if player not in names}
        added = {name_key(name): player for player, name in names.items()}
        return replace(self, names=self.names | names, by_name=kept | added)

    def with_devices(self, *devices: Device) -> "People":
        return replace(
            self,
            devices=self.devices | {device.key: device for device in devices},
            psks=self.psks | {key_id(device.psk): device.psk for device in devices},
        )

    def devices_of(self, player: str) -> list[Device]:
        return [device for device in self.devices.values() if device.player == player]

    def called(self, name: str) -> str | None:
        return self.by_name.get(name_key(name))

    def free_name(self, typed: str, player: str | None, *, number_it: bool) -> str:
        name = clean_name(typed)
        if self.called(name) in (None, player):
            return name
        if not number_it:
            raise Refusal.NAME_TAKEN(name=name)
        others = (numbered(name, number) for number in count(2))
        return next(other for other in others if self.called(other) in (None, player))

    def known(self, player: str) -> str:
        if player not in self.names:
            raise Refusal.NO_PLAYER()
        return player


class Entry(Struct, frozen=True):
    admitted: bool
    device: Device | None = None
    """For a known player's device, as it should be from now on."""


def entry(device: Device | None, way: Way) -> Entry:
    """How far a device gets, from what is known of it and the way it came. Raises Closed."""
    if device is None:
        return Entry(admitted=way != "knock")
    if way == "owner's link":
        return Entry(True, replace(device, owner=True, removed=False))
    if device.removed and way == "own key":
        raise Closed(Close.REMOVED)
    return Entry(False) if device.removed else Entry(True, device)
