"""Events as they are stored, hashed and chained."""

from hashlib import sha256

from msgspec import Struct

from engine.log.streams import describe

GENESIS = bytes(32)
"""The hash before a stream's first event."""


class Damaged(Exception):
    def __init__(self, stream: int, version: int, what: str) -> None:
        super().__init__(stream, version, what)
        self.stream = stream
        self.version = version
        self.what = what
        self._sentence = f"{describe(stream)}, event {version}: {what}."

    def __str__(self) -> str:
        return self._sentence


class Row(Struct, frozen=True):
    stream: int
    version: int
    name: str
    schema: int
    at: int
    cause: str
    """Of a move: a person's token, or the bot that made it. See `engine.match.causes`."""
    data: str
    salt: bytes
    hash: bytes

    @property
    def head(self) -> "Head":
        return Head(self.stream, self.version, self.hash, self.at)


class Head(Struct, frozen=True):
    stream: int
    version: int = 0
    hash: bytes = GENESIS
    at: int = 0


def event_hash(
    previous: bytes,
    salt: bytes,
    stream: int,
    version: int,
    name: str,
    schema: int,
    at: int,
    cause: str,
    data: str,
) -> bytes:
    text = f"{stream}|{version}|{name}|{schema}|{at}|{cause}|{data}"
    return sha256(previous + salt + text.encode()).digest()
