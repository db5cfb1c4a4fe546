"""Reading the past away from the event loop, since a history can be of any length."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from sqlite_utils import Database

from client.protocol.refusals import Refusal
from host.log.database import connect_to_read, path_of

T = TypeVar("T")


class Reader:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._path = path_of(db)

    async def read(self, question: Callable[[Database], T]) -> T:
        """Answer in a thread, from a snapshot of the database."""
        if self._path is None:
            # No other connection can open a database that is in memory.
            return question(self._db)
        return await asyncio.to_thread(_answer, self._path, question)


def _answer(path: Path, question: Callable[[Database], T]) -> T:
    try:
        with closing(connect_to_read(path)) as db:
            db.execute("BEGIN")
            return question(db)
    except sqlite3.OperationalError:
        raise Refusal.UNREADABLE() from None
