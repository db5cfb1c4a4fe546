"""The host's secrets and its guests' devices. They share the log's file, and are no part of it."""

import hmac

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Struct, structs
from sqlite_utils import Database

from client.protocol.noise import public_key
from client.protocol.opening import key_id
from engine.fairness import chain_link
from host.surroundings import Surroundings


class Device(Struct, frozen=True):
    key: bytes
    player: str
    psk: bytes
    owner: bool = False
    removed: bool = False


class Keys:
    def __init__(self, db: Database, around: Surroundings) -> None:
        self._db = db
        secrets = dict(db.execute("SELECT name, value FROM secrets").fetchall())
        with db.atomic():
            for name in ("noise", "signing", "deals", "invite"):
                if name not in secrets:
                    secrets[name] = around.random(32)
                    self.store_secret(name, secrets[name])
        self.noise: bytes = secrets["noise"]
        self.noise_public = public_key(self.noise)
        self.signing = Ed25519PrivateKey.from_private_bytes(secrets["signing"])
        self.signing_public = self.signing.public_key().public_bytes_raw().hex()
        self.invite: bytes = secrets["invite"]
        self.owner_link = around.random(32)
        """Made afresh at each start, and bound to the first device that uses it."""
        self.owner_link_used_by: bytes | None = None
        self._deals: bytes = secrets["deals"]
        self.devices: dict[bytes, Device] = {}
        self._device_psks: dict[bytes, bytes] = {}
        for key, player, psk, owner, removed in db.execute("SELECT * FROM devices"):
            self.remember(Device(key, player, psk, bool(owner), bool(removed)))

    def link(self, tag: str, round_number: int) -> str:
        """A link of a match's chain. Its secret is derived, so there is nothing more to store."""
        return chain_link(hmac.digest(self._deals, tag.encode(), "sha256").hex(), round_number)

    def psk_with_id(self, wanted: bytes) -> bytes | None:
        links = {key_id(psk): psk for psk in (self.invite, self.owner_link)}
        return links.get(wanted) or self._device_psks.get(wanted)

    def remember(self, device: Device) -> None:
        self.devices[device.key] = device
        self._device_psks[key_id(device.psk)] = device.psk

    # These two are for use inside a commit.

    def store_secret(self, name: str, value: bytes) -> None:
        self._db.execute("REPLACE INTO secrets VALUES (?,?)", [name, value])

    def store_device(self, device: Device) -> None:
        self._db.execute("REPLACE INTO devices VALUES (?,?,?,?,?)", structs.astuple(device))
