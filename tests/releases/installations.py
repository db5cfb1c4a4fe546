"""Today's code and each release, as installed programs."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from platformdirs import user_cache_path

from tests.commands import ROOT

RELEASES = [
    "80072e3f2406caca91fa7c0d9024a3474ff21a12",
    "bf760ad34793b6e9a555ce9976938ccf559c065c",
]

PROGRAMS = Path(__file__).parent / "programs"
CACHE = user_cache_path("cardtable") / "releases" / sys.implementation.cache_tag


@dataclass(frozen=True)
class Installation:
    venv: Path

    @contextmanager
    def started(self, program, *arguments, errors=subprocess.STDOUT):
        """Start the venv's `cardtable` or `python`, and kill it on leaving."""
        scripts = self.venv / ("Scripts" if os.name == "nt" else "bin")
        # Neither the search path nor the working folder may lead a release to today's code.
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        with subprocess.Popen(
            [scripts / program, *map(str, arguments)],
            cwd=self.venv,
            env=environment | {"PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def output(self, program, *arguments):
        """What it prints. It must succeed, and print no error."""
        with self.started(program, *arguments, errors=subprocess.PIPE) as process:
            printed, errors = process.communicate()
        assert (process.returncode, errors) == (0, ""), printed + errors
        return printed

    def json(self, program, *arguments):
        return json.loads(self.output(program, *arguments))

    @contextmanager
    def hosting(self, db, *arguments, port=0):
        """Gives the invite. On leaving, the host is killed without warning."""
        place = ["--db", db, "--listen", "127.0.0.1", "--port", port]
        manner = ["--no-browser", "--json", "--pace", 0, "--rate", 100_000]
        with self.started("cardtable", "host", *place, *manner, *arguments, errors=None) as host:
            yield json.loads(host.stdout.readline())["invite"]


TODAY = Installation(Path(sys.prefix))


def installed(commit):
    """That commit of this repository, in a venv that is kept for later runs."""
    if not (shutil.which("git") and _git("cat-file", "-e", commit).returncode == 0):
        pytest.skip(f"Release {commit[:7]} is not in this copy's git history; use a full clone.")
    venv = CACHE / commit
    if not venv.exists():
        _install(commit, venv)
    return Installation(venv)


def _git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True)


def _install(commit, venv):
    if not shutil.which("uv"):
        pytest.skip("Installing a release needs uv on the PATH.")
    CACHE.mkdir(parents=True, exist_ok=True)
    # It is moved into place only when whole, so an interrupted install is never taken for one.
    with TemporaryDirectory(dir=CACHE) as work:
        source, made = Path(work, "source"), Path(work, "venv")
        with tarfile.open(fileobj=io.BytesIO(_git("archive", commit).stdout)) as archive:
            archive.extraction_filter = getattr(tarfile, "data_filter", None)
            archive.extractall(source)
        for step in (
            ["venv", "--relocatable", "--python", sys.executable, made],
            ["pip", "install", "--python", made, source],
        ):
            subprocess.run(["uv", "--quiet", *step], check=True)
        if not venv.exists():
            made.rename(venv)
