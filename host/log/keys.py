"""The host's secrets and its guests' devices. They share the log's file, and are no part of it."""

import hmac
from collections.abc import Callable

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import convert, structs
from sqlite_utils import Database

from client.protocol.noise import public_key
from engine.fairness import chain_link
from host.domain.people import Change, Device, People, key_hash


class Keys:
    def __init__(self, db: Database, random: Callable[[int], bytes]) -> None:
        secrets = dict(db.execute("SELECT name, value FROM secrets").fetchall())
        with db.atomic():
            for name in ("noise", "signing", "deals", "invite"):
                if name not in secrets:
                    secrets[name] = random(32)
                    store_secret(db, name, secrets[name])
        self.noise: bytes = secrets["noise"]
        self.noise_public = public_key(self.noise)
        self.signing = Ed25519PrivateKey.from_private_bytes(secrets["signing"])
        self.signing_public = self.signing.public_key().public_bytes_raw().hex()
        self.invite: bytes = secrets["invite"]
        self.owner_link = random(32)
        """Made afresh at each start, and never stored."""
        self._deals: bytes = secrets["deals"]

    def link(self, tag: str, round_number: int) -> str:
        """A link of a match's chain. Its secret is derived, so there is nothing more to store."""
        return chain_link(hmac.digest(self._deals, tag.encode(), "sha256").hex(), round_number)


def read_people(db: Database) -> People:
    devices = [convert(row, Device, strict=False) for row in db.query("SELECT * FROM devices")]
    players = db.execute("SELECT id, name, person, removed FROM players").fetchall()
    names = {player: name for player, name, person, _ in players if player == person}
    merged = {player: person for player, _, person, _ in players if player != person}
    removed = frozenset(player for player, _, _, is_removed in players if is_removed)
    unlinked = frozenset(key for (key,) in db.execute("SELECT key_hash FROM unlinked"))
    faces = dict(db.execute("SELECT id, face FROM players WHERE face IS NOT NULL").fetchall())
    known = Change(tuple(devices), names=names, faces=faces)
    return People(merged=merged, removed=removed, unlinked=unlinked).after(known)


# The rest are for use inside a commit.


def store_secret(db: Database, name: str, value: bytes) -> None:
    db.execute("REPLACE INTO secrets VALUES (?,?)", [name, value])


def store_devices(db: Database, change: Change) -> None:
    for device in change.devices:
        db.execute("REPLACE INTO devices VALUES (?,?,?,?,?,?,?,?,?,?,?)", structs.astuple(device))
    for device in (*change.unlinked, *change.lapsed):
        db.execute("DELETE FROM devices WHERE key = ?", [device.key])
    for device in change.unlinked:
        note_unlinked(db, key_hash(device.key))


def note_unlinked(db: Database, hashed_key: bytes) -> None:
    db.execute("REPLACE INTO unlinked VALUES (?)", [hashed_key])
