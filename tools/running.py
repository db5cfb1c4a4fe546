"""Running a process that serves many sockets: the host, and the benchmark's ends."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from host.limits import Limits

T = TypeVar("T")


def run_serving(main: Coroutine[Any, Any, T]) -> T:
    # A move makes hundreds of short-lived values and no cycles, so collecting often finds nothing.
    gc.set_threshold(50_000)
    # A full collection would go over every imported class, while every table waits.
    gc.freeze()
    # While a thread reads a long match, the event loop waits this long for each turn to run.
    sys.setswitchinterval(0.0005)
    if sys.platform == "win32":
        return asyncio.run(main)
    else:  # noqa: RET505 - mypy skips only a branch
        import uvloop

        _allow_open_files(2 * Limits().connections)
        return uvloop.run(main)


def _allow_open_files(wanted: int) -> None:
    """A process usually starts with leave to open far fewer sockets than the host's limit."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        ceiling = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < ceiling:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, hard))
