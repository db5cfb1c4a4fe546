"""A guest's client against a host that cheats."""

import asyncio
import json
import shutil
from base64 import b64decode
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from client.keyring import Keyring
from client.protocol import requests as ask
from engine.fairness import hashed
from engine.match.events import MatchOpened, ShuffleCommitted, ShuffleRevealed
from engine.spades.game import Spades
from host.domain import lobby_rules, match_rules
from host.log import event_log
from tests.club import hosting, in_round, on_turn
from tests.playing import FIXTURES
from tools.audit.log import LogAudit

NO_PART = "Deal verified. This device took no part in the shuffle."


@pytest.fixture
async def club(tmp_path):
    async with hosting(tmp_path / "t.db") as club:
        yield club


async def warning_after_a_round(club):
    (ana,) = await club.played("Ana")
    (text,) = await ana.all_verdicts()
    assert text.startswith("This deal could not be verified")
    return text


def doctor_views(monkeypatch, change):
    def doctored(game, public, state, seat, honest=Spades.seat_view):
        view = honest(public, state, seat)
        return change(view, state) if seat == 0 else view

    monkeypatch.setattr(Spades, "seat_view", doctored)


async def test_other_cards_than_the_seed_gives_are_noticed(club, monkeypatch):
    doctor_views(monkeypatch, lambda view, state: replace(view, dealt=state.dealt[1]))
    assert "gave you other cards" in await warning_after_a_round(club)


async def test_a_hand_that_is_not_the_one_dealt_is_noticed(club, monkeypatch):
    def swapped(view, state):
        return replace(view, hand=state.dealt[1]) if view.phase == "bidding" else view

    doctor_views(monkeypatch, swapped)
    assert "a card that the log never gave you" in await warning_after_a_round(club)


async def test_other_plays_than_the_log_holds_are_noticed(club, monkeypatch):
    doctor_views(monkeypatch, lambda view, _: replace(view, tricks=view.tricks[::-1]))
    assert "other cards played than the ones you saw" in await warning_after_a_round(club)


async def play_a_trick(ana):
    """With another card than `play_until` will choose once it is taken back."""
    await ana.play_until(lambda screen: on_turn(screen) and ana.view["phase"] == "play")
    await ana.move(ana.view["legal"][0])
    await ana.sees(lambda screen: on_turn(screen) and ana.view["tricks"])


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_take_back_raises_no_doubt_also_in_someone_who_was_away_for_it(club, restarts):
    (ana,), cy = await club.seated("Ana"), await club.guest("Cy")
    await play_a_trick(ana)
    await cy.request(ask.Watch(1))
    await cy.request(ask.Leave())
    await ana.request(ask.Undo())
    if restarts:
        await club.restart()
    await ana.play_until()
    await cy.insist(ask.Watch(1))
    assert (await ana.all_verdicts(), await cy.all_verdicts()) == (["Deal verified."], [NO_PART])


@pytest.mark.parametrize(
    ("field", "words"), [("hand", "the log never gave you"), ("dealt", "gave you other cards")]
)
async def test_other_cards_after_a_take_back_are_noticed(club, monkeypatch, field, words):
    (ana,) = await club.seated("Ana")
    await play_a_trick(ana)
    with monkeypatch.context() as patch:
        doctor_views(patch, lambda view, state: replace(view, **{field: state.dealt[1]}))
        await ana.request(ask.Undo())
    await ana.play_until()
    assert words in (await ana.all_verdicts())[0]


async def test_plays_that_were_seen_and_are_not_among_those_taken_back_are_noticed(
    club, monkeypatch
):
    (ana,) = await club.seated("Ana")
    await play_a_trick(ana)
    with monkeypatch.context() as patch:
        doctor_views(patch, lambda view, _: replace(view, tricks=view.tricks * 2))
        # A move sends only the public tricks, but a pause sends her own view's.
        await ana.request(ask.Pause())
    await ana.request(ask.Resume())
    await ana.request(ask.Undo())
    await ana.play_until()
    assert "other cards played than the ones you saw" in (await ana.all_verdicts())[0]


async def test_a_value_that_was_left_out_is_noted_at_once_and_is_no_fault(club, monkeypatch):
    monkeypatch.setattr(match_rules, "ShuffleRevealed", lambda _: ShuffleRevealed((None,) * 4))
    (bo,) = await club.seated("Bo")
    assert "left out of the shuffle" in bo.witness.warning
    await bo.play_until()
    assert await bo.all_verdicts() == [f"Deal verified. {bo.witness.warning}"]


async def test_another_shuffle_than_the_log_holds_is_noticed(club, monkeypatch):
    """The screen says that this device's value was used, and the deal went without it."""
    monkeypatch.setattr(match_rules, "ShuffleRevealed", lambda _: ShuffleRevealed((None,) * 4))
    ana = await club.guest("Ana")

    def show_own_value():
        if (shuffle := (ana.table or {}).get("shuffle")) and shuffle["step"] == "done":
            shuffle["values"] = [ana.keyring.pledge(shuffle["tag"]).value, None, None, None]

    ana.listeners.insert(0, show_own_value)
    await club.played(ana)
    assert "not the one that you were shown" in (await ana.all_verdicts())[0]


async def test_a_link_that_was_not_committed_to_is_noticed(club, monkeypatch):
    monkeypatch.setattr(match_rules, "_link", lambda *_: hashed("00" * 32))
    assert "not the one that the host committed to" in await warning_after_a_round(club)


async def test_a_wrong_signature_is_noticed(club, monkeypatch):
    monkeypatch.setattr(event_log, "head_claim", lambda *_: b"something else")
    assert "signature" in await warning_after_a_round(club)


async def test_a_value_that_does_not_match_its_commitment_is_refused(club):
    ana = await club.guest("Ana")
    ana.listeners.clear()
    await club.seated(ana, start=False)
    await ana.request(ask.Start())
    tag = ana.table["shuffle"]["tag"]
    assert await ana.refusal(ask.Reveal(tag, "11" * 32)) == "stale"
    await ana.request(ask.Commit(tag, hashed("11" * 32)))
    await ana.sees(lambda screen: screen["table"]["shuffle"]["step"] == "reveal")
    assert await ana.refusal(ask.Commit(tag, hashed("22" * 32))) == "stale"
    assert await ana.refusal(ask.Reveal(tag, "22" * 32)) == "mismatch"


async def test_a_shuffle_that_never_asked_for_a_value_is_noted(tmp_path):
    async with hosting(tmp_path / "t.db", shuffle=0) as club:
        ana = await club.guest("Ana")
        ana.witness._take_part = lambda *_: None
        await club.played(ana)
        assert await ana.all_verdicts() == [NO_PART]
        (missing,) = LogAudit(club.db, None, [], lambda: None).run().withheld
        assert (missing.name, missing.committed) == ("Ana", False)


async def test_a_value_in_a_bots_seat_is_noticed(tmp_path, monkeypatch):
    def committed(commitments):
        return ShuffleCommitted((*commitments[:3], hashed("11" * 32)))

    monkeypatch.setattr(match_rules, "ShuffleCommitted", committed)
    monkeypatch.setattr(
        match_rules, "ShuffleRevealed", lambda values: ShuffleRevealed((*values[:3], "11" * 32))
    )
    async with hosting(tmp_path / "t.db", shuffle=0.2) as club:
        assert "a bot's seat" in await warning_after_a_round(club)


@pytest.mark.parametrize("mode", ["house", "daily"])
async def test_the_cards_of_a_date_that_the_host_picked_are_noticed(club, monkeypatch, mode):
    picked = {"day": "1777-03-09", "commitment": None}
    monkeypatch.setattr(lobby_rules, "MatchOpened", lambda **fair: MatchOpened(**fair | picked))
    (ana,) = await club.played("Ana", mode=mode)
    assert "could not be verified" in (await ana.all_verdicts())[0]


@pytest.mark.parametrize("days", [-1, 1])
async def test_a_counted_daily_of_yesterday_or_tomorrow_is_noticed(club, monkeypatch, days):
    picked = {"day": str(date(2026, 1, 1) + timedelta(days))}
    monkeypatch.setattr(lobby_rules, "MatchOpened", lambda **fair: MatchOpened(**fair | picked))
    (ana,) = await club.seated("Ana", mode="daily")
    await ana.play_until(in_round(2))
    assert "and began on 2026-01-01" in (await ana.witness.verdict_on(1)).text


async def test_a_client_that_was_closed_through_its_shuffle_says_that_it_took_no_part(tmp_path):
    async with hosting(tmp_path / "t.db", shuffle=0.2) as club:
        bo = await club.guest("Bo", keyring=Keyring(tmp_path))
        ana, _ = await club.seated("Ana", bo, start=False)
        await bo.hang_up()
        await ana.request(ask.Start())
        await ana.sees(in_round(1))
        bo = await club.guest(keyring=Keyring(tmp_path))
        await asyncio.gather(ana.play_until(), bo.play_until())
        assert (await bo.all_verdicts(), bo.witness.warning) == ([NO_PART], None)


async def test_a_latecomer_is_owed_no_part_in_the_shuffle_after_a_restart(club, tmp_path):
    (ana,), bo = await club.seated("Ana"), await club.guest("Bo", keyring=Keyring(tmp_path))
    await bo.request(ask.Watch(1))
    await bo.request(ask.AskSeat(1))
    await ana.request(ask.AnswerSeat(bo.player, agree=True))
    await bo.sees(lambda screen: screen["table"]["seat"] == 1)
    await bo.hang_up()
    bo = await club.guest(keyring=Keyring(tmp_path))
    assert (bo.table["seat"], bo.witness.warning) == (1, None)


def test_keys_stored_with_fields_that_are_no_longer_read_still_open(tmp_path):
    shutil.copy(FIXTURES / "keys-seated.json", tmp_path / "keys.json")
    kept, keyring = json.loads((tmp_path / "keys.json").read_bytes()), Keyring(tmp_path)
    assert keyring.device.private_bytes_raw() == b64decode(kept["device"])
