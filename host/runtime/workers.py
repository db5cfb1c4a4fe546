"""Worker processes: how many there can be, how they give way, and never to outlive their parent."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

LAST_IN_LINE = 19
"""The niceness of work that is to have only the time that nothing else wants."""


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    # Windows can wait on no more than 61 processes.
    return min(os.cpu_count() or 1, 61)


def become_worker(niceness: int = 0) -> None:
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


class Workers:
    """Up to `count` processes. One is started only when a job finds the others busy."""

    def __init__(self, count: int, niceness: int, patience: float = 120) -> None:
        self._count = count
        self._niceness = niceness
        self._patience = patience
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
            async with asyncio.timeout(self._patience):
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
