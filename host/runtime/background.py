"""Work that goes on beside the requests, and what is said when anything fails unexpectedly."""

import asyncio
import logging
import traceback
from collections.abc import Coroutine
from pathlib import Path
from typing import Any

from client.protocol.replies import Refused

logger = logging.getLogger("cardtable")


def report_bug(error: BaseException) -> None:
    """Log where it happened and not what it says, which could hold a hand or a key."""
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    trail = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    logger.error("Please report this bug: %s at %s.", type(error).__name__, trail)


class Background:
    def __init__(self) -> None:
        self._tasks: dict[asyncio.Task[Any], None] = {}
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, object]) -> "asyncio.Task[object]":
        """A refusal ends it quietly: the table has moved on, or will try again."""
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
        for task in self._tasks:
            task.cancel()
