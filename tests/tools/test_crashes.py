import subprocess
import sys

import pytest

from tests.commands import ROOT

CRASH = """
import asyncio, sys
from client.session import Session
from tools import cli, hosting

def fail(secret):
    raise KeyError(secret)

def fail_in_a_callback_and_then_outright(*_):
    secret = "ace of spades".upper()
    asyncio.get_running_loop().call_soon(fail, secret)
    fail(secret)

async def run(session):
    fail_in_a_callback_and_then_outright()

hosting._announce, Session.run = fail_in_a_callback_and_then_outright, run
cli.main()
"""


@pytest.mark.parametrize(
    "words",
    [
        "host --listen 127.0.0.1 --port 0 --no-browser --db",
        "join 127.0.0.1 --bot casual --keys",
    ],
)
def test_a_crash_says_where_it_happened_and_shows_no_value(words, tmp_path):
    command = [sys.executable, "-c", CRASH, *words.split(), tmp_path / "kept"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert "ACE OF SPADES" not in done.stdout + done.stderr
    assert done.stderr.count("in fail\nPlease report this bug: KeyError.") == 2
    assert done.returncode == 1
