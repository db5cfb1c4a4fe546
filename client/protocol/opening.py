"""The frames that open a connection, and what is derived from its handshake."""

from enum import IntEnum
from hashlib import sha256

from msgspec import Struct

PROTOCOL = 1
KEY_ID_SIZE = 8
KNOCK_KEY_ID = bytes(KEY_ID_SIZE)
"""In place of a key's id, this asks for plain NK."""


class Close(IntEnum):
    """Why the host closed a WebSocket. These travel in the clear, so they prove nothing."""

    MALFORMED = 4000
    UNKNOWN_KEY = 4001
    REPLACED = 4002
    REMOVED = 4003
    FULL = 4004
    TOO_SLOW = 4005
    DECLINED = 4006


class Greeting(Struct, frozen=True):
    """The host's first frame, in the clear. Every later protocol must keep these fields."""

    protocol: int
    key: bytes
    page: str
    """Identifies the build of the page, so that an older one knows to reload."""


def key_id(psk: bytes | None) -> bytes:
    """Tells the host which pre-shared key to try, and tells nobody the key."""
    if psk is None:
        return KNOCK_KEY_ID
    return sha256(b"cardtable/key-id/1" + psk).digest()[:KEY_ID_SIZE]


def prologue(psk: bytes | None) -> bytes:
    return b"cardtable/%d" % PROTOCOL + key_id(psk)


def device_claim(handshake_hash: bytes) -> bytes:
    """What a device signs to prove that it is at this end of this connection."""
    return b"cardtable/device/1" + handshake_hash


def knock_digits(handshake_hash: bytes, client_nonce: bytes, host_nonce: bytes) -> str:
    digest = sha256(b"cardtable/knock/1" + handshake_hash + client_nonce + host_nonce).digest()
    return f"{int.from_bytes(digest[:4], 'big') % 10**6:06}"
