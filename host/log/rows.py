"""Events as the database holds them, and reading them back with their hashes checked."""

from collections.abc import Iterator

from msgspec import Struct
from sqlite_utils import Database

from client.protocol.chain import GENESIS, event_hash


class Damaged(Exception):
    def __init__(self, stream: int, version: int, what: str) -> None:
        where = f"Match {stream}" if stream else "The host's own stream"
        super().__init__(f"{where}, event {version}: {what}.")
        self.stream = stream
        self.version = version
        self.what = what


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


class Head(Struct, frozen=True):
    stream: int
    version: int = 0
    hash: bytes = GENESIS


_COLUMN_TYPES = (int, int, str, int, int, str, str, bytes, bytes)


def read_stream(db: Database, stream: int) -> Iterator[Row]:
    """A stream's rows in order. Raises Damaged at the first that breaks the chain."""
    previous = GENESIS
    rows = db.execute("SELECT * FROM events WHERE stream = ? ORDER BY version", [stream])
    for version, row in enumerate(rows, 1):
        if row[1] != version:
            raise Damaged(stream, version, "it is missing or out of place")
        whole = tuple(map(type, row)) == _COLUMN_TYPES
        if not whole or event_hash(previous, row[7], *row[:7]) != row[8]:
            raise Damaged(stream, version, "its hash does not match its contents")
        previous = row[8]
        yield Row(*row)


def read_head(db: Database, stream: int) -> Head:
    query = "SELECT version, hash FROM events WHERE stream = ? ORDER BY version DESC LIMIT 1"
    return Head(stream, *db.execute(query, [stream]).fetchone() or ())


def read_signature(db: Database, stream: int, version: int) -> bytes | None:
    query = "SELECT CAST(signature AS BLOB) FROM signatures WHERE stream = ? AND version = ?"
    row = db.execute(query, [stream, version]).fetchone()
    return row[0] if row else None
