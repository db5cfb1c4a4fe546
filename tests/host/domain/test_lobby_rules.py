from datetime import date, timedelta

import pytest

from client.protocol import requests as ask
from client.protocol.replies import Refused
from engine.words import Fact
from host.domain.sources import Attempts
from tests.host.domain.scene import Scene


def test_people_choose_seats_and_the_leader_arranges_the_rest():
    scene = Scene("Ana", "Bo", start=False)
    scene.do("Bo", ask.Sit(1, 2))
    assert scene.refusal("Bo", ask.Sit(1, 0)) == "seat_taken"
    assert scene.refusal("Bo", ask.Start()) == "not_leader"
    scene.do("Ana", ask.SetLevel(3, "casual"))
    scene.do("Ana", ask.Swap(3, 1))
    seats = zip(scene.table.players, scene.table.seating.levels, strict=True)
    assert [player or level for player, level in seats] == ["Ana", "casual", "Bo", "steady"]
    assert scene.refusal("Ana", ask.Swap(0, 4)) == "no_seat"
    assert (
        scene.refusal("Ana", ask.Configure(ask.Setup("spades", "house", {"target": 5}))) == "setup"
    )


def test_a_refusal_is_a_fact_as_well_as_a_sentence():
    with pytest.raises(Refused, match=r"^Only Ana can do that\.$") as caught:
        Scene("Ana", "Bo", start=False).do("Bo", ask.Start())
    assert caught.value.fact == Fact("not_leader", {"leader": "Ana"})


def test_a_smaller_table_keeps_everyone_or_is_refused():
    scene = Scene("Ana", "Bo", "Cy", "Di", game="president", seats=7, start=False)
    scene.do("Ana", ask.Swap(1, 6))
    assert scene.refusal("Ana", ask.Configure(ask.Setup("president", "three"))) == "too_many"
    scene.do("Ana", ask.Configure(ask.Setup("spades", "five")))
    assert scene.table.players == ("Ana", "Bo", "Cy", "Di")


def test_the_lead_passes_on_while_the_opener_is_away():
    scene = Scene("Ana", "Bo", start=False)
    scene.away = {"Ana"}
    scene.do("Bo", ask.Start())
    assert scene.table.running


def test_a_watcher_can_sit_down_once_a_finished_tables_players_have_left():
    scene = Scene("Ana")
    scene.finish_match()
    scene.do("Bo", ask.Watch(1))
    assert scene.refusal("Bo", ask.Sit(1)) == "started"
    scene.do("Ana", ask.Leave())
    scene.do("Bo", ask.Sit(1))
    scene.start()
    assert scene.table.players == ("Bo", None, None, None)


def test_nobody_can_spend_the_attempt_of_someone_who_is_away():
    scene = Scene("Ana", "Bo", mode="daily", start=False)
    scene.away = {"Bo"}
    assert scene.refusal("Ana", ask.Start()) == "daily"


def finished_daily():
    scene = Scene("Ana", "Bo", mode="daily")
    assert scene.match.opened.practising == ()
    scene.finish_match()
    scene.attempts = {(p, scene.today): Attempts(True, False, True) for p in ("Ana", "Bo")}
    return scene


def test_a_rematch_after_midnight_is_practice_at_the_same_daily():
    scene = finished_daily()
    scene.today += timedelta(days=1)
    scene.start()
    assert (scene.match.opened.day, scene.match.opened.practising) == ("2026-01-01", ("Ana", "Bo"))


@pytest.mark.parametrize("reopened", [False, True])
def test_no_way_of_starting_deals_a_daily_that_has_not_come(reopened):
    scene = finished_daily()
    if reopened:
        scene.today += timedelta(days=1)
        scene.do("Ana", ask.Reopen())
        scene.do("Ana", ask.Configure(ask.Setup("spades", "daily", day=date(2026, 1, 1))))
    scene.today = date(2025, 12, 31)
    assert scene.refusal("Ana", ask.Start()) == "setup"
