"""What every part of a running host shares."""

import asyncio
import logging
import traceback
from collections.abc import Coroutine
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from client.protocol.replies import Refused
from host.keys import Keys
from host.limits import Limits, Waits
from host.log.event_log import EventLog
from host.log.events import HOST_STREAM, Founded
from host.log.projections import rebuild
from host.log.rows import read_head
from host.people import People
from host.surroundings import Surroundings
from host.thinking import Thinkers
from migrations import projections

logger = logging.getLogger("cardtable")


def report_bug(error: BaseException) -> None:
    """Log where it happened and not what it says, which could hold a hand or a key."""
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    trail = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    logger.error("Please report this bug: %s at %s.", type(error).__name__, trail)


class Services:
    def __init__(
        self,
        db: Database,
        limits: Limits | None = None,
        waits: Waits | None = None,
        around: Surroundings | None = None,
        thinkers: Thinkers | None = None,
    ) -> None:
        self.db = db
        self.limits = limits or Limits()
        self.waits = waits or Waits()
        self.around = around or Surroundings()
        self.thinkers = thinkers or Thinkers()
        self.keys = Keys(db, self.around)
        self.log = EventLog(db, self.keys.signing, self.around)
        if not read_head(db, HOST_STREAM).version:
            self.log.commit([lambda: self.log.append_to_host(Founded(self.keys.signing_public))])
        if not projections.are_present(db):
            for damage in rebuild(db):
                logger.warning("%s It is set aside.", damage)
        self.people = People(db)
        self._tasks: dict[asyncio.Task[Any], None] = {}
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, object]) -> "asyncio.Task[object]":
        """Run in the background. A refusal ends it quietly: the table moved on, or will retry."""
        task = asyncio.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._finished)
        if self._closed:
            task.cancel()
        return task

    def _finished(self, task: "asyncio.Task[Any]") -> None:
        del self._tasks[task]
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refused):
            report_bug(error)

    def close(self) -> None:
        self._closed = True
        self.log.close()
        self.thinkers.close()
        for task in self._tasks:
            task.cancel()
