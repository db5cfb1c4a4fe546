"""People with several devices, who lose them, and who come back under other names."""

import asyncio

import pytest

from client.protocol import requests as ask
from tests.club import in_round, on_turn
from tests.virtual_club import virtual
from tools.audit.log import LogAudit


async def knocked(club, owner, name, claim):
    device = await club.guest(link=club.address)
    await device.knock(name, claim)
    return device, (await owner.sees(lambda screen: screen["knocks"]))[-1]


async def second_device(club, owner, name):
    device, knock = await knocked(club, owner, name, "me")
    await owner.request(ask.Admit(knock["id"], knock["player"]))
    await device.sees(lambda screen: screen["me"]["player"])
    return device


async def people(guest):
    return {person["name"]: person for person in await guest.request(ask.ListPeople())}


@virtual()
async def test_a_knock_with_a_known_name_must_say_who_it_is_and_the_owner_is_warned(club):
    owner, ana = await club.guest("Olga", club.owner_link), await club.guest("Ana")
    stranger = await club.guest(link=club.address)
    assert await stranger.refusal(ask.Knock("ana", bytes(32), "new")) == "name_taken"
    _, knock = await knocked(club, owner, "Ana", "namesake")
    assert knock["player"] is None
    await owner.request(ask.Decline(knock["id"]))

    _, knock = await knocked(club, owner, "Ana", "me")
    assert (knock["player"], knock["connected"]) == (ana.player, True)
    await owner.request(ask.Remove(ana.player))
    assert [(k["connected"], k["removed"]) for k in owner.screen["knocks"]] == [(False, True)]


@virtual()
async def test_unlinking_a_device_gives_the_seat_back_to_its_real_player(club):
    owner, (ana,) = await club.guest("Olga", club.owner_link), await club.seated("Ana")
    hand = ana.view["hand"]
    impostor = await second_device(club, owner, "Ana")
    own, first, second = await owner.request(ask.ListDevices())
    assert (own["this"], first["player"], second["player"]) == (True, ana.player, ana.player)
    assert await owner.refusal(ask.Unlink(own["id"])) == "self"
    assert await ana.refusal(ask.Unlink(second["id"])) == "not_owner"
    await owner.request(ask.Unlink(second["id"]))
    assert "no longer accepts" in await impostor.shut_out()
    await ana.request(ask.Sit(1))
    assert ana.view["hand"] == hand
    await club.restart()
    assert (await club.guest(keyring=impostor.keyring)).player is None


@virtual()
async def test_every_device_of_an_owner_is_an_owners_and_shows_knocks(club):
    laptop = await club.guest("Olga", club.owner_link)
    phone, television = await second_device(club, laptop, "Olga"), await club.guest()
    unapproved, ana = await club.guest(), await club.guest("Ana")
    for screen in (television, unapproved, ana):
        await screen.request(ask.BigScreen())
    await laptop.request(ask.ApproveScreen(television.screen["me"]["device"]))
    _, knock = await knocked(club, phone, "Bo", "new")
    await asyncio.sleep(0.1)
    shown = [guest.screen["knocks"] for guest in (laptop, phone, television, unapproved, ana)]
    assert shown == [[knock], [knock], [knock], [], []]
    assert await television.refusal(ask.Admit(knock["id"])) == "not_owner"
    await phone.request(ask.Unlink((await phone.request(ask.ListDevices()))[0]["id"]))
    assert await phone.refusal(ask.Admit(knock["id"])) is None


@virtual()
async def test_one_device_plays_a_seat_and_keeps_it_whichever_reconnects_first(club):
    laptop = await club.guest("Olga", club.owner_link)
    phone = await second_device(club, laptop, "Olga")
    await club.seated(phone)
    await laptop.request(ask.Watch(1))
    assert (laptop.table["seat"], laptop.view["hand"], len(phone.view["hand"])) == (None, [], 13)
    play = phone.screen["play"]
    move = ask.MakeMove("t", play["tag"], play["version"], "nil")
    assert await laptop.refusal(move) == "not_seated"

    await phone.hang_up()
    await club.restart()
    await laptop.insist(ask.Ping())
    phone = await club.guest(keyring=phone.keyring)
    await laptop.sees(lambda screen: screen["me"]["spare"] and not screen["play"])
    assert on_turn(phone.screen)
    await laptop.request(ask.Sit(1))
    await phone.sees(lambda screen: screen["me"]["spare"] and not screen["play"])
    await laptop.play_until()


@virtual()
async def test_a_seat_waits_for_a_locked_phone_and_passes_on_from_an_unlinked_one(club):
    laptop = await club.guest("Olga", club.owner_link)
    phone = await second_device(club, laptop, "Olga")
    await club.seated(phone, "Bo")
    await laptop.sees(lambda screen: [card["away"] for card in screen["lobby"]] == [False])
    hand = phone.view["hand"]
    await phone.hang_up()
    await laptop.sees(lambda screen: screen["lobby"][0]["away"])
    for restart in (False, True):
        await laptop.hang_up()
        if restart:
            await club.restart()
        laptop = await club.guest(keyring=laptop.keyring)
        assert (laptop.screen["me"]["spare"], laptop.screen["play"]) == (True, None)

    await laptop.request(ask.Unlink((await laptop.request(ask.ListDevices()))[1]["id"]))
    assert (laptop.screen["me"]["spare"], laptop.view["hand"]) == (False, hand)


@pytest.mark.parametrize("came_to_watch", [False, True])
@virtual()
async def test_leaving_the_big_screen_takes_nobody_to_an_empty_lobby(club, came_to_watch):
    await club.seated(bo := await club.guest("Bo"), start=False)
    ana = await club.guest("Ana")
    steps = [ask.Watch(1), ask.BigScreen()]
    for request in steps if came_to_watch else reversed(steps):
        await ana.request(request)
    await bo.request(ask.Leave())
    await ana.request(ask.BigScreen(on=False))
    assert ana.screen["table"] is None


@virtual()
async def test_a_players_device_shows_no_hand_while_it_is_a_big_screen(club):
    ana, bo = await club.seated("Ana", "Bo")
    await ana.request(ask.BigScreen())
    assert (ana.table["seat"], ana.view["hand"]) == (None, [])
    await bo.sees(lambda screen: screen["table"]["seats"][0]["away"])
    await club.seated("Cy")
    cards = await ana.sees(lambda screen: len(screen["lobby"]) == 2 and screen["lobby"])
    assert [card["present"] for card in cards] == [1, 1]
    await ana.request(ask.BigScreen(on=False))
    assert on_turn(ana.screen)


@virtual()
async def test_only_an_approved_big_screen_outlasts_the_invite_and_shows_the_next(club):
    owner, television = await club.guest("Olga", club.owner_link), await club.guest()
    unapproved, old = await club.guest(), club.invite
    for screen in (television, unapproved):
        await screen.request(ask.BigScreen())
    await owner.request(ask.ApproveScreen(television.screen["me"]["device"]))
    await owner.request(ask.ChangeInvite())
    assert "does not know this device" in await unapproved.shut_out()
    assert unapproved.screen["host"]["invites"] == [old]
    await club.restart()
    await television.insist(ask.Ping())
    assert television.screen["host"]["invites"] == [club.invite]


@virtual()
async def test_the_owners_link_takes_over_an_owners_name_and_never_a_guests(club):
    olga, ana = await club.guest("Olga", club.owner_link), await club.guest("Ana")
    await club.restart()
    laptop = await club.guest(link=club.owner_link)
    assert await laptop.refusal(ask.Knock("Ana", bytes(32), "me")) == "guest"
    await laptop.knock("Olga", "me")
    assert laptop.player == olga.player
    assert [person["owner"] for person in (await people(laptop)).values()] == [False, True]
    assert not ana.screen["me"]["owner"]


@pytest.mark.parametrize(
    "name",
    ["Free seat", "Ana’s stand-in", "Cy (Bot)", "You", "sharp", "Acorn", "Аcorn", "Аna", "ΑNA"],
)
@virtual()
async def test_a_name_that_misleads_is_refused_or_numbered(club, name):
    await club.guest("Ana")
    other = await club.guest()
    assert await other.refusal(ask.Name(name)) in ("name_reserved", "name_taken")
    await other.request(ask.Name(name, numbered=True))
    assert other.screen["me"]["name"] == f"{name} 2"


@virtual()
async def test_a_removed_players_name_is_free_and_they_are_numbered_if_they_return(club):
    owner, first = await club.guest("Olga", club.owner_link), await club.guest("Ana")
    await owner.request(ask.Remove(first.player))
    await club.guest("Ana")
    device, knock = await knocked(club, owner, "Anna", "new")
    await owner.request(ask.Admit(knock["id"], first.player))
    assert await device.sees(lambda screen: screen["me"]["name"]) == "Ana 2"


@virtual()
async def test_a_merged_person_has_both_records_and_only_the_earlier_daily_attempt(club):
    owner, (ana,) = await club.guest("Olga", club.owner_link), await club.played("Ana")
    await club.played(ana, mode="daily")
    await ana.hang_up()
    (again,) = await club.played("Ana again")
    await club.seated(again, mode="daily")
    assert await owner.refusal(ask.Merge(again.player, ana.player)) == "seated"
    await again.play_until()
    await owner.request(ask.Merge(again.player, ana.player))
    await again.sees(lambda screen: screen["me"]["name"] == "Ana")
    await again.sees(lambda screen: screen["table"]["seats"][0]["player"] == ana.player)
    assert (again.table["stage"], again.table["seat"]) == ("lobby", 0)

    for _ in range(2):
        await again.insist(ask.Ping())
        assert (again.player, again.screen["me"]["name"]) == (ana.player, "Ana")
        assert list(await people(again)) == ["Ana", "Olga"]
        records = await again.records()
        assert [(r["mode"], r["matches"]) for r in records] == [("daily", 1), ("house", 2)]
        ranked = (await again.request(ask.GetDaily("spades")))["ranked"]
        assert [(row["name"], row["match"]) for row in ranked] == [("Ana", 2)]
        listed = await again.request(ask.ListMatches(player=ana.player))
        assert [match["players"][0]["player"] for match in listed] == [ana.player] * 4
        club.db["results"].drop()
        await club.restart()
        await asyncio.sleep(1)
    assert LogAudit(club.db, None, [], lambda: None).run().matches == 4


@virtual()
async def test_the_moves_of_two_names_in_one_seat_add_up_once_they_are_merged(club):
    owner, ana = await club.seated(await club.guest("Olga", club.owner_link), "Ana", rounds=3)
    await asyncio.gather(owner.play_until(in_round(2)), ana.play_until(in_round(2)))
    await ana.hang_up()
    await owner.sees(lambda screen: screen["table"]["seats"][1]["away"])
    await owner.request(ask.StandIn(1))
    await owner.play_until(in_round(3))
    again = await club.guest("Ana again")
    await again.request(ask.Watch(1))
    await again.request(ask.AskSeat(1))
    await owner.request(ask.AnswerSeat(again.player, True))
    await asyncio.gather(owner.play_until(), again.play_until())
    assert owner.table["credited"][1]["player"] is None

    await owner.request(ask.Merge(again.player, ana.player))
    assert owner.table["credited"][1]["player"] is not None
    assert [record["matches"] for record in await again.records()] == [1]
    assert sorted(row["name"] for row in await owner.standings()) == ["Ana", "Olga"]


@virtual()
async def test_a_big_screen_shows_the_room_no_daily_though_its_own_player_has_finished(club):
    (ana,), (bo,) = await club.played("Ana", mode="daily"), await club.played("Bo", mode="daily")
    await bo.request(ask.PlayOn(2, 1, 0, 0))
    await ana.request(ask.Watch(bo.table["id"]))
    await ana.request(ask.BigScreen())
    assert ana.table is None and await ana.refusal(ask.Watch(bo.table["id"])) == "spoiler"


@virtual()
async def test_the_list_counts_who_is_really_at_a_table(club):
    (_, bo), cy = await club.seated("Ana", "Bo"), await club.guest("Cy")
    await bo.request(ask.Leave())
    await asyncio.sleep(1)
    assert [card["present"] for card in cy.screen["lobby"]] == [1]


@virtual()
async def test_a_spare_device_that_opens_a_table_is_no_longer_at_the_one_that_it_watched(club):
    laptop, (ana,) = await club.guest("Olga", club.owner_link), await club.seated("Ana")
    await second_device(club, laptop, "Olga")
    await laptop.request(ask.Watch(1))
    await ana.sees(lambda screen: screen["table"]["watchers"] == 1)
    await club.seated(laptop)
    assert ana.table["watchers"] == 0
