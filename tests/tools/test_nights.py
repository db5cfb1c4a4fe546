import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from engine.log.streams import Kind
from tests.commands import spawn
from tests.host_process import WITHOUT_NUMBA, Host
from tests.playing import FIXTURES
from tests.tools.invoking import invoke


@pytest.mark.slow
def test_bots_play_a_duplicate_night_through_a_kill_and_it_is_listed_and_audited(tmp_path):
    night = ("--night", "mixer", "--duplicate", "--sittings", 2, "--wait-for", 2)
    rules = ("--game", "president", "--option", "rounds=1", "--level", "casual")
    host = Host(tmp_path, *night, *rules, patch=WITHOUT_NUMBA)
    invite = host.invite.replace("table.test", "127.0.0.1")
    bots = [
        spawn("join", invite, "--bot", "casual", "--name", name, "--keys", tmp_path / name)
        for name in ("Ana", "Bo")
    ]
    try:
        while "Round 1" not in (line := bots[0].stdout.readline()):
            assert line
        host.kill()
        host.start(WITHOUT_NUMBA)
        for bot in bots:
            assert (bot.wait(60), bot.stdout.read()[-23:]) == (0, "The night is finished.\n")
    finally:
        for process in (host, *bots):
            process.kill()
        for bot in bots:
            bot.communicate()

    (listed,) = json.loads(host.command("nights", "--json").stdout)["nights"]
    assert (listed["finished"], listed["duplicate"], listed["format"]) == (True, True, "mixer")
    assert listed["sittings"] == [{"matches": [1], "par": 2}, {"matches": [3], "par": 4}]
    assert sorted(row["name"] for row in listed["standings"]) == ["Ana", "Bo"]
    assert "Sitting 2: match 3; par is 4, by Sharps" in host.command("nights").stdout
    table, par = map(json.loads, host.command("export", 3, 4).stdout.splitlines())
    assert (table["rounds"][0]["hands"], par["players"]) == (
        par["rounds"][0]["hands"],
        ["sharp"] * 4,
    )
    assert "In 1 night" in host.command("audit").stdout


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--game president --night pairs", "Pairs needs partners"),
        ("--game president --night mixer --option decks=1", "A night sets decks"),
        ("--game spades --night mixer --wait-for 0", "1 to 250 guests"),
        ("--game spades --night mixer --sittings 51", "1 to 50 sittings"),
        ("--game spades --duplicate", "add --night"),
        ("--night mixer", "add --game"),
    ],
)
def test_a_night_that_makes_no_sense_is_refused_with_the_reason(tmp_path, flags, words):
    result = invoke("host", "--db", tmp_path / "t.db", "--listen", "127.0.0.1", *flags.split())
    assert (result.exit_code, words in result.stderr) == (2, True)


@pytest.fixture
def stored(tmp_path):
    """Three nights. Match 1 is the first's, and match 5 is par for a table that still plays."""
    return shutil.copy(FIXTURES / "database-nights" / "host.db", tmp_path)


def test_export_says_when_it_withholds_a_deal(stored):
    named = invoke("export", 5, "--db", stored)
    assert (named.exit_code, named.stdout) == (1, "") and "stay secret" in named.stderr
    everything = invoke("export", "--db", stored)
    assert everything.exit_code == 0 and "Match 5 has deals that stay secret" in everything.stderr
    assert len(everything.stdout.splitlines()) == 4


@pytest.mark.parametrize(("stream", "left"), [(1, [1, 2, 3]), (Kind.NIGHT.stream(1), [2, 3])])
def test_the_nights_are_listed_without_what_is_damaged(stored, stream, left):
    with closing(sqlite3.connect(stored)) as db, db:
        db.execute("DROP TRIGGER events_refuse_update")
        db.execute("UPDATE events SET data = '{}' WHERE stream = ? AND version = 1", [stream])
    invoke("rebuild", "--db", stored)
    nights = json.loads(invoke("nights", "--db", stored, "--json").stdout)["nights"]
    assert [night["id"] for night in nights] == left
    assert f"Night {left[0]} " in invoke("nights", "--db", stored).stdout


def test_tonights_standings_have_the_nights_scores_and_point_to_it(stored):
    tonight = ("standings", "--db", stored, "--game", "spades", "--span", "tonight")
    rows = json.loads(invoke(*tonight, "--json").stdout)["standings"]
    assert [(row["name"], row["wins"], row["mean_score"]) for row in rows] == [
        ("Cy", 1, 100),
        ("Ana", 0, 0),
        ("Bö 🎴", 0, 0),
    ]
    assert "Night 2 has standings of its own" in invoke(*tonight).stdout
    assert invoke(*tonight, "--since", "2026-01-01").exit_code == 2
