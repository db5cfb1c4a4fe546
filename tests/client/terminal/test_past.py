"""Past matches, records and the Daily's board, and checking that they were fair."""

import json
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from client.keyring import Keyring
from client.protocol import requests as ask
from client.terminal.past import matches
from engine.spades.game import Spades
from host.history import visible
from tests.client.terminal.seeing import joining
from tests.club import DAY, hosting
from tests.simulation.world import QuickBots
from tests.tools.invoking import invoke


@pytest.fixture
async def club(tmp_path):
    async with hosting(tmp_path / "t.db") as club:
        yield club


async def gone(guest):
    """Its keyring, once it has every receipt and has left the table."""
    await guest.all_verdicts()
    await guest.request(ask.Leave())
    await guest.hang_up()
    return guest.keyring


async def test_a_past_match_is_replayed_and_the_list_keeps_its_place(club, monkeypatch):
    monkeypatch.setattr(matches, "_PAGE", 2)
    # No process can be started while Textual holds standard error.
    monkeypatch.setattr(club.services.bots, "choose_unhurried", QuickBots().choose)
    (ana,) = await club.played("[b]Ana")
    for _ in range(2):
        await club.played(ana)
    async with joining(club.invite, keyring=await gone(ana)) as terminal:
        await terminal.click("Past matches")
        await terminal.sees(r"3 +2026-01-0. Spades, House rules +\[b\]Ana +you (won|lost)")
        await terminal.press("right")
        await terminal.sees("(?s)Page 2.* 1 +2026")
        assert "Older" not in terminal.text
        await terminal.press("left")
        await terminal.sees("(?s)Page 1.* 2 +2026")
        await terminal.press("down", "enter")
        await terminal.sees("Hand 1 of 1 · all hands open")
        await terminal.press("escape", "f")
        await terminal.sees("Match 2: Spades")
        await terminal.press("escape", "p")
        await terminal.sees(r"(?s)what Masters make.*\[b\]Ana & Cedar +-?\d+ +-?\d+ +[+-]\d+")
        await terminal.press("escape", "escape")
        await terminal.click("Records")
        await terminal.click(r"Spades +3 +\d +\d+% +\d +-?\d+ ")
        await terminal.sees("House rules, steady bots.* 3 ")


async def test_a_later_run_checks_a_match_by_its_receipts_and_saves_the_proof(
    club, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (taken := tmp_path / "cardtable-proof-1.json").write_text("mine")
    (ana,) = await club.played(await club.guest("Ana", keyring=Keyring(tmp_path / "keys")))
    await gone(ana)
    with next((tmp_path / "keys").glob("receipts-*")).open("a") as receipts:
        receipts.write('{"format": "cardt')
    async with joining(club.invite, keyring=Keyring(tmp_path / "keys")) as terminal:
        await terminal.click("Past matches")
        await terminal.click("Was this fair")
        await terminal.sees("(?s)passed.*2 receipts.*own number is in the shuffle.*1 damaged line")
        await terminal.press("s")
        await terminal.sees("audit --proof cardtable-proof-1-2.json")
        await terminal.press("escape", "b")
        await terminal.sees(r"Hand 1 +[━─]+  stronger than \d+%")
    saved = invoke("audit", "--proof", "cardtable-proof-1-2.json", "--json")
    assert (json.loads(saved.stdout)["receipts"], taken.read_text()) == (2, "mine")


async def test_a_match_that_is_listed_with_another_result_fails_its_check(club):
    (ana,) = await club.played("Ana")
    with club.db.atomic():
        club.db.execute("UPDATE results SET total = 999 WHERE side = 0")
    async with joining(club.invite, keyring=await gone(ana)) as terminal:
        await terminal.click("Past matches")
        await terminal.click("Was this fair")
        await terminal.sees("(?s)A check failed.*Past matches shows another result")


async def test_a_watcher_is_told_what_it_cannot_know_and_a_wrong_signature_fails(club, monkeypatch):
    await club.played("Ana")
    async with joining(club.invite, "Bo") as bo:
        await bo.click("Spades")
        await bo.click("Deal 1 verified")
        await bo.sees("(?s)passed.*took no part in the shuffle")

        def unsigned(*asked, honest=visible.proof_of):
            return replace(honest(*asked), signature=bytes(64))

        monkeypatch.setattr(visible, "proof_of", unsigned)
        await bo.press("escape", "m")
        await bo.click(r"(?<=│  )Was this fair")
        await bo.sees("(?s)A check failed.*✗ The host's signatures do not fit")


async def test_each_entry_of_a_board_is_held_to_its_proof(club):
    (ana,) = await club.played("Ana", mode="daily")
    club.calendar.time += DAY
    for _ in ("attempt", "practice"):
        await club.played(ana, mode="daily")
    async with joining(club.invite, keyring=await gone(ana)) as terminal:
        await terminal.click("The Daily's board")
        await terminal.sees("(?s)President, 2026-01-02.*Nobody has finished")
        await terminal.press("g", "d", "x", "enter")
        await terminal.sees("That is not a date")
        await terminal.press("backspace", *"20260101", "enter")
        await terminal.sees("(?s)Spades, 2026-01-01.*1 +Ana")
        await terminal.press("f")
        await terminal.sees("(?s)Every entry on the board passed.*✓ Ana, match 1")
        with club.db.atomic():
            club.db.execute("DELETE FROM results WHERE match = 1")
        await terminal.press("escape", "f")
        await terminal.sees("(?s)A check failed.*✗ Ana finished, but is left off")


async def test_a_board_ranks_each_version_of_the_bots_apart(club, monkeypatch):
    (ana,) = await club.played("Ana", mode="daily")
    monkeypatch.setattr(Spades, "daily_bots", Spades.daily_bots + 900)
    await club.played("Bo", mode="daily")
    async with joining(club.invite, keyring=await gone(ana)) as terminal:
        await terminal.click("The Daily's board")
        await terminal.sees("Nobody has finished")
        await terminal.press("g")
        await terminal.sees(r"(?s)upgraded.* 1 +Bo .*version 90\d.* 1 +Ana .*version \d ")
        await terminal.press("f")
        await terminal.sees("(?s)Every entry on the board passed.*✓ Bo, match 2.*✓ Ana, match 1")


async def test_a_match_lost_in_a_restore_is_a_standing_warning_and_the_next_is_sound(club):
    ana = await club.guest("Ana")
    with closing(sqlite3.connect(":memory:")) as backup:
        club.db.conn.backup(backup)
        await (await club.played(ana))[0].all_verdicts()
        await club.stop()
        with closing(sqlite3.connect(club.path)) as restored:
            backup.backup(restored)
    await club.start()
    await ana.sees(lambda screen: not screen["table"])
    await club.played(ana)
    assert await ana.all_verdicts() == ["Deal verified."]
    async with joining(club.invite, keyring=await gone(ana)) as terminal:
        await terminal.click("Past matches")
        await terminal.sees(r"(?s)⚠ Match 1: The host no longer has.*restored.*log\s+was\s+cut")
        await terminal.click("Was this fair")
        await terminal.sees("(?s)passed.*2 receipts.*! This device has receipts for another match")
