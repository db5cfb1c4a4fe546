"""A client of the first edition is told to upgrade, and is shown nothing that it would misread."""

import json
from unittest.mock import patch

import pytest

from client.protocol import requests as ask
from engine.editions import edition_needed
from engine.registry import GAMES
from tests.virtual_club import virtual

JOKERS = ask.Setup("spades", "house", {"trumps": "jokers", "rounds": 1})


async def older(club, name=None, **settings):
    with patch("client.link.EDITION", 1):
        return await club.guest(name, **settings)


async def is_sent_home_and_told(guest):
    await guest.sees(lambda screen: screen["host"]["trouble"] and not screen["table"])
    return "Upgrade" in guest.screen["host"]["trouble"] and not guest.screen["play"]


def tables_shown_to(guest):
    shown = []
    guest.listeners.append(lambda: guest.table and shown.append(guest.table["options"]))
    return shown


@pytest.mark.parametrize(
    ("game", "options", "edition"),
    [
        ("president", {"seats": 7, "equal_skips": True, "decks": 1}, 1),
        ("president", {"seats": 8}, 2),
        ("president", {"seats": 5, "decks": 2}, 2),
        ("spades", {"blind_nil": True, "seats": 4, "trumps": "ace"}, 1),
        ("spades", {"seats": 3}, 2),
        ("spades", {"nil_allowed": False}, 2),
    ],
)
def test_only_what_the_first_release_did_not_know_needs_the_second_edition(game, options, edition):
    assert edition_needed(GAMES[game].options, options) == edition


@virtual()
async def test_it_can_neither_open_nor_set_nor_come_to_such_a_table(club):
    (ana,) = await club.seated("Ana", start=False, trumps="jokers")
    old, screen, table = await older(club, "Old"), await older(club), ana.table["id"]
    await screen.request(ask.BigScreen())
    assert await screen.refusal(ask.Watch(table)) == "upgrade"
    for request in (ask.Sit(table), ask.Watch(table), ask.Open(JOKERS)):
        assert await old.refusal(request) == "upgrade"
    assert old.table is None and screen.table is None

    await club.seated(old, start=False)
    assert await old.refusal(ask.Configure(JOKERS)) == "upgrade"
    assert "trumps" not in old.table["options"]


@virtual()
async def test_it_goes_home_when_the_rules_change_and_still_plays_elsewhere(club):
    ana, old = await club.seated("Ana", await older(club, "Old"), start=False)
    shown = tables_shown_to(old)
    await ana.request(ask.Configure(JOKERS))
    assert await is_sent_home_and_told(old)

    await ana.request(ask.Start())
    await old.hang_up()
    back = await older(club, keyring=old.keyring)
    assert await is_sent_home_and_told(back)
    assert not any("trumps" in options for options in shown)

    await club.played(back)
    assert back.screen["host"]["trouble"] is None
    assert await back.all_verdicts() == ["Deal verified."]


@virtual()
async def test_it_goes_home_when_its_table_grows_past_seven(club):
    people = ["Ana", await older(club, "Old"), *(f"Guest {n}" for n in range(5))]
    ana, old, *_ = await club.seated(*people, game="president", seats=7)
    late, shown = await club.guest("Late"), tables_shown_to(old)
    await late.request(ask.Watch(ana.table["id"]))
    await late.request(ask.JoinNext())
    await ana.request(ask.Abandon())
    await ana.request(ask.Reopen())
    assert len(ana.table["seats"]) == 8
    assert await is_sent_home_and_told(old)
    assert {options["seats"] for options in shown} == {7}


@virtual()
async def test_such_a_match_is_listed_locked_and_nothing_of_it_is_given(club):
    (ana,) = await club.played("Ana", nil_value=50)
    old = await older(club, "Old")
    (listed,) = await old.request(ask.ListMatches())
    assert listed["locked"] and "Upgrade" in listed["why_locked"] and not listed["options"]
    assert not await old.request(ask.GetRecords(ana.player))

    record = (await ana.request(ask.GetRecord(1))).encode()
    assert json.loads(record)["options"]["nil_value"] == 50
    await old.request(ask.Upload(0, len(record), record))
    for request in (
        *(ask.GetRecord(1), ask.GetProof(1, 1), ask.GetReplay(1), ask.GetReplay(None)),
        *(ask.GetReview(1, 0), ask.PlayOn(1, 1, 0, 0), ask.PlayOn(None, 1, 0, 0)),
    ):
        assert await old.refusal(request) == "upgrade"
