import asyncio
from datetime import date
from random import Random

import pytest

from client.protocol import requests as ask
from engine.cards import DECK
from engine.deal import daily_seed, deal
from engine.registry import GAMES
from engine.words import worded
from host.history.strength import Held, strength_of
from tests.club import in_round

MEASURE = GAMES["spades"].measure(GAMES["spades"].read_options({}))


async def test_a_match_measures_the_askers_own_hands_in_finished_rounds_only(club):
    ana, bo = await club.seated("Ana", "Bo", rounds=3)
    first = bo.view["dealt"]
    assert (await bo.request(ask.GetStrength(1)))["hands"] == 0
    await asyncio.gather(*(guest.play_until(in_round(2)) for guest in (ana, bo)))
    (hand,) = (await bo.request(ask.GetStrength(1)))["each"]
    assert (hand["round"], hand["points"]) == (1, MEASURE.of(first))
    overall = await bo.request(ask.GetOverallStrength("spades"))
    assert (overall["hands"], overall["average"], overall["each"]) == (1, hand["beats"], [])
    assert overall["reading"][-1]["code"] == "luck-few"
    assert (await (await club.guest("Cy")).request(ask.GetStrength(1)))["hands"] == 0


async def test_a_daily_is_measured_once_and_only_after_it_is_finished(club):
    (ana,) = await club.seated("Ana", mode="daily")
    await ana.play_until(in_round(2))
    assert await ana.refusal(ask.GetStrength(1)) == "spoiler"
    assert (await ana.request(ask.GetOverallStrength("spades")))["hands"] == 0
    await ana.play_until()
    await ana.request(ask.Leave())
    await club.played(ana, mode="daily")
    hands = [deal(daily_seed("spades", date(2026, 1, 1), n), n, 4)[0] for n in range(1, 5)]
    each = (await ana.request(ask.GetStrength(1)))["each"]
    assert [hand["points"] for hand in each] == list(map(MEASURE.of, hands))
    bands = (await ana.request(ask.GetOverallStrength("spades")))["bands"]
    assert sum(band["hands"] for band in bands) == 4
    assert [round(band["expected"]) for band in bands] == [1] * 5


def test_about_one_fair_run_in_twenty_is_called_unusual():
    dice = Random(1)
    runs = ([Held(1, dice.sample(DECK, 13), MEASURE) for _ in range(25)] for _ in range(400))
    readings = [strength_of(GAMES["spades"], run, listed=False).reading for run in runs]
    assert 8 <= sum(reading[0].code == "luck-clear" for reading in readings) <= 28
    poor = [Held(1, DECK[:9] + DECK[13:17], MEASURE)] * 5
    (reading,) = strength_of(GAMES["spades"], poor, listed=False).reading
    assert "clearly weaker" in worded(reading)


@pytest.mark.parametrize("damage", ["'{'", "json_set(data, '$.hands[0][0]', 'ZZ')", "'{}'"])
async def test_a_damaged_deal_is_left_out_and_the_others_are_measured(club, damage):
    (ana,) = await club.played("Ana", rounds=2)
    await ana.all_verdicts()
    with club.db.atomic():
        for trigger in club.db["events"].triggers:
            club.db.execute(f"DROP TRIGGER {trigger.name}")
        club.db.execute(f"UPDATE events SET data = {damage} WHERE stream = 1 AND version = 4")
    assert [hand["round"] for hand in (await ana.request(ask.GetStrength(1)))["each"]] == [2]
    assert (await ana.request(ask.GetOverallStrength("spades")))["hands"] == 1
