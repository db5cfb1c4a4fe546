import os

import pytest
from click.shell_completion import ShellComplete

from engine.registry import GAMES
from tests.club import hosting
from tests.commands import run
from tools.cli import cardtable
from tools.rule_arguments import read_rules

LEVELS = ["casual", "steady", "sharp", "master"]


def offered(line):
    *words, incomplete = line.split(" ") if isinstance(line, str) else line
    shell = ShellComplete(cardtable, {}, "cardtable", "_CARDTABLE_COMPLETE")
    return [item.value for item in shell.get_completions(words, incomplete)]


def test_bash_is_answered():
    asked = {"COMP_WORDS": "cardtable au", "COMP_CWORD": "1"}
    variables = os.environ | asked | {"_CARDTABLE_COMPLETE": "bash_complete"}
    assert run(env=variables).stdout == "plain,audit\n"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("host --adv", ["--advertise"]),
        ("host --level ", LEVELS),
        ("hint --level S", ["steady", "sharp", "sampler", "solver"]),
        ("join INVITE --bot ", [*LEVELS, "reference", "sampler", "solver"]),
        ("arena --game Spades --player ", [*LEVELS, "sampler", "solver"]),
        ("arena --game president --against r", ["reference"]),
        ("arena --game spades --option ba", ["bag_penalty=false", "bag_limit=10"]),
        ("host --option jokers=", ["jokers=none", "jokers=high", "jokers=wild"]),
        ("arena --db no-such.db --game spades --rules N", ["nil-with-a-pass"]),
        ("host --game president --option r", ["rounds=5", "revolution=false"]),
        ("host --option r", ["rounds=5", "revolution=false"]),
        ("matches --db no-such.db --player ", []),
    ],
)
def test_a_value_is_completed_for_the_game_named_so_far(line, expected):
    assert offered(line) == expected


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_option_is_offered_as_a_pair_that_can_be_read(game):
    pairs = offered(f"host --game {game.name} --option ")
    # Each is read by itself, as some clash with others.
    read = [read_rules(game, None, [pair], None)[0] for pair in pairs]
    assert {key for given in read for key in given} == {option.key for option in game.options}


async def test_a_player_is_completed_unless_a_shell_would_read_more_into_the_name(tmp_path):
    async with hosting(tmp_path / "t.db") as club:
        for name in ("Ana", "Bo", "A;date", "Al Bo"):
            await club.guest(name)
        assert offered(["matches", "--db", str(club.path), "--player", "a"]) == ["Ana"]
