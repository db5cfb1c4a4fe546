"""Starting a server in a process of its own, and asking the system how large it is."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
import platformdirs

from client.protocol.invite import Invite, read_invite

# -P keeps a `tools` in the working folder from being taken for ours.
PYTHON = (sys.executable, "-P")
CARDTABLE = (*PYTHON, "-m", "tools")


def cache_folder() -> Path:
    return platformdirs.user_cache_path("cardtable", appauthor=False, ensure_exists=True)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """On a real disk: the system's temporary folder may be memory, where a sync costs nothing."""
    with tempfile.TemporaryDirectory(dir=cache_folder()) as folder:
        yield Path(folder)


@contextmanager
def started(command: Sequence[str], folder: Path | None = None) -> Iterator[tuple[int, Any]]:
    """The process's id and its first line, which is JSON."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=folder) as process:
        try:
            line = process.stdout.readline() if process.stdout else b""
            if not line:
                raise click.ClickException("A server under test did not start; see above for why.")
            yield process.pid, json.loads(line)
        finally:
            process.terminate()


@contextmanager
def hosting(*more: str, db: Path | None = None) -> Iterator[tuple[int, Invite]]:
    """A host's process id and its invite. Without `db`, it has a new log that is not kept."""
    with scratch_folder() as folder:
        place = ("--db", str(db or folder / "host.db"), "--listen", "127.0.0.1", "--port", "0")
        command = [*CARDTABLE, "host", *place, "--no-browser", "--json", "--pace", "0", *more]
        with started(command) as (pid, first):
            yield pid, read_invite(first["invite"])


@contextmanager
def cores_apart(pid: int) -> Iterator[None]:
    """Linux tends to run two processes that wake each other on one core, by turns."""
    if sys.platform == "linux":
        ours = os.sched_getaffinity(0)
        os.sched_setaffinity(pid, ours - {max(ours)} or ours)
        os.sched_setaffinity(0, {max(ours)})
    try:
        yield
    finally:
        if sys.platform == "linux":
            os.sched_setaffinity(0, ours)


def memory_mb(pid: int) -> float | None:
    """Resident memory, where the system has `ps` and the process still runs."""
    if not shutil.which("ps"):
        return None
    answer = subprocess.run(["ps", "-o", "rss=", "-p", str(pid)], capture_output=True, text=True)
    return round(int(answer.stdout) * 1024 / 1e6, 1) if answer.stdout.strip() else None
