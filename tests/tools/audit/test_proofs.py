"""A match audited from its proof alone."""

import json
import re
from copy import deepcopy
from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from client.proof import format_for
from client.protocol import requests as ask
from engine.bots.roster import choose_move
from engine.match.events import MATCH_EVENTS
from engine.registry import GAMES
from tests.club import hosting
from tests.commands import is_one_sentence
from tests.dailies import daily_proof
from tests.playing import FIXTURES
from tests.tampered_proofs import SOUND, TAMPERED, move_the_daily, signed_afresh, taken_back
from tests.tools.invoking import invoke
from tools.build_page import WEB


def audited(proof, *arguments):
    given = proof if isinstance(proof, bytes) else json.dumps(proof)
    return invoke("audit", "--proof", "-", "--db", "no-such.db", *arguments, stdin=given)


def fault(proof):
    result = audited(proof)
    assert (result.exit_code, result.stdout) == (1, "") and is_one_sentence(result.stderr)
    return result.stderr


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_proof_passes_also_when_signed_afresh_or_saved_in_another_way(name):
    signed_afresh(again := deepcopy(SOUND[name]))
    assert again == SOUND[name]
    saved = json.dumps(again, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode("utf-16")
    assert json.loads(audited(saved, "--json").stdout)["ok"]


def test_a_daily_can_be_moved_to_another_date_so_the_forgeries_fail_for_their_own_reason():
    move_the_daily(date(2025, 6, 1), began_then=True)(proof := deepcopy(SOUND["abandoned-daily"]))
    signed_afresh(proof)
    assert audited(proof).exit_code == 0


@pytest.mark.parametrize("case", TAMPERED, ids=lambda case: case.name)
def test_a_tampered_proof_is_refused_in_one_sentence(case):
    assert not re.search(r"[Ss]eat \d", fault(case.proof))


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@settings(max_examples=150)
@given(
    st.integers(0, 10**6),
    st.sampled_from([None, 0, 7, -1, 10**30, "", "7C", [], {}]),
    st.booleans(),
)
def test_a_change_to_any_value_is_a_fault_and_even_signed_it_is_no_crash(index, value, signed):
    proof = deepcopy(SOUND["abandoned"])
    inside = [place for event in proof["events"] for place in places(event["data"])]
    choices = inside if signed else list(places(proof))
    holder, key = choices[index % len(choices)]
    changed, holder[key] = holder[key] != value, value
    if signed:
        signed_afresh(proof)
        result = audited(proof)
        assert result.exit_code == 0 or is_one_sentence(result.stderr)
    elif changed:
        fault(proof)


def test_format_1_has_every_kind_of_event_but_a_take_back_and_a_claim():
    kinds = {kind.name for game in GAMES.values() for kind in (*game.events, *MATCH_EVENTS)}
    newer = {name for name in kinds if format_for([name]) == "cardtable-proof/2"}
    assert newer == {"taken_back", "claimed"}
    on_the_page = (WEB / "features/fairness/afterwards/proof-file.ts").read_text()
    assert set(re.search(r"FORMAT_1 = `(.*?)`", on_the_page, re.S)[1].split()) == kinds - newer


def test_the_audit_says_what_it_checked_by_name():
    lines = audited(SOUND["with-receipts"]).stdout.splitlines()
    assert "by Ana, Bö 🎴, Cedar (bot) and Dune (bot)." in lines[0]
    assert lines[2].startswith("✓ The host, Ana and Bö 🎴 sealed a secret number")
    assert lines[-1].startswith("The proof is sound: 1 match, 2 deals")
    assert not any(line.startswith("!") for line in lines)
    assert "! With no guest's receipt" in audited(SOUND["spades"]).stdout


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (b"", "is empty"),
        (json.dumps(SOUND["spades"]).encode()[:5000], "cut short"),
        (json.dumps(SOUND["spades"]).encode() * 2, "holds just one"),
        ((FIXTURES / "release-1" / "records.jsonl").read_bytes(), "is a match record"),
        ((FIXTURES / "release-1" / "receipts.jsonl").read_bytes(), "goes with --receipt"),
        ((FIXTURES / "release-1" / "host.db").read_bytes(), "is a database"),
        (b"[1]", "not a proof"),
        (b" " * 21_000_000, "larger than any proof"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_foreign_or_oversized_file_gets_its_cause(given, words):
    assert words in fault(given)


async def test_the_command_prints_an_ended_matchs_proof_with_no_secret_in_it(tmp_path):
    def proof(*arguments):
        return invoke("proof", "--db", tmp_path / "t.db", *arguments)

    async with hosting(tmp_path / "t.db") as club:
        club.calendar.time = int(datetime.now(UTC).timestamp() * 1000)
        (ana,) = await club.played("Ana")
        await club.seated(await club.guest("Bo"), mode="daily")
        assert "--spoil" in proof(2).stderr and "still being played" in proof(2, "--spoil").stderr
        ana.listeners.clear()
        await ana.request(ask.Start())
        await club.end_match(ana)
        secrets = [value.hex() for (value,) in club.db.execute("SELECT value FROM secrets")]

    for number in (1, 3):
        printed = proof(number).stdout
        assert audited(printed.encode()).exit_code == 0
        assert "Bo" not in printed and not any(secret in printed for secret in secrets)
    assert f'"{ana.keyring.device.public_key().public_bytes_raw().hex()}' not in proof(1).stdout


def one_weak_move():
    """Plays as Sharp does, but for the first time that it has a choice."""
    swapped = []

    def choose(view, level, seed):
        move = choose_move(view, level, seed)
        if swapped or len(view.legal) < 2:
            return move
        swapped.append(move)
        return "pass" if move != "pass" and "pass" in view.legal else min({*view.legal} - {move})

    return choose


@pytest.mark.parametrize("game", GAMES)
def test_each_move_of_a_dailys_bots_must_be_the_one_that_sharp_makes(game):
    assert "Each move that its bots chose is Sharp's" in audited(daily_proof(game)).stdout
    weak = daily_proof(game, one_weak_move())
    assert "not the move that Sharp makes" in fault(weak)

    moves = [e for e in weak["events"] if e["name"] in ("bid", "played") and e["data"]["seat"]]
    for cause, words in (("x", "a person made this move"), ("bot:casual", "another bot than")):
        moves[0]["cause"] = cause
        signed_afresh(weak)
        assert words in fault(weak)
    moves[0]["cause"] = "bot:sharp/99"
    signed_afresh(weak)
    assert "! Its bots' moves are not checked" in audited(weak).stdout


@pytest.mark.parametrize("game", GAMES)
def test_a_dailys_bots_are_held_to_the_same_dice_after_a_take_back(game):
    proof = daily_proof(game)
    own = [version for version, event in enumerate(proof["events"], 1) if event["cause"]]
    taken_back(own[1], own[2] - 1, practice=True)(proof)
    signed_afresh(proof)
    said = audited(proof).stdout
    assert "Each move that its bots chose is Sharp's" in said and "1 take-back" in said


@pytest.mark.parametrize("flag", ["--proof", "--receipt"])
def test_an_oversized_file_is_refused_before_the_rest_of_it_is_read(flag, monkeypatch):
    chunks = iter([b" " * 1_000_000] * 300)
    monkeypatch.setattr("tools.commands.audit.chunks_of", lambda _: chunks)
    result = invoke("audit", flag, "huge", "--db", "no-such.db")
    assert result.exit_code == 1 and is_one_sentence(result.stderr) and "20 MB" in result.stderr
    assert len(list(chunks)) == 279
