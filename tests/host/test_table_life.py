"""A table over time: its waits, restarts at every stage, and being put away."""

import asyncio

import pytest

from client.protocol import requests as ask
from host.domain.config import config_from
from tests.club import DAY, in_round, on_turn
from tests.virtual_club import virtual
from tools.audit.log import LogAudit

HOUR = 3600


def clock():
    return asyncio.get_running_loop().time()


def is_scored(screen):
    return screen["play"]["view"]["phase"] == "scored"


@virtual(idle=20)
async def test_a_move_restarts_the_wait_after_which_the_next_player_is_idle(club):
    ana, bo = await club.seated("Ana", "Bo")
    await asyncio.sleep(15)
    await ana.move("bid 3")
    moved = clock()
    await bo.sees(lambda screen: screen["table"]["seats"][1]["idle"])
    assert clock() - moved == pytest.approx(20, abs=0.1)
    assert not bo.table["seats"][0]["idle"]


@virtual(pace=1)
async def test_a_stand_in_plays_only_while_somebody_is_there(club):
    ana, bo = await club.seated("Ana", "Bo")
    for guest in (ana, bo):
        await guest.request(ask.Presence(here=False))
    await bo.request(ask.StandIn(0))
    await asyncio.sleep(60)
    assert bo.view["bids"] == [None] * 4
    await bo.request(ask.Presence(here=True))
    await bo.my_turn()


@virtual(pace=0.01, score=25)
async def test_the_score_stays_up_until_everyone_has_tapped_on_or_time_is_up(club):
    ana, bo = await club.seated("Ana", "Bo", rounds=3)
    waits = []
    for number, readers in ((1, [ana]), (2, [ana, bo])):
        await asyncio.gather(ana.play_until(is_scored), bo.play_until(is_scored))
        shown = clock()
        await asyncio.sleep(5)
        for reader in readers:
            await reader.request(ask.Ready(number))
        assert ana.table["seats"][0]["ready"] or len(readers) == 2
        for guest in (ana, bo):
            await guest.sees(in_round(number + 1))
        waits.append(round(clock() - shown))
        assert not any(seat["ready"] for seat in ana.table["seats"])
    assert waits == [25, 5]


async def in_the_lobby(club, ana, bo, cy):
    await ana.request(ask.Configure(ask.Setup("president", "five", level="casual")))
    await ana.request(ask.SetLevel(2, "sharp"))
    await ana.request(ask.Swap(1, 4))


async def between_rounds(club, ana, bo, cy):
    await ana.request(ask.Configure(ask.Setup("spades", "five")))
    await ana.request(ask.Start())
    await bo.sees(in_round(1))
    await asyncio.gather(ana.play_until(is_scored), bo.play_until(is_scored))
    await bo.request(ask.Ready(1))
    await cy.request(ask.AskSeat(3))


async def on_a_result(club, ana, bo, cy):
    await ana.request(ask.Start())
    await asyncio.gather(ana.play_until(), bo.play_until())
    assert len(ana.table["credited"]) == 4


async def back_in_the_lobby(club, ana, bo, cy):
    await on_a_result(club, ana, bo, cy)
    await ana.request(ask.Reopen())


async def back_from_practice(club, ana, bo, cy):
    await ana.request(ask.Configure(ask.Setup("spades", "practice")))
    await ana.request(ask.Swap(0, 3))
    await ana.request(ask.Configure(ask.Setup("spades", "five")))


@pytest.mark.parametrize(
    "reach", [in_the_lobby, between_rounds, on_a_result, back_in_the_lobby, back_from_practice]
)
@virtual(pace=0.01)
async def test_a_killed_host_comes_back_with_the_same_screens(club, reach):
    ana, bo = await club.seated("Ana", "Bo", start=False)
    cy, at_home = await club.guest("Cy"), await club.guest("Di")
    await cy.request(ask.Watch(1))
    await reach(club, ana, bo, cy)
    await asyncio.sleep(1)
    shown = ("me", "table", "play")
    before = [[guest.screen[part] for part in shown] for guest in (ana, bo, cy)]
    listed = at_home.screen["lobby"]
    await club.restart()
    await asyncio.sleep(3)
    assert all(guest.link for guest in club.guests)
    assert [[guest.screen[part] for part in shown] for guest in (ana, bo, cy)] == before
    assert at_home.screen["lobby"] == listed != []
    assert LogAudit(club.db, None, [], lambda: None).run().tables == 1


@virtual()
async def test_an_untouched_lobby_leaves_the_list_and_memory_for_good(club):
    (ana,), bo = await club.seated("Ana", start=False), await club.guest("Bo")
    await ana.hang_up()
    await asyncio.sleep(HOUR / 2 - 5)
    assert len(bo.screen["lobby"]) == 1
    await asyncio.sleep(10)
    assert (bo.screen["lobby"], club.tables.runners) == ([], {})
    await club.restart()
    ana = await club.guest(keyring=ana.keyring)
    assert (ana.table, ana.screen["lobby"]) == (None, [])


@pytest.mark.parametrize("restarted", [False, True])
@virtual(empty_table=60)
async def test_a_paused_match_is_shelved_and_its_players_can_still_resume_it(club, restarted):
    (ana, bo), cy = await club.seated("Ana", "Bo"), await club.guest("Cy")
    hand = bo.view["hand"]
    await ana.request(ask.Pause())
    await ana.request(ask.Leave())
    await bo.hang_up()
    await asyncio.sleep(70)
    if restarted:
        await club.restart()
        await asyncio.sleep(3)
    assert (cy.screen["lobby"], club.tables.runners) == ([], {})
    assert [(card["mine"], card["paused"]) for card in ana.screen["lobby"]] == [(True, True)]

    bo = await club.guest(keyring=bo.keyring)
    assert bo.view["hand"] == hand
    await ana.request(ask.Sit(1))
    await ana.request(ask.Resume())
    await asyncio.gather(ana.play_until(), bo.play_until())
    assert LogAudit(club.db, None, [], lambda: None).run().matches == 1


@virtual()
async def test_a_host_started_another_day_lists_none_of_the_last_evenings_tables(club):
    (ana,), (bo,) = await club.seated("Ana", start=False), await club.seated("Bo")
    for guest in (ana, bo):
        await guest.hang_up()
    club.calendar.time += DAY
    await club.restart()
    assert (await club.guest("Cy")).screen["lobby"] == []
    assert on_turn((await club.guest(keyring=bo.keyring)).screen)


@virtual()
async def test_the_commands_own_table_is_not_opened_twice(club):
    config = config_from(ask.Setup("spades", "five"), club.calendar.today())

    async def restart_with_the_same_flags():
        await club.restart()
        await club.tables.close_unattended()
        await club.tables.open_unattended(config, 2)

    await restart_with_the_same_flags()
    await restart_with_the_same_flags()
    (number,), ana = club.tables.runners, await club.guest("Ana")
    await ana.request(ask.Sit(number))
    await restart_with_the_same_flags()
    await (await club.guest("Bo")).request(ask.Sit(number))
    await ana.sees(in_round(1))
    assert list(club.tables.runners) == [number]
