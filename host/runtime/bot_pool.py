"""Where bots think, which is never on the event loop.

Searching bots and reviews each have worker processes of their own, started when first needed.
"""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any, TypeVar

from client.protocol.refusals import Refusal
from engine.bots import roster
from engine.bots.advice import Advice, Mistake, Worth
from engine.values import View
from host.runtime.workers import become_worker, cores

T = TypeVar("T")

logger = logging.getLogger("cardtable")

# Long enough for a worker to compile its kernel on a slow machine.
_PATIENCE_SECONDS = 120


def check_level(level: str) -> None:
    if why := roster.why_missing(level):
        raise Refusal.NO_LEVEL(why=why)


class _Workers:
    def __init__(self, count: int, niceness: int) -> None:
        self._count = count
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        """Raises BrokenExecutor if the worker cannot start, dies or hangs.

        The next call gets a new one.
        """
        pool = None
        try:
            pool = self._pool = self._pool or ProcessPoolExecutor(
                self._count, multiprocessing.get_context("spawn"), become_worker, (self._niceness,)
            )
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await asyncio.wrap_future(pool.submit(function, *arguments))
        except (BrokenExecutor, OSError) as error:
            if pool is self._pool:
                self.close()
            raise BrokenExecutor from error

    def close(self) -> None:
        if self._pool:
            # Python has no public way to stop a busy worker before 3.14.
            for process in list((self._pool._processes or {}).values()):
                process.kill()
            self._pool.shutdown(wait=False)
            self._pool = None


class BotPool:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "thinking")
        self._searchers = _Workers(min(4, max(1, cores() - 1)), niceness=5)
        self._reviewer = _Workers(1, niceness=19)

    async def choose(self, view: View, level: str, seed: int) -> Advice:
        # A match that was stored elsewhere may have a seat at a level that is missing here.
        if roster.why_missing(level):
            level = "sharp"
        if level in roster.SEARCHING:
            try:
                return await self._searchers.run(roster.choose, view, level, seed)
            except Exception as error:
                logger.warning("Master's worker failed (%s), so Sharp moved.", type(error).__name__)
                level = "sharp"
        return await asyncio.wrap_future(self._thread.submit(roster.choose, view, level, seed))

    async def value_hand(self, view: View) -> tuple[Worth, ...]:
        return await asyncio.wrap_future(self._thread.submit(roster.value_hand, view))

    async def warm_up(self, game: str) -> None:
        if why := roster.why_missing("master"):
            logger.warning("Sharp plays Master's seats. %s", why)
            return
        try:
            await self._searchers.run(roster.warm_up, game)
        except BrokenExecutor:
            logger.warning("Master's worker stopped while it was getting ready.")

    async def assess(self, view: View, move: str, seed: int) -> Mistake | None:
        return await self._reviewer.run(roster.assess, view, move, seed)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._searchers.close()
        self._reviewer.close()
