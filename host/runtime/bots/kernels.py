"""Getting Master ready: compiling each game's search kernel into numba's cache, in the background.

Asking numba whether a kernel is cached takes a process of its own and a second or two. So whoever
compiles one leaves a stamp beside it, and a host that finds the stamp starts nothing.
"""

import asyncio
import logging
import os
import platform
import sys
from contextlib import closing, suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

import engine
from engine.bots import roster
from host.runtime.workers import Workers, cores

logger = logging.getLogger("cardtable")

_ENGINE = Path(engine.__file__).parent
_PATIENCE_SECONDS = 3600


def _stamp(game: str) -> Path:
    """Where numba keeps the kernel, so that whatever clears the one clears the other."""
    folder = os.environ.get("NUMBA_CACHE_DIR") or _ENGINE / "bots" / game / "search/__pycache__"
    return Path(folder, f"{game}.{sys.implementation.cache_tag}.compiled")


def _fingerprint() -> bytes:
    """Of all that makes numba compile afresh: the sources, numba itself, and the computer."""
    numba = find_spec("numba")
    assert numba and numba.origin
    files = [Path(numba.origin), *sorted(_ENGINE.rglob("*.py"))]
    changed = [(str(file), file.stat().st_mtime_ns) for file in files]
    return sha256(repr((sys.version, platform.node(), changed)).encode()).digest()


def is_compiled(game: str) -> bool:
    try:
        return _stamp(game).read_bytes() == _fingerprint()
    except OSError:
        return False


def compile_kernel(game: str) -> None:
    fingerprint = _fingerprint()
    roster.warm_up(game)
    # With no stamp, the next host only has to load the kernel to find that it is there.
    with suppress(OSError):
        _stamp(game).write_bytes(fingerprint)


class Kernels:
    """Asking about a game sets its kernel compiling, unless it is compiled already."""

    def __init__(self) -> None:
        self._ready: set[str] = set()
        self._compiling: dict[str, asyncio.Task[None]] = {}
        self._spare_cores = asyncio.Semaphore(max(1, cores() - 1))

    def is_ready(self, game: str) -> bool:
        if game not in self._ready and game not in self._compiling:
            if is_compiled(game):
                self._ready.add(game)
            else:
                self._compiling[game] = asyncio.create_task(self._compile(game))
                self._compiling[game].add_done_callback(_report_failure)
        return game in self._ready

    async def wait_for(self, game: str) -> None:
        """Raises BrokenExecutor. Only this tries again after a failure, so that moves do not."""
        if game in self._compiling and self._compiling[game].done():
            del self._compiling[game]
        if not self.is_ready(game):
            await asyncio.shield(self._compiling[game])

    async def _compile(self, game: str) -> None:
        async with self._spare_cores:
            with closing(Workers(1, niceness=10, patience=_PATIENCE_SECONDS)) as compiler:
                await compiler.run(compile_kernel, game)
        self._ready.add(game)

    def close(self) -> None:
        for task in self._compiling.values():
            task.cancel()


def _report_failure(task: "asyncio.Task[None]") -> None:
    if not task.cancelled() and (error := task.exception()):
        logger.warning("Master could not get ready (%s), so Sharp plays.", type(error).__name__)
