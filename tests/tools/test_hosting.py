import json
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
import webbrowser
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
import segno

from client.protocol.requests import ChangeInvite, Name, StopHost
from host.log.copies import copies_of
from host.log.database import is_hosted, reading, writing
from tests.club import Guest
from tests.commands import ROOT, is_one_sentence, run, spawn
from tests.playing import FIXTURES
from tests.tools.invoking import invoke
from tools.hosting import open_running_host

HERE = ("--listen", "127.0.0.1", "--no-browser")


@contextmanager
def hosting(db, *arguments):
    with spawn("host", "--db", db, *HERE, "--port", 0, *arguments) as host:
        try:
            yield host
        finally:
            host.kill()


def test_bots_join_over_the_network_and_the_match_is_listed_exported_and_audited(tmp_path):
    db, table = tmp_path / "t.db", ("--game", "president", "--option", "rounds=2", "--wait-for", 2)
    with hosting(db, "--json", "--pace", 0, "--level", "casual", *table) as host:
        invite = json.loads(host.stdout.readline())["invite"]
        names = ("Ana", "\x1b[2J[bold]Bo")
        bots = [
            spawn("join", invite, "--bot", "sharp", "--name", name, "--keys", tmp_path / str(index))
            for index, name in enumerate(names)
        ]
        for bot in bots:
            assert (bot.communicate()[0].count("Deal verified."), bot.returncode) == (2, 0)

        (match,) = json.loads(run("matches", "--db", db, "--json").stdout)
        listed = run("matches", "--db", db, "--player", "ANA").stdout
        assert "finished" in listed and "[2J[bold]Bo" in listed and "\x1b" not in listed
        record = run("export", "--db", db).stdout
        assert json.loads(record)["players"][2:] == ["casual", "casual"]
        verdict = json.loads(run("check", "-", input=record).stdout)
        assert verdict["finished"] and verdict["totals"] == match["totals"]

        (tmp_path / "copy.db.partial").write_text("Somebody's download")
        assert run("backup", tmp_path / "copy.db", "--db", db).returncode == 0
        assert [file.read_text() for file in tmp_path.glob("*.partial")] == ["Somebody's download"]
        assert "already exists" in run("backup", tmp_path / "copy.db", "--db", db).stderr
        assert "Another host" in run("reset", "--db", db, "--yes").stderr
    receipts = next((tmp_path / "0").glob("receipts-*.jsonl"))
    audit = run("audit", "--db", tmp_path / "copy.db", "--receipt", receipts)
    assert "sound: 1 match, 2 deals" in audit.stdout and "3 receipts" in audit.stdout

    assert run("reset", "--db", db, input="n\n").returncode == 1 and db.exists()
    assert run("reset", "--db", db, input="y\n").returncode == 0
    assert not list(tmp_path.glob("t.db*"))


def test_a_bot_that_cannot_play_the_game_takes_no_seat(tmp_path):
    db = tmp_path / "t.db"
    with hosting(db, "--json", "--game", "spades", "--wait-for", 1) as host:
        invite = json.loads(host.stdout.readline())["invite"]
        for table in ((), ("--table", 1)):
            result = run("join", invite, "--bot", "reference", *table)
            assert result.returncode == 1 and "does not play Spades" in result.stderr
        assert run("matches", "--db", db, "--json").stdout.strip() == "[]"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_the_host_prints_a_qr_code_of_the_invite_that_fits_and_stops_on_ctrl_c(tmp_path):
    with hosting(tmp_path / "t.db", "--advertise", "192.168.100.100:8421") as host:
        lines = [host.stdout.readline().rstrip("\n")]
        while not (lines[-1].startswith("http") and "█" in lines[-2]):
            lines.append(host.stdout.readline().rstrip("\n"))
        host.send_signal(signal.SIGINT)
        assert (host.communicate()[1], host.returncode) == ("", 0)
    drawn = [line[:41] for line in lines if "█" in line]
    modules = [[int(c in dark) for c in line] for line in drawn for dark in ("▄ ", "▀ ")]
    expected = segno.make(lines[-1], error="l", boost_error=False).matrix_iter(border=2)
    assert modules[:-1] == [list(row) for row in expected]
    assert len(drawn) + 3 <= 24 and all(len(line) <= 80 for line in lines if "█" in line)
    assert len(set(re.findall(r"#\S+", "\n".join(lines)))) == 2


def test_what_stops_a_host_from_starting_gets_one_sentence(tmp_path):
    (tmp_path / "file").write_text("Not a database, and not a folder.")
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        hosting(tmp_path / "t.db", "--json") as host,
    ):
        host.stdout.readline()
        for db, port, words in [
            ("new.db", taken.getsockname()[1], "is in use"),
            ("file/t.db", 0, "Cannot write"),
            ("file", 0, "not a cardtable database"),
            ("t.db", 0, "Another host"),
        ]:
            result = run("host", "--db", tmp_path / db, "--port", port, *HERE)
            assert (result.returncode, result.stdout) == (1, "")
            assert words in result.stderr and is_one_sentence(result.stderr)
    assert not list(tmp_path.glob("new.db*"))


@pytest.mark.parametrize("listen", ["127.0.0.1", "0.0.0.0"])
async def test_starting_a_running_host_opens_its_page_where_the_first_start_did(
    listen, tmp_path, monkeypatch
):
    db, opened = tmp_path / "t.db", []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    # The command sets its own.
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    place = ("--listen", listen, "--advertise", "cards.test", "--no-local-name")
    with hosting(db, "--json", *place) as host:
        invite = urlsplit(json.loads(host.stdout.readline())["invite"])
        assert invoke("host", "--db", db).exit_code == 0
        assert invoke("host", "--db", db, "--port", invite.port).exit_code == 0
        for other in ("--pace", "--port"):
            assert "Another host" in invoke("host", "--db", db, other, 0).stderr
        page, again = opened
        assert page == again
        name = "cards.test" if listen == "127.0.0.1" else "127.0.0.1"
        assert urlsplit(page).netloc == f"{name}:{invite.port}"
        owner = Guest(page.replace(name, "127.0.0.1"))
        await owner.insist(ChangeInvite())
        await owner.hang_up()


def test_a_start_waits_for_a_host_that_is_stopping(tmp_path, monkeypatch):
    with ExitStack() as stopping:
        stopping.enter_context(writing(db := tmp_path / "t.db"))
        monkeypatch.setattr(time, "sleep", lambda _: stopping.close())
        assert not open_running_host(db) and not is_hosted(db)


async def test_the_host_prints_the_invite_again_when_the_owner_changes_it(tmp_path):
    with hosting(tmp_path / "t.db", "--json") as host:
        links = json.loads(host.stdout.readline()) | json.loads(host.stdout.readline())
        owner = Guest(links["owner"])
        await owner.insist(ChangeInvite())
        await owner.hang_up()
        printed = json.loads(host.stdout.readline())["invite"]
    assert links["invite"] != printed == owner.screen["host"]["invites"][0]


async def test_the_owner_stops_the_host_which_tells_its_guests_and_makes_a_last_copy(tmp_path):
    with hosting(db := tmp_path / "t.db", "--json") as host:
        links = json.loads(host.stdout.readline()) | json.loads(host.stdout.readline())
        owner, guest = Guest(links["owner"]), Guest(links["invite"])
        await owner.insist(Name("Olga"))
        await guest.insist(Name("Ana"))
        await owner.request(StopHost())
        await guest.sees(lambda screen: screen["stopped"])
        for each in (owner, guest):
            await each.hang_up()
        assert (host.communicate()[1], host.returncode) == ("", 0)
    with reading(copies_of(db)[0].path) as copy:
        assert copy["players"].count == 2


def test_the_host_suggests_why_when_nobody_connects(tmp_path):
    program = "from tools import cli, hosting\nhosting._LONELY_SECONDS = 0\ncli.main()"
    command = [
        sys.executable,
        "-c",
        program,
        "host",
        "--db",
        tmp_path / "t.db",
        "--port",
        "0",
        *HERE,
    ]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as host:
        try:
            assert any("guest or hotel network" in line for line in host.stdout)
            assert "firewall" in host.stdout.readline()
        finally:
            host.kill()


def test_a_damaged_database_gets_a_sentence_and_can_still_be_reset(tmp_path):
    db = shutil.copy(FIXTURES / "release-1" / "host.db", tmp_path / "t.db")
    assert run("matches", "--db", db, "--date", "9999-12-31").stderr == "No matches.\n"
    db.write_bytes(db.read_bytes()[:5000])
    result = run("audit", "--db", db)
    assert result.returncode == 1 and is_one_sentence(result.stderr)
    assert run("reset", "--db", db, "--yes").returncode == 0 and not db.exists()


@pytest.mark.parametrize("start", [-8192, -4096, -4000])
def test_a_torn_database_is_not_passed_off_as_a_backup(tmp_path, start):
    db = shutil.copy(FIXTURES / "release-1" / "host.db", tmp_path / "t.db")
    db.write_bytes(db.read_bytes()[:start] + b"\xff" * -start)
    result = run("backup", tmp_path / "copy.db", "--db", db)
    assert result.returncode == 1 and "restore a backup" in result.stderr
    assert not list(tmp_path.glob("copy.db*"))
