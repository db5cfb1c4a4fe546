"""What the runners of tables and of nights share: one lock, and one timer for what is due.

A runner's state changes only in `_run`, with the lock held, and only after the log has the events.
So it is always what a replay of the log would give, and no screen is ever ahead of the disk.
Whatever it does by itself follows from that state, and so is taken up again after a restart.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable
from math import inf

from client.protocol.replies import Refused
from host.domain.commands import Command, Order
from host.runtime.background import Background

CLOCK_TICK = 0.02
_RETRY_SECONDS = 1.0


class Runner(ABC):
    background: Background

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._wakes_at = inf
        self._working = False

    @abstractmethod
    async def _run(self, by: str | None, command: Command, by_owner: bool) -> bool: ...

    @abstractmethod
    def _next_due(self) -> tuple[float, Order] | None:
        """With the time at which it is due, on the event loop's clock."""

    def _errand(self, order: Order) -> Awaitable[object] | None:
        """For an order that takes more than its own events. It is done without the lock."""
        return None

    async def submit(self, by: str | None, command: Command, by_owner: bool = False) -> bool:
        """Whether it changed anything. Raises Refused."""
        async with self._lock:
            return await self._run(by, command, by_owner)

    async def catch_up(self) -> None:
        """Do all that is due, deciding afresh each time, so that nothing acts on an old state."""
        if self._working:
            return
        self._working = True
        try:
            while await self._do_one():
                pass
        except Refused:
            self._wake_by(self._loop.time() + _RETRY_SECONDS)
        finally:
            self._working = False

    async def _do_one(self) -> bool:
        async with self._lock:
            when, order = self._next_due() or (inf, Order())
            if when > self._loop.time() + CLOCK_TICK:
                self._wake_by(when)
                return False
            if (errand := self._errand(order)) is None:
                return await self._run(None, order, False)
        await errand
        return True

    def _wake_by(self, when: float) -> None:
        """See that the timer fires no later than this."""
        if when < self._wakes_at:
            self._stop_timer()
            self._wakes_at, self._timer = when, self._loop.call_at(when, self._wake)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._wakes_at, self._timer = inf, None

    def _wake(self) -> None:
        self._stop_timer()
        self.background.spawn(self.catch_up())
