"""Copying the database while the host runs. It happens in a thread, so that no table waits."""

import asyncio
import logging
import threading
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from client.protocol.refusals import Refusal
from engine.words import Fact, worded
from host.log.copies import check_room, make_copy, unused_name, why_not_copied
from host.log.database import Database, DatabaseError, copy, path_of, reading
from host.surroundings import Surroundings

logger = logging.getLogger("cardtable")

FIRST_SECONDS = 2.0
EVERY_SECONDS = 600.0
LAST_SECONDS = 3.0
"""How long a host that stops waits for its last copy. Windows allows it five in all."""
BACKUPS = "cardtable-backups"


class _NotCopied(Exception):
    def __init__(self, why: Fact) -> None:
        super().__init__(why)
        self.why = why


class Copier:
    def __init__(self, db: Database, surroundings: Surroundings) -> None:
        self.backups_in: Path | None = None
        """Where the folder for the owner's backups is, if not beside the database."""
        self._db = db
        self._path = path_of(db)
        self._surroundings = surroundings
        self._copied: int | None = None
        """The database's count of changes, as of the last copy."""
        self.warning: Fact | None = None
        """Why no automatic copy is being made, for the owners' screens."""
        self.on_warning: Callable[[], None] = lambda: None
        self._one_at_a_time = threading.Lock()
        self._giving_up = threading.Event()

    async def copy_at_the_end(self) -> None:
        last = asyncio.create_task(self.copy_if_changed())
        await asyncio.wait([last], timeout=LAST_SECONDS)
        self._giving_up.set()
        await last

    async def copy_now_and_then(self) -> None:
        await asyncio.sleep(FIRST_SECONDS)
        while True:
            await self.copy_if_changed()
            await asyncio.sleep(EVERY_SECONDS)

    async def copy_if_changed(self) -> None:
        if (changes := self._db.conn.total_changes) == self._copied:
            return
        try:
            await self._copy(for_the_owner=False)
            self._copied, warning = changes, None
        except _NotCopied as failure:
            warning = Fact("host-no-copy", {"why": failure.why})
        if warning != self.warning and not self._giving_up.is_set():
            self.warning = warning
            self.on_warning()
            if warning:
                logger.warning("%s", worded(warning))

    async def back_up(self) -> Path:
        """A copy for the owner to take away, which the host never deletes."""
        try:
            return await self._copy(for_the_owner=True)
        except _NotCopied as failure:
            raise Refusal.NO_BACKUP(why=failure.why) from None

    async def _copy(self, *, for_the_owner: bool) -> Path:
        if self._path is None:
            raise _NotCopied(Fact("host-copy-no-file"))
        return await asyncio.to_thread(self._make, self._path, for_the_owner)

    def _make(self, path: Path, for_the_owner: bool) -> Path:
        now = datetime.fromtimestamp(self._surroundings.now() / 1000)
        try:
            with self._one_at_a_time:
                # So the newest automatic copy is never older than the owner's.
                made = make_copy(path, now, self._giving_up.is_set)
                return self._hand_over(made, path, now) if for_the_owner else made
        except (DatabaseError, OSError) as error:
            raise _NotCopied(why_not_copied(error, path)) from None

    def _hand_over(self, made: Path, path: Path, now: datetime) -> Path:
        folder = (self.backups_in or path.parent) / BACKUPS
        folder.mkdir(mode=0o700, exist_ok=True)
        check_room(made, folder)
        target = unused_name(f"{folder / path.stem}-", now)
        with reading(made) as db:
            copy(db, target, self._giving_up.is_set)
        return target
