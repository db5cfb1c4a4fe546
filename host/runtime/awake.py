"""Keeping the computer from sleeping while a match is being played, where the system allows."""

import shutil
import subprocess
import sys
from contextlib import suppress

# Each holds sleep off while `cat` runs, and `cat` ends when the host does, however it does.
_INHIBITORS = (
    ("caffeinate", "-i"),
    ("systemd-inhibit", "--what=idle:sleep", "--who=cardtable", "--why=A match is being played"),
)
_ES_CONTINUOUS = 0x80000000
_ES_SYSTEM_REQUIRED = 0x1


class StayAwake:
    def __init__(self) -> None:
        self._wanted = False
        self._holder: subprocess.Popen[bytes] | None = None

    def set(self, wanted: bool) -> None:
        if wanted == self._wanted:
            return
        self._wanted = wanted
        if sys.platform == "win32":
            import ctypes

            state = _ES_CONTINUOUS | (_ES_SYSTEM_REQUIRED if wanted else 0)
            ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(state))
        elif wanted:
            self._hold()
        elif self._holder:
            with suppress(subprocess.TimeoutExpired):
                self._holder.communicate(timeout=0.1)
            self._holder = None

    def _hold(self) -> None:
        if command := next((command for command in _INHIBITORS if shutil.which(command[0])), None):
            with suppress(OSError):
                self._holder = subprocess.Popen(
                    [*command, "cat"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    # With no terminal, systemd-inhibit has nowhere to ask for a password. Its
                    # --no-ask-password is an error before version 257.
                    start_new_session=True,
                )
