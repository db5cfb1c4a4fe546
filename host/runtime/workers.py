"""Worker processes, which start when needed, give way, and never outlive their parent.

Pebble and loky can stop a busy worker too, but they start all of a pool's workers at once.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from itertools import takewhile
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.synchronize import Event

T = TypeVar("T")

LAST_IN_LINE = 19
"""The niceness of work that is to have only the time that nothing else wants."""

_called_off: "Event"


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    # Windows can wait on no more than 61 processes.
    return min(os.cpu_count() or 1, 61)


def _become_worker(niceness: int, called_off: "Event | None") -> None:
    global _called_off
    if called_off:
        _called_off = called_off
    # Ctrl-C is for the parent, which stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if niceness:
        _give_way(niceness)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _give_way(niceness: int) -> None:
    if sys.platform == "win32":
        import ctypes
        from subprocess import BELOW_NORMAL_PRIORITY_CLASS, IDLE_PRIORITY_CLASS

        this_process = ctypes.c_void_p(-1)
        priority = IDLE_PRIORITY_CLASS if niceness == LAST_IN_LINE else BELOW_NORMAL_PRIORITY_CLASS
        ctypes.windll.kernel32.SetPriorityClass(this_process, priority)
    else:
        os.nice(niceness)


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _until_called_off(function: Callable[[Any], Iterable[T]], job: Any) -> list[T]:
    if _called_off.is_set():
        return []
    return list(takewhile(lambda _: not _called_off.is_set(), function(job)))


class _Spawner(SpawnContext):
    """Keeps the processes that it makes, since before 3.14 Python's pool cannot stop a busy one."""

    def __init__(self) -> None:
        self.made: list[SpawnProcess] = []

    def Process(self, **arguments: Any) -> SpawnProcess:  # type: ignore[override]
        self.made.append(SpawnProcess(**arguments))
        return self.made[-1]


class Workers:
    """Up to `count` processes. One is started only when a job finds the others busy."""

    def __init__(self, count: int, niceness: int = 0, patience: float = 120) -> None:
        self._count = count
        self._niceness = niceness
        self._patience = patience
        self._spawner = _Spawner()
        self._pool: ProcessPoolExecutor | None = None

    def _new_pool(self, called_off: "Event | None" = None) -> ProcessPoolExecutor:
        setup = (self._niceness, called_off)
        return ProcessPoolExecutor(self._count, self._spawner, _become_worker, setup)

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        """Raises BrokenExecutor if the worker cannot start, dies or hangs.

        The next call gets a new one.
        """
        pool = None
        try:
            pool = self._pool = self._pool or self._new_pool()
            async with asyncio.timeout(self._patience):
                return await asyncio.wrap_future(pool.submit(function, *arguments))
        except (BrokenExecutor, OSError) as error:
            if pool is self._pool:
                self.close()
            raise BrokenExecutor from error

    def chain(self, function: Callable[[Any], Iterable[T]], jobs: Iterable[Any]) -> Iterator[T]:
        """All that `function` yields for each job, in order. Jobs are taken only a few ahead.

        If the caller stops early, each worker stops at its next yield. It is not killed, since
        that could leave the pool waiting for ever for the rest of a long result.
        """
        called_off = self._spawner.Event()
        pool = self._new_pool(called_off)
        waiting: deque[Future[list[T]]] = deque()
        try:
            for job in jobs:
                waiting.append(pool.submit(_until_called_off, function, job))
                if len(waiting) > 4 * self._count:
                    yield from waiting.popleft().result()
            for future in waiting:
                yield from future.result()
        finally:
            called_off.set()
            pool.shutdown(cancel_futures=True)

    def close(self) -> None:
        while self._spawner.made:
            # One that could not be started has no process id.
            if (process := self._spawner.made.pop()).pid:
                process.kill()
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None
