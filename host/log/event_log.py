"""Writing to the log: many tables' events in one durable commit.

`write` resolves only once its work is on disk, and nothing may be shown to anyone before that.
The commit runs on the event loop. Every table waits on the same disk anyway, and the requests
that arrive during one commit make up the next.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import astuple
from sqlite_utils import Database

from client.protocol.chain import head_claim
from client.protocol.refusals import Refusal
from engine.log.codec import encode
from engine.log.rows import Head, Row, event_hash
from engine.log.streams import HOST_STREAM, Kind
from engine.values import Event, Move
from engine.words import Fact
from host.log.database import cause_of
from host.log.rows import read_head
from host.surroundings import Surroundings

T = TypeVar("T")

SALT_SIZE = 16
RETRY_SECONDS = 1.0
_MOST_PASSES = 16


class EventLog:
    def __init__(
        self, db: Database, signing_key: Ed25519PrivateKey, surroundings: Surroundings
    ) -> None:
        self.db = db
        self.trouble: Fact | None = None
        self.on_trouble: Callable[[], None] = lambda: None
        """Called when writing starts to fail, and when it works again."""
        self._signing_key = signing_key
        self._surroundings = surroundings
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        self._appended: list[Row] = []
        self._closed = False

    def write(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        """Run `work` inside the next commit. It must change nothing outside the database."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._gather, 0, _MOST_PASSES)
        done: asyncio.Future[T] = loop.create_future()
        self._waiting.append((work, done))
        return done

    def close(self) -> None:
        self._closed = True

    def _gather(self, gathered: int, passes_left: int) -> None:
        """Put the commit off while each pass of the event loop brings more for it."""
        if passes_left and len(self._waiting) > gathered:
            asyncio.get_running_loop().call_soon(self._gather, len(self._waiting), passes_left - 1)
        else:
            self._flush()

    def _flush(self) -> None:
        batch, self._waiting = self._waiting, []
        outcomes = [] if self._closed else self._outcomes([work for work, _ in batch])
        for index, (_, done) in enumerate(batch):
            if self._closed or done.cancelled():
                done.cancel()
            elif isinstance(outcomes[index], Exception):
                done.set_exception(outcomes[index])
            else:
                done.set_result(outcomes[index])

    def _outcomes(self, works: Sequence[Callable[[], Any]]) -> list[Any]:
        """Each work's result, or the exception that kept it off the disk."""
        try:
            return self.commit(works)
        except sqlite3.OperationalError as error:
            self._note_failure(error)
            return [Refusal.DISK(error=cause_of(error)) for _ in works]
        except Exception as error:
            if len(works) == 1:
                return [error]
            # The fault is one table's, so the others get commits of their own.
            return [self._outcomes([work])[0] for work in works]

    def commit(self, works: Sequence[Callable[[], T]]) -> list[T]:
        # Inside another transaction this would be only a savepoint, and nothing would be on disk.
        if self.db.conn.in_transaction:
            raise RuntimeError("a transaction was left open")
        try:
            with self.db.atomic():
                results = [work() for work in works]
                self._insert_appended()
            return results
        finally:
            self._appended = []

    def _note_failure(self, error: sqlite3.Error) -> None:
        if self.trouble is None:
            self.trouble = Fact("refused-disk", {"error": cause_of(error)})
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._try_again)
            self.on_trouble()

    def _try_again(self) -> None:
        if self._closed:
            return
        # Larger than any move, so that play does not resume on a disk with room for nothing.
        probe = ["probe", self._surroundings.random(1 << 16)]
        try:
            self.commit([lambda: self.db.execute("REPLACE INTO secrets VALUES (?, ?)", probe)])
            self.commit([lambda: self.db.execute("DELETE FROM secrets WHERE name = 'probe'")])
        except sqlite3.Error:
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._try_again)
        else:
            self.trouble = None
            self.on_trouble()

    # What follows is for use inside a commit.

    def append(self, head: Head, events: Sequence[Event], cause: str = "") -> list[Row]:
        """Chain events on after `head`. `cause` says who made the move among them.

        A commit's rows are inserted together, at its end, so a query within it does not see them.
        """
        stream, version, previous = head.stream, head.version, head.hash
        at = self._surroundings.now()
        rows = []
        for event in events:
            version += 1
            salt = self._surroundings.random(SALT_SIZE)
            why = cause if isinstance(event, Move) else ""
            fields = (stream, version, event.name, event.schema, at, why, encode(event))
            previous = event_hash(previous, salt, *fields)
            rows.append(Row(*fields, salt, previous))
        self._appended += rows
        return rows

    def _insert_appended(self) -> None:
        if self._appended:
            rows, self._appended = map(astuple, self._appended), []
            self.db.conn.executemany("INSERT INTO events VALUES (?,?,?,?,?,?,?,?,?)", rows)

    def sign(self, row: Row) -> None:
        signature = self._signing_key.sign(head_claim(row.stream, row.version, row.hash))
        self.db.execute(
            "INSERT INTO signatures VALUES (?,?,?)", [row.stream, row.version, signature]
        )

    def append_to_host(self, event: Event) -> Row:
        self._insert_appended()
        (row,) = self.append(read_head(self.db, HOST_STREAM), [event])
        self.sign(row)
        return row

    def next_match(self) -> int:
        self._insert_appended()
        query = "SELECT max(stream) FROM events WHERE stream < ?"
        last: int = self.db.execute(query, [Kind.MATCH.streams.stop]).fetchone()[0]
        return last + 1
