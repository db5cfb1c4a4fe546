"""A guest's client against a host that cheats."""

import asyncio
import json
import shutil

import pytest
from msgspec.structs import replace

from client.keyring import Keyring, Seated
from client.protocol import requests as ask
from engine.fairness import hashed
from engine.match.events import MatchOpened, ShuffleRevealed
from engine.spades.game import Spades
from host.domain import lobby_rules, match_rules
from host.domain.table_state import Table
from host.log import event_log
from tests.club import hosting, in_round
from tests.playing import FIXTURES
from tools.audit.log import LogAudit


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
    assert "you were given other cards" in await warning_after_a_round(club)


async def test_a_hand_that_is_not_the_one_dealt_is_noticed(club, monkeypatch):
    def swapped(view, state):
        return replace(view, hand=state.dealt[1]) if view.phase == "bidding" else view

    doctor_views(monkeypatch, swapped)
    assert "you were given other cards" in await warning_after_a_round(club)


async def test_other_plays_than_the_log_holds_are_noticed(club, monkeypatch):
    doctor_views(monkeypatch, lambda view, _: replace(view, tricks=view.tricks[::-1]))
    assert "cards that you saw played" in await warning_after_a_round(club)


async def test_a_value_that_was_left_out_is_noticed_at_once(club, monkeypatch):
    monkeypatch.setattr(match_rules, "ShuffleRevealed", lambda _: ShuffleRevealed((None,) * 4))
    (bo,) = await club.seated("Bo")
    assert "was not used" in bo.witness.warning
    assert "your own random value was not used" in await warning_after_a_round(club)


async def test_a_link_that_was_not_committed_to_is_noticed(club, monkeypatch):
    monkeypatch.setattr(match_rules, "_link", lambda *_: hashed("00" * 32))
    assert "host's value is not the one" in await warning_after_a_round(club)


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


async def test_a_shuffle_that_never_asked_for_a_value_is_noticed(tmp_path):
    async with hosting(tmp_path / "t.db", shuffle=0) as club:
        ana = await club.guest("Ana")
        ana.witness._take_part = lambda *_: None
        await club.played(ana)
        assert "your own random value was not used" in (await ana.all_verdicts())[0]
        (missing,) = LogAudit(club.db, None, [], lambda: None).run().withheld
        assert (missing.name, missing.committed) == ("Ana", False)


async def test_a_value_in_a_bots_seat_is_noticed(club, monkeypatch):
    def meddling(table, fair=Table.offered.fget):
        commitments, values = fair(table)
        return (*commitments[:3], hashed("11" * 32)), (*values[:3], "11" * 32)

    monkeypatch.setattr(Table, "offered", property(meddling))
    assert "a bot's seat" in await warning_after_a_round(club)


@pytest.mark.parametrize("mode", ["house", "daily"])
async def test_the_cards_of_a_date_that_the_host_picked_are_noticed(club, monkeypatch, mode):
    picked = {"day": "1777-03-09", "commitment": None}
    monkeypatch.setattr(lobby_rules, "MatchOpened", lambda **fair: MatchOpened(**fair | picked))
    (ana,) = await club.played("Ana", mode=mode)
    assert "could not be verified" in (await ana.all_verdicts())[0]


async def test_a_client_that_was_closed_through_its_shuffle_warns_in_every_later_run(tmp_path):
    async with hosting(tmp_path / "t.db", shuffle=0.2) as club:
        bo = await club.guest("Bo", keyring=Keyring(tmp_path))
        ana, _ = await club.seated("Ana", bo, start=False)
        await bo.hang_up()
        await ana.request(ask.Start())
        await ana.sees(in_round(1))
        for _ in range(2):
            await bo.hang_up()
            bo = await club.guest(keyring=Keyring(tmp_path))
            assert "was not used" in bo.witness.warning
        await asyncio.gather(ana.play_until(), bo.play_until())
        assert "your own random value was not used" in (await bo.all_verdicts())[0]


async def test_a_latecomer_is_owed_no_part_in_the_shuffle_after_a_restart(club, tmp_path):
    (ana,), bo = await club.seated("Ana"), await club.guest("Bo", keyring=Keyring(tmp_path))
    await bo.request(ask.Watch(1))
    await bo.request(ask.AskSeat(1))
    await ana.request(ask.AnswerSeat(bo.player, agree=True))
    await bo.sees(lambda screen: screen["table"]["seat"] == 1)
    await bo.hang_up()
    bo = await club.guest(keyring=Keyring(tmp_path))
    assert (bo.table["seat"], bo.witness.warning) == (1, None)


def test_stored_keys_say_where_their_client_was_seated(tmp_path):
    shutil.copy(FIXTURES / "keys-seated.json", tmp_path / "keys.json")
    kept, keyring = json.loads((tmp_path / "keys.json").read_bytes()), Keyring(tmp_path)
    ((host, seated),) = kept["seated"].items()
    assert keyring.seated(host) == Seated(**seated) and keyring.awaited(seated["tag"])
