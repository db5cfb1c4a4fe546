"""The invite: a host's address, a pre-shared key, and the fingerprint of the host's key."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256

from msgspec import Struct

_LINK = re.compile(
    r"(?i:http://)?(?P<address>(?:[\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(?::(?P<port>\d{1,5}))?)"
    r"/?(?:#(?P<secret>[\w-]*))?",
    re.ASCII,
)


class InviteError(ValueError):
    pass


def fingerprint(host_key: bytes) -> bytes:
    return sha256(host_key).digest()[:16]


class Invite(Struct, frozen=True):
    """With neither key nor fingerprint it is a bare address, at which one can only knock."""

    address: str
    """`ADDR:PORT`"""
    psk: bytes | None = None
    fingerprint: bytes | None = None

    def __repr__(self) -> str:
        return f"Invite({self.address!r})"

    @property
    def link(self) -> str:
        if self.psk is None or self.fingerprint is None:
            return f"http://{self.address}/"
        return f"http://{self.address}/#{urlsafe_b64encode(self.psk + self.fingerprint).decode()}"


def read_invite(text: str) -> Invite:
    """Read a link as it arrives from a chat or a wrapped terminal line. Raises InviteError."""
    found = _LINK.fullmatch("".join(text.split()).strip("<>\"'.,"))
    if not found or not 0 < int(found["port"] or 80) < 65536:
        raise InviteError("That is not an invite; it should look like http://192.168.1.5:8421/#…")
    if not found["secret"]:
        return Invite(found["address"])
    if len(found["secret"]) != 64:
        raise InviteError("The invite is cut short or has extra characters; copy it again.")
    secret = urlsafe_b64decode(found["secret"])
    return Invite(found["address"], secret[:32], secret[32:])
