"""A host that runs unattended: how it stops, what its file holds, and how it is asked for links."""

import configparser
import json
import os
import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from client.protocol import requests as ask
from client.protocol.invite import read_invite
from tests.club import Guest
from tests.commands import CARDTABLE, ROOT, is_one_sentence, run
from tests.host_process import Host
from tools.cli import cardtable

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")
HERE = ("--listen", "127.0.0.1", "--port", "0", "--no-browser")
UNIT = ROOT / "docs" / "cardtable.service"


def events_in(db):
    with closing(sqlite3.connect(db)) as opened:
        return opened.execute("SELECT count(*) FROM events").fetchone()[0]


def copy_has_the_evening(db):
    """Whether the one file, copied as a person would, holds every event."""
    copy = shutil.copy(db, db.with_name("copy.db"))
    try:
        return events_in(copy) == events_in(db) > 1
    except sqlite3.DatabaseError:
        return False


@pytest.fixture
def host(tmp_path):
    started = Host(tmp_path, "--game", "spades")
    yield started
    started.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="It asks Linux which signals are caught")
def test_every_signal_that_would_end_the_host_is_caught_unless_it_is_a_fault(host):
    status = Path(f"/proc/{host._process.pid}/status").read_text().splitlines()
    masks = [int(line.split()[1], 16) for line in status if line[:6] in ("SigCgt", "SigIgn")]
    untouched = {n for n in signal.valid_signals() if not sum(masks) >> n - 1 & 1}
    harmless = {"CHLD", "CONT", "URG", "WINCH", "TSTP", "TTIN", "TTOU"}
    beyond_help = {"KILL", "STOP", "SEGV", "BUS", "ILL", "FPE"}
    assert untouched <= {getattr(signal, f"SIG{name}") for name in harmless | beyond_help}


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGQUIT"])
def test_a_signal_stops_the_host_with_all_in_one_file_though_a_reader_has_it_open(host, name):
    with closing(sqlite3.connect(host.db)) as reader:
        reader.execute("SELECT 1 FROM events").fetchall()
        host._process.send_signal(getattr(signal, name))
        assert (host._process.wait(), host.errors) == (0, "")
        assert copy_has_the_evening(host.db)


@posix_only
def test_closing_the_terminal_stops_the_host_cleanly(tmp_path):
    db, (window, terminal) = tmp_path / "t.db", os.openpty()
    program = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
    command = [sys.executable, "-c", program, *CARDTABLE, "host", "--db", db, "--game", "spades"]
    with subprocess.Popen([*command, *HERE], cwd=ROOT, stdin=terminal) as host:
        try:
            os.close(terminal)
            with os.fdopen(window, "rb") as screen:
                assert any(b"Ctrl-C" in line for line in screen)
            assert host.wait(60) == 0
        finally:
            host.kill()
    assert not list(tmp_path.glob("*-wal")) and copy_has_the_evening(db)


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has console events")
def test_closing_a_windows_console_stops_the_host_cleanly(tmp_path):
    # As Windows does it: the handler gets a thread, and the process ends when that returns.
    close_window = """
import os, threading
from tools import hosting, stopping
def close(): stopping._console_handlers[-1](2); os._exit(9)
def announce(*given, real=hosting._announce):
    real(*given); threading.Thread(target=close, daemon=True).start()
hosting._announce = announce"""
    host = Host(tmp_path, "--game", "spades", patch=close_window)
    assert (host._process.wait(), host.errors) == (0, "")
    host.kill()
    assert not list(tmp_path.glob("*-wal")) and copy_has_the_evening(host.db)


@posix_only
def test_a_host_under_nohup_goes_on_ignoring_a_hangup(tmp_path):
    host = Host(tmp_path, patch="import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)")
    try:
        host._process.send_signal(signal.SIGHUP)
        assert host.command("invite").returncode == 0
    finally:
        host.kill()


def test_a_plain_copy_of_an_idle_hosts_file_has_the_evening(host):
    deadline = time.monotonic() + 30
    while not copy_has_the_evening(host.db):
        assert time.monotonic() < deadline
        time.sleep(0.2)


@posix_only
def test_deleting_the_lock_file_lets_no_second_host_start_and_nobody_reset(host):
    Path(f"{host.db}.lock").unlink()
    for command in (["host", *HERE], ["reset", "--yes"]):
        result = run(*command, "--db", host.db, timeout=60)
        assert result.returncode == 1 and is_one_sentence(result.stderr)
        assert "Another host" in result.stderr
    assert host.command("invite").returncode == 0
    host.kill()
    host.start()


async def test_each_printed_owners_link_makes_one_owner_and_is_in_no_backup(host, tmp_path):
    def printed(*flags):
        return json.loads(host.command("invite", "--json", *flags).stdout)

    first = printed("--owner")["owner"]
    assert host.command("backup", tmp_path / "copy.db").returncode == 0
    assert read_invite(first).psk not in (tmp_path / "copy.db").read_bytes()
    owner = Guest(first)
    await owner.insist(ask.Name("Olga"))
    await owner.insist(ask.ChangeInvite())
    assert printed() == {"invite": owner.screen["host"]["invites"][0]}
    assert "no longer accepts" in await Guest(first).shut_out()
    second = Guest(printed("--owner")["owner"])
    await second.sees(lambda screen: screen["me"]["owner"])
    for guest in (owner, second):
        await guest.hang_up()


def test_invite_prints_a_code_while_the_host_runs_and_a_sentence_after(host):
    *code, link = host.command("invite").stdout.splitlines()
    assert host.named(link) == host.invite and len(code) == 21 and "█" in code[0]
    host.kill()
    result = host.command("invite", "--owner")
    assert (result.returncode, result.stdout) == (1, "")
    assert "No host is running" in result.stderr and is_one_sentence(result.stderr)


def test_on_windows_the_console_is_told_to_obey_the_codes_colours():
    program = """
import sys, types, tools.cli
sys.platform = "win32"
sys.modules["colorama"] = types.SimpleNamespace(just_fix_windows_console=lambda: print("told"))
tools.cli.cardtable = lambda **_: print("ran")
tools.cli.main()"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"told", b"ran"]


def test_systemd_accepts_the_unit(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd-analyze is not installed")
    # It checks that the program exists.
    installed = UNIT.read_text().replace("/opt/cardtable/bin", str(Path(sys.executable).parent))
    (tmp_path / UNIT.name).write_text(installed)
    command = ["systemd-analyze", "verify", tmp_path / UNIT.name]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_the_unit_runs_a_real_command_and_keeps_its_links_out_of_the_journal():
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(UNIT)
    _, name, *arguments = shlex.split(unit["Service"]["ExecStart"])
    assert cardtable.get_command(None, name).make_context(name, arguments).params["no_browser"]
    assert unit["Service"]["StandardOutput"] == "null"
