"""A real host in a process of its own."""

import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from tests.commands import ROOT, run
from tests.forking import Forked

# Not localhost, which browsers count as a secure context: no phone on a LAN gets one.
HOST_NAME = "table.test"
WITHOUT_NUMBA = "import sys; sys.modules['numba'] = None"
"""A patch, for a computer on which numba has no wheel."""
_UNPREPARED = "from host.runtime.bots.pool import BotPool; BotPool.prepare = lambda *_: None"
"""Where Master is not yet compiled, each host would begin it, and none would live to finish."""


class Host:
    """`arguments` go to `cardtable host`, and `patch` is Python that runs before it."""

    def __init__(self, folder, *arguments, pace=0, patch=""):
        self.db = folder / "host.db"
        self.port = 0
        self._arguments = [*arguments, "--pace", pace]
        self._errors = folder / "host.err"
        self.start(patch)

    def start(self, patch=""):
        """After `kill`, this brings the host back on the same port and database."""
        program = f"{patch}\n{_UNPREPARED}\nfrom tools.cli import main\nmain()"
        place = ["--db", self.db, "--listen", "127.0.0.1", "--port", self.port]
        arguments = ["host", *place, "--no-browser", "--json", *self._arguments]
        self._process = self._launch(program, [*map(str, arguments)])
        line = self._process.stdout.readline()
        assert line, f"The host did not start:\n{self.errors}"
        links = json.loads(line) | json.loads(self._process.stdout.readline())
        self.port = urlsplit(links["invite"]).port
        self.address = f"http://{HOST_NAME}:{self.port}/"
        self.invite = self.named(links["invite"])
        self.owner = self.named(links["owner"])

    def _launch(self, program, arguments):
        with self._errors.open("a") as errors:
            command = [sys.executable, "-c", program, *arguments]
            return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=errors)

    def named(self, link):
        """The same link, at the name by which the tests' browser knows the host."""
        return f"{self.address}#{urlsplit(link).fragment}"

    @property
    def errors(self):
        return self._errors.read_text(encoding="utf-8", errors="replace")

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()

    @contextmanager
    def stalled(self):
        """What is sent to the host meanwhile is answered afterwards. Not on Windows."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def logged(self, name):
        """The data of each event of that name."""
        with closing(sqlite3.connect(f"{self.db.as_uri()}?mode=ro", uri=True)) as db:
            rows = db.execute("SELECT data FROM events WHERE name = ?", [name]).fetchall()
        return [json.loads(data) for (data,) in rows]

    def command(self, name, *arguments):
        """Run another `cardtable` command on this host's database."""
        return run(name, "--db", self.db, *arguments)


class QuickHost(Host):
    """Its modules are imported before `patch` runs, and it has the environment of the first one."""

    def _launch(self, program, arguments):
        if sys.platform == "win32":
            return super()._launch(program, arguments)
        return Forked(program, arguments, self._errors)
