"""What every worker process needs: how many there can be, and never to outlive its parent."""

import multiprocessing
import os
import signal
import sys
import threading


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    # Windows can wait on no more than 61 processes.
    return min(os.cpu_count() or 1, 61)


def become_worker(niceness: int = 0) -> None:
    # Ctrl-C is for the parent, which stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
