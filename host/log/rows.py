"""Events as the database holds them, and reading them back with their hashes checked."""

import sqlite3
from collections.abc import Iterator

from msgspec import Struct
from sqlite_utils import Database

from client.protocol.chain import GENESIS, event_hash
from host.log.streams import describe


class Damaged(Exception):
    def __init__(self, stream: int, version: int, what: str) -> None:
        super().__init__(stream, version, what)
        self.stream = stream
        self.version = version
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
    """The token of the request behind a person's move, and otherwise empty."""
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


def read_stream(db: Database, stream: int) -> Iterator[Row]:
    """A stream's rows in order. Raises Damaged at the first that breaks the chain."""
    previous, version = GENESIS, 1
    try:
        for row in db.execute("SELECT * FROM events WHERE stream = ? ORDER BY version", [stream]):
            if row[1] != version:
                raise Damaged(stream, version, "it is missing or out of place")
            if event_hash(previous, row[7], *row[:7]) != row[8]:
                raise Damaged(stream, version, "its hash does not match its contents")
            yield Row(*row)
            previous, version = row[8], version + 1
    except (sqlite3.DatabaseError, TypeError):
        # Text that is not UTF-8, a salt that is not bytes, or a page of the file that is torn.
        raise Damaged(stream, version, "it cannot be read") from None


def read_head(db: Database, stream: int) -> Head:
    query = "SELECT version, hash, at FROM events WHERE stream = ? ORDER BY version DESC LIMIT 1"
    return Head(stream, *db.execute(query, [stream]).fetchone() or ())


def read_signature(db: Database, signed: Row) -> bytes | None:
    query = "SELECT CAST(signature AS BLOB) FROM signatures WHERE stream = ? AND version = ?"
    row = db.execute(query, [signed.stream, signed.version]).fetchone()
    return row[0] if row else None
