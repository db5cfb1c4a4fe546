import json

import pytest

from engine.registry import GAMES
from tests.playing import filled, position
from tests.tools.arena.running import program
from tools.outside_bot import OutsideBot, OutsideBotError

PRESIDENT = GAMES["president"].view(
    position("president", ["3C 5C", "4C 7C 7D 7H", "9C", "TC"], ["0 play 5C"]), 1
)
BIDS = ["0 bid 3", "1 bid 3", "2 bid 3", "3 bid 3"]
SPADES = GAMES["spades"].view(
    position("spades", filled(["2C", "7C 7H", "", ""]), [*BIDS, "0 play 2C"]), 1
)


def answering(line):
    return f"import sys\nfor _ in sys.stdin: print({line!r}, flush=True)"


def answer(folder, source, view=PRESIDENT, patience=30):
    with OutsideBot(program(folder, source), patience) as bot:
        return bot.choose(view)


def test_a_bot_is_sent_the_view_and_the_legal_moves(tmp_path):
    source = "import json; print(json.dumps({'move': 'pass', 'why': input()}))"
    sent = json.loads(answer(tmp_path, source).why)
    assert sent["legal"] == ["pass", "play 7C"]
    assert sent["view"]["hand"] == ["4C", "7C", "7D", "7H"]


def test_the_same_ranks_in_other_suits_are_accepted(tmp_path):
    assert answer(tmp_path, answering('{"move": " Play  7h"}')).move == "play 7H"


@pytest.mark.parametrize(
    ("view", "move"),
    [
        *((PRESIDENT, move) for move in ("play 4C", "play 7S", "play 7C 7D", "give 7C", "")),
        (SPADES, "play 7H"),
    ],
)
def test_an_illegal_move_is_refused_with_the_legal_ones(tmp_path, view, move):
    with pytest.raises(OutsideBotError, match=r"illegal move .* were .*play"):
        answer(tmp_path, answering(json.dumps({"move": move})), view)


@pytest.mark.parametrize(
    "source",
    [
        *map(answering, ("pass", '"pass"', '{"move": 7}', "", "[" * 5000)),
        "while True: print('x' * 9999, end='')",
    ],
    ids=range(6),
)
def test_anything_but_an_answer_is_quoted_back(tmp_path, source):
    with pytest.raises(OutsideBotError, match="which is not a line like"):
        answer(tmp_path, source)


def test_a_crash_is_reported_with_its_status(tmp_path):
    with pytest.raises(OutsideBotError, match="exited with status 4"):
        answer(tmp_path, "input(); raise SystemExit(4)")


def test_a_stalled_bot_is_given_up_on_and_ended(tmp_path):
    bot = OutsideBot(program(tmp_path, "import time; time.sleep(200)"), patience=0.2)
    with pytest.raises(OutsideBotError, match=r"no answer within 0\.2 s"):
        bot.choose(PRESIDENT)
    assert bot._process.poll() is not None


def test_a_bot_is_let_finish_when_its_input_ends(tmp_path):
    farewell = tmp_path / "farewell"
    source = answering('{"move": "pass"}') + f"\nopen({str(farewell)!r}, 'w').close()"
    bot = OutsideBot(program(tmp_path, source), patience=30)
    bot.choose(PRESIDENT)
    bot.close(grace=30)
    assert farewell.exists()


def test_a_missing_program_is_named(tmp_path):
    with pytest.raises(OutsideBotError, match=r"absent.* cannot be started"):
        OutsideBot(str(tmp_path / "absent"))
