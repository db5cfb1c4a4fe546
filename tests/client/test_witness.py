"""A guest's client against a host that cheats."""

import pytest
from msgspec.structs import replace

from client.protocol import requests as ask
from engine.fairness import hashed
from host.log import event_log
from host.log.events import ShuffleRevealed
from host.tables.table import Table
from tests.club import hosting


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
    honest = Table.view
    monkeypatch.setattr(Table, "view", lambda table, seat: change(honest(table, seat), table.match))


async def test_other_cards_than_the_seed_gives_are_noticed(club, monkeypatch):
    doctor_views(monkeypatch, lambda view, match: replace(view, dealt=match.state.dealt[1]))
    assert "you were given other cards" in await warning_after_a_round(club)


async def test_a_hand_that_is_not_the_one_dealt_is_noticed(club, monkeypatch):
    def swapped(view, match):
        return replace(view, hand=match.state.dealt[1]) if view.phase == "bidding" else view

    doctor_views(monkeypatch, swapped)
    assert "you were given other cards" in await warning_after_a_round(club)


async def test_other_plays_than_the_log_holds_are_noticed(club, monkeypatch):
    doctor_views(monkeypatch, lambda view, _: replace(view, tricks=view.tricks[::-1]))
    assert "cards that you saw played" in await warning_after_a_round(club)


async def test_a_value_that_was_left_out_is_noticed_at_once(club, monkeypatch):
    commit = Table.commit

    async def dropping(table, events, cause=""):
        dropped = isinstance(events[0], ShuffleRevealed)
        await commit(table, [ShuffleRevealed((None,) * 4)] if dropped else events, cause)

    monkeypatch.setattr(Table, "commit", dropping)
    (bo,) = await club.seated("Bo")
    assert "was not used" in bo.witness.warning
    assert "your own random value was not used" in await warning_after_a_round(club)


async def test_a_link_that_was_not_committed_to_is_noticed(club, monkeypatch):
    monkeypatch.setattr(Table, "link", lambda table, number: hashed("00" * 32))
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
