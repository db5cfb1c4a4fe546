import json
from datetime import UTC, datetime

import pytest

from engine.cards import show
from engine.record import referee, write_record
from engine.registry import GAMES
from tests.club import hosting, in_round
from tests.playing import FIXTURES, filled, positions
from tests.tools.invoking import invoke

NAMES = ["Ana", "Bo", "Cy", "Dee"]


def written(name, players=NAMES, **options):
    events = [event for _, step in positions(GAMES[name], options, 1) for event in step]
    return write_record(name, options, players, events)


def replay(*arguments, records=()):
    text = "\n".join(r if isinstance(r, str) else json.dumps(r) for r in records)
    return invoke("replay", *arguments, stdin=text)


def test_a_pipe_gets_every_hand_move_and_total():
    raw = written("spades", rounds=2)
    text, state = replay("-", records=[raw]).stdout, referee(raw).state
    for played in raw["rounds"]:
        for name, hand in zip(NAMES, played["hands"], strict=True):
            assert f"{name} is dealt {show(*hand.split())}\n" in text
    assert (text.count(" bids "), text.count(" plays ")) == (8, 104)
    assert text.endswith(f"Totals: Ana & Cy {state.totals[0]}, Bo & Dee {state.totals[1]}\n")


def test_a_seat_is_told_only_its_own_hand_and_its_own_exchange():
    raw = written("president", rounds=2)
    state = referee(raw).state
    for seat, name in enumerate(NAMES):
        text = replay("-", "--seat", seat, records=[raw]).stdout
        assert text.count(" is dealt ") == text.count(f"{name} is dealt ") == 2
        for transfer in state.transfers:
            named = f"{NAMES[transfer.to]}: {show(*transfer.cards)}." in text
            assert named == (seat in (transfer.seat, transfer.to))


def test_a_hand_is_not_shown_before_its_seat_has_looked():
    def after(*moves):
        rounds = [{"hands": filled([""] * 4), "moves": moves}]
        raw = write_record("spades", {"blind_nil": True}, NAMES, []) | {"rounds": rounds}
        return replay("-", "--seat", 1, records=[raw]).stdout

    assert "dealt" not in after([0, "look"])
    assert "Bo looks.\n  Bo is dealt" in after([0, "look"], [1, "look"])


def test_every_worked_record_is_told_or_refused_as_its_verdict_says():
    verdicts = [json.loads(line)["expect"] for line in (FIXTURES / "records.jsonl").open("rb")]
    outcome = replay(FIXTURES / "records.jsonl")
    told = [
        line for line in outcome.stdout.splitlines() if line.startswith(("Spades:", "President:"))
    ]
    bad = [f"Error: Line {n}" for n, verdict in enumerate(verdicts, 1) if not verdict["ok"]]
    assert [
        line.rsplit(": ", line.count(": ") - 1)[0] for line in outcome.stderr.splitlines()
    ] == bad
    assert (len(told), outcome.exit_code) == (len(verdicts) - len(bad), 1)


def test_one_record_of_several_can_be_chosen():
    records = [written("spades", rounds=1), written("president", rounds=1)]
    text = replay("-", "--record", 2, records=records).stdout
    assert text.startswith("President: Ana") and "Spades" not in text


@pytest.mark.parametrize(
    ("arguments", "text", "sentence"),
    [
        (["-", "--record", 3], None, "There is no record 3: the file holds 1."),
        (["-", "--seat", 4], None, "That match has seats 0 to 3."),
        (["-"], '\n{"format": ', "Line 2: The JSON stops in the middle"),
        (["nowhere.json"], "", "Cannot use nowhere.json: No such file"),
    ],
)
def test_bad_input_gets_one_sentence(arguments, text, sentence):
    outcome = replay(*arguments, records=[written("spades", rounds=1) if text is None else text])
    assert (outcome.exit_code, outcome.stdout, outcome.stderr.count("\n")) == (1, "", 1)
    assert sentence in outcome.stderr


def test_names_in_a_file_cannot_command_the_terminal():
    raw = written("spades", ["\x1b]0;x\x07[b]", "a\nb\u202e", "\x1b", "Dee"], rounds=1)
    text = replay("-", records=[raw]).stdout
    assert text.startswith("Spades: ]0;x[b], a b, Seat, Dee\n")
    assert not set("\x1b\x07\u202e") & set(text)


async def test_beside_a_running_host_a_live_round_is_left_out(tmp_path):
    async with hosting(tmp_path / "t.db") as club:
        (ana,) = await club.seated("Ana", rounds=2)
        first = ana.view["hand"]
        assert "No hand of match 1 is over yet" in replay(1, "--db", club.path).stderr
        await ana.play_until(in_round(2))
        text = replay(1, "--db", club.path).stdout
        assert f"Ana is dealt {show(*first)}" in text
        assert "Hand 2" not in text and "unfinished" in text
        assert "There is no match 2" in replay(2, "--db", club.path).stderr


async def test_todays_daily_needs_spoil(tmp_path):
    async with hosting(tmp_path / "t.db") as club:
        # A minute ahead, so that midnight cannot make it yesterday's.
        club.calendar.time = int(datetime.now(UTC).timestamp() + 60) * 1000
        (ana,) = await club.seated("Ana", mode="daily")
        await ana.play_until(in_round(2))
    refused = replay(1, "--db", club.path)
    assert (refused.exit_code, refused.stdout) == (1, "") and "--spoil" in refused.stderr
    assert "Hand 1" in replay(1, "--db", club.path, "--spoil").stdout
