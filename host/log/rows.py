"""Events as the database holds them, and reading them back with their hashes checked."""

import sqlite3
from collections.abc import Iterator

from sqlite_utils import Database

from engine.log.rows import GENESIS, Damaged, Head, Row, event_hash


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
