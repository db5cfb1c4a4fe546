"""Running the real command."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
CARDTABLE = [sys.executable, "-m", "tools"]


def run(*arguments, **settings):
    command = [*CARDTABLE, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", **settings)


def spawn(*arguments, prefix=()):
    command = [*prefix, *CARDTABLE, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=ROOT, encoding="utf-8", **pipes)


def is_one_sentence(error):
    return error.count("\n") == 1 and error.endswith(".\n")
