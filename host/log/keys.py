"""The host's secrets and its guests' devices. They share the log's file, and are no part of it."""

import hmac
from collections.abc import Callable

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Struct, convert, structs
from sqlite_utils import Database

from client.protocol.invite import Invite, fingerprint
from client.protocol.noise import public_key
from engine.fairness import chain_link
from host.domain.people import Change, Device, People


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
        """Made afresh at each start, and bound to the first device that uses it."""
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
    return People(merged=merged, removed=removed).after(Change(tuple(devices), names=names))


class Links(Struct, frozen=True):
    invite: Invite
    owner: Invite


def read_links(db: Database) -> Links | None:
    """As the host last published them. One that was killed has left its own behind."""
    secrets = dict(db.execute("SELECT name, value FROM secrets").fetchall())
    if not {"address", "spare link"} <= secrets.keys():
        return None
    address, host = secrets["address"].decode(), fingerprint(public_key(secrets["noise"]))
    return Links(*(Invite(address, secrets[name], host) for name in ("invite", "spare link")))


# The rest are for use inside a commit.


def store_secret(db: Database, name: str, value: bytes) -> None:
    db.execute("REPLACE INTO secrets VALUES (?,?)", [name, value])


def store_address(db: Database, address: str) -> None:
    store_secret(db, "address", address.encode())


def store_spare_link(db: Database, psk: bytes) -> None:
    store_secret(db, "spare link", psk)


def forget_links(db: Database) -> None:
    db.execute("DELETE FROM secrets WHERE name IN ('address', 'spare link')")


def store_device(db: Database, device: Device) -> None:
    db.execute("REPLACE INTO devices VALUES (?,?,?,?,?,?,?,?,?)", structs.astuple(device))


def delete_device(db: Database, device: Device) -> None:
    db.execute("DELETE FROM devices WHERE key = ?", [device.key])
