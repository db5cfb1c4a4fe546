"""A table's speed, and the pauses of its bots, on the virtual clock."""

import asyncio
from itertools import pairwise

import pytest

from client.protocol import requests as ask
from client.verifier.rounds import typed_view
from engine.bots import roster
from host.domain import commands
from host.domain.speed import bot_pause
from host.domain.table import after, retold
from host.domain.table_state import Table
from host.limits import Limits
from tests.club import in_round, on_turn
from tests.host.domain.scene import Scene
from tests.night_club import gathered, start
from tests.virtual_club import virtual
from tools.audit.log import LogAudit


def clock():
    return asyncio.get_running_loop().time()


async def seconds_until_the_next_bid(guest):
    began, bids = clock(), guest.view["bids"]
    await guest.sees(lambda screen: screen["play"]["view"]["bids"] != bids)
    return pytest.approx(clock() - began, abs=0.05)


@virtual(pace=10)
async def test_the_speed_scales_a_pause_even_after_it_has_begun(club):
    (ana,) = await club.seated("Ana")
    await ana.move("bid 3")
    assert await seconds_until_the_next_bid(ana) == 10
    await asyncio.sleep(1)
    await ana.request(ask.SetSpeed("fast"))
    assert await seconds_until_the_next_bid(ana) == 3.5 - 1
    await asyncio.sleep(1)
    await ana.request(ask.SetSpeed("relaxed"))
    assert await seconds_until_the_next_bid(ana) == 15 - 1


@virtual()
async def test_any_player_sets_a_speed_that_all_see_and_that_outlasts_restart_and_rematch(club):
    ana, bo = await club.seated("Ana", "Bo", start=False)
    cy = await club.guest("Cy")
    await cy.request(ask.Watch(1))
    assert await cy.refusal(ask.SetSpeed("fast")) == "not_seated"
    await bo.request(ask.SetSpeed("fast"))
    await cy.sees(lambda screen: screen["table"]["speed"] == "fast")
    await ana.request(ask.Start())
    await club.restart()
    await asyncio.gather(ana.play_until(), bo.play_until())
    await ana.request(ask.Start())
    await ana.sees(in_round(1))
    assert (ana.table["match"], ana.table["speed"], ana.table["time_scale"]) == (2, "fast", 0.35)
    assert LogAudit(club.db, None, [], lambda: None).run().matches == 2


async def play_and_time(ana):
    """Plays a round. Gives the gaps between its moves, from the one that emptied her hand."""
    times = {}

    def note():
        if not ana.view["hand"]:
            times.setdefault(ana.screen["play"]["version"], clock())

    ana.listeners.append(note)
    while True:
        await ana.sees(lambda screen: on_turn(screen) or screen["table"]["stage"] == "over")
        if not ana.view["legal"]:
            break
        await ana.move(roster.choose_move(typed_view(ana.view), "steady", 0))
    return [later - earlier for earlier, later in pairwise(times.values())]


@virtual(pace=1)
async def test_bots_finish_a_round_of_president_at_once_when_no_person_holds_cards(club):
    gaps = []
    for name in ("Ana", "Bo", "Cy"):
        began = clock()
        gaps += await play_and_time(*await club.seated(name, game="president", seats=4))
        assert clock() - began > 10
    assert len(gaps) > 5 and max(gaps) < 0.05


def test_bots_pause_while_a_person_holds_cards_and_in_the_last_trick_of_spades():
    for game, people in (("president", ("Ana", "Bo")), ("spades", ("Ana",))):
        scene = Scene(*people, game=game)
        while scene.match.state.in_round:
            hands = scene.match.state.hands[: len(people)]
            unhurried = game == "spades" or any(hands)
            assert bot_pause(scene.table, "steady", 1, eventful=False) == unhurried
            scene.move()


def test_bots_that_play_alone_keep_their_pauses_for_whoever_watches():
    scene = Scene("Ana", game="president", start=False)
    scene.table = Table(1, scene.table.config)
    scene.do(None, commands.OpenTable(0))
    scene.do(None, commands.AutoStart())
    assert not any(scene.table.players)
    assert bot_pause(scene.table, "steady", 1, eventful=False) == 1


def test_a_fast_pause_still_covers_a_slow_thinker_and_no_pace_means_no_pause():
    scene = Scene("Ana")
    scene.do("Ana", ask.SetSpeed("fast"))
    pauses = [bot_pause(scene.table, level, 0.9, False) for level in ("sharp", "master", "theirs")]
    assert pauses == pytest.approx([0.315, 0.6, 0.6])
    scene.do("Ana", ask.SetSpeed("relaxed"))
    assert bot_pause(scene.table, "master", 0, eventful=True) == 0


def test_each_player_has_a_limited_number_of_changes_in_a_match():
    scene = Scene("Ana", "Bo")
    assert scene.do("Ana", ask.SetSpeed("normal")) == []
    for number in range(Limits().speed_changes):
        scene.do("Ana", ask.SetSpeed(("fast", "relaxed")[number % 2]))
    assert scene.refusal("Ana", ask.SetSpeed("normal")) == "limit"
    assert scene.do("Bo", ask.SetSpeed("normal"))
    scene.finish_match()
    scene.start()
    assert scene.do("Ana", ask.SetSpeed("fast"))


def test_a_table_that_enters_the_log_late_brings_its_speed():
    scene = Scene("Ana", start=False)
    scene.do("Ana", ask.SetSpeed("fast"))
    assert after(Table(1, scene.table.config), retold(scene.table)).speed == "fast"


@virtual()
async def test_a_nights_table_has_a_speed_too(club):
    guests = await gathered(club, 4)
    await start(guests)
    await guests[1].request(ask.SetSpeed("fast"))
    seen = await guests[2].sees(lambda screen: screen["table"]["speed"] == "fast" and screen)
    assert seen["table"]["fixed"]
