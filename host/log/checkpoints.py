"""Moving the write-ahead log into the database's own file, so that a plain copy of it is whole."""

import asyncio
import sqlite3

from sqlite_utils import Database

IDLE_SECONDS = 2.0


def checkpoint(db: Database) -> bool:
    """False if a reader or the disk held some of it back. Nothing is lost by that."""
    try:
        busy, logged, moved = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    except sqlite3.Error:
        return False
    return not busy and moved == logged


async def checkpoint_when_idle(db: Database) -> None:
    settled = None
    while True:
        changes = db.conn.total_changes
        await asyncio.sleep(IDLE_SECONDS)
        if db.conn.total_changes == changes != settled and checkpoint(db):
            settled = changes
