"""An installation on a computer for which numba has no wheel."""

import sys

import pytest
from click.testing import CliRunner

from client.protocol import requests as ask
from client.protocol.replies import Refused
from engine.words import Fact, worded
from tests.club import Guest
from tests.commands import is_one_sentence
from tests.host_process import WITHOUT_NUMBA, Host
from tools.cli import cardtable


@pytest.mark.parametrize(
    "command",
    [
        "arena --game spades --player master --against sharp",
        "arena --game president --player sharp --against sampler",
        "hint - --level master",
        "join 127.0.0.1:1 --bot master",
        "host --game spades --level master --listen 127.0.0.1 --port 0 --no-browser --db t.db",
    ],
)
def test_a_command_that_asks_for_master_says_why_it_is_missing(command, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(cardtable, command.split())
    assert result.exit_code == 1 and "needs numba" in result.stderr
    assert is_one_sentence(result.stderr)


async def test_a_stored_match_with_masters_plays_on_and_no_new_master_is_seated(tmp_path):
    # Master never gets to move here, so that no kernel has to be compiled.
    unready = (
        "from host.runtime.bots.pool import BotPool\n"
        "BotPool.choose = BotPool.warm_up = lambda *_: asyncio.sleep(999)"
    )
    table = ("--game", "spades", "--option", "rounds=1", "--level", "master")
    host = Host(tmp_path, *table, patch=f"import asyncio; {unready}")
    ana = Guest(host.invite.replace("table.test", "127.0.0.1"))
    try:
        await ana.insist(ask.Name("Ana"))
        await ana.request(ask.Sit(ana.screen["lobby"][0]["id"]))
        await ana.my_turn()
        host.kill()
        host._arguments = ["--pace", 0]
        host.start(WITHOUT_NUMBA)
        await ana.play_until()
        why, match = worded(Fact(**ana.screen["host"]["no_master"])), ana.table["match"]
        assert "needs numba" in why and host.errors == f"Sharp plays Master's seats. {why}\n"

        await ana.request(ask.Reopen())
        masters = ask.Setup("spades", "house", level="master")
        for request in (
            ask.Open(masters),
            ask.Configure(masters),
            ask.SetLevel(1, "master"),
            ask.GetReview(match, 0),
            ask.PlayOn(match, 1, 0, 0, "master"),
        ):
            with pytest.raises(Refused, match="Master needs numba"):
                await ana.request(request)
    finally:
        await ana.hang_up()
        host.kill()
