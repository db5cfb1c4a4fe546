"""Turning whatever would end the host's process into a request to stop."""

import asyncio
import signal
import sys
import time
from contextlib import suppress

# Those that end a process, less the ones for a fault of its own, from which it cannot go on.
_ENDING = (
    *("SIGHUP", "SIGQUIT", "SIGABRT", "SIGTRAP", "SIGSYS", "SIGUSR1", "SIGUSR2", "SIGBREAK"),
    *("SIGALRM", "SIGVTALRM", "SIGPROF", "SIGXCPU", "SIGPOLL", "SIGPWR", "SIGSTKFLT", "SIGEMT"),
)
_CTRL_CLOSE_EVENT = 2
_WINDOWS_PATIENCE_SECONDS = 5
_console_handlers: list[object] = []
"""Windows holds only their addresses."""


def stop_request() -> asyncio.Event:
    """The handlers stay for good, so that a second signal cannot cut the stopping short."""
    loop, request = asyncio.get_running_loop(), asyncio.Event()

    def stop(*_: object) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(request.set)

    # One that is ignored, as SIGHUP is under nohup, stays ignored.
    unclaimed = [number for number in _ending() if signal.getsignal(number) == signal.SIG_DFL]
    for number in (signal.SIGINT, signal.SIGTERM, *unclaimed):
        signal.signal(number, stop)

    if sys.platform == "win32":
        import ctypes

        def on_console_event(event: int) -> bool:
            """Closing the window is no signal, and ends the process as soon as this returns."""
            if event >= _CTRL_CLOSE_EVENT:
                stop()
                time.sleep(_WINDOWS_PATIENCE_SECONDS)
            return False

        _console_handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_console_handlers[-1], True)
    return request


def _ending() -> list[int]:
    numbers: list[int] = [getattr(signal, name) for name in _ENDING if hasattr(signal, name)]
    if sys.platform == "linux":
        numbers += range(signal.SIGRTMIN, signal.SIGRTMAX + 1)
    return numbers
