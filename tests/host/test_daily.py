import asyncio
import json
from datetime import date

import pytest

from client.protocol import requests as ask
from engine.words import Fact, worded
from tests.club import DAY, NEW_YEAR
from tests.playing import FIXTURES
from tests.virtual_club import virtual

DAILIES = json.loads((FIXTURES / "daily.json").read_text())


def published(game):
    return next(d for d in DAILIES if (d["game"], d["date"]) == (game, "2026-01-01"))["rounds"]


async def board(guest):
    return await guest.request(ask.GetDaily("spades"))


@pytest.mark.parametrize("game", ["president", "spades"])
async def test_the_same_play_meets_the_same_cards_and_answers(club, game):
    records = []
    for name in ("Ana", "Bo"):
        (guest,) = await club.seated(name, game=game, mode="daily", start=False)
        await guest.request(ask.Sit(guest.table["id"], 2))
        await guest.agree()
        await guest.request(ask.Start())
        await guest.play_until()
        assert set(await guest.all_verdicts()) == {"Deal verified."}
        records.append(json.loads(await guest.request(ask.GetRecord(guest.table["match"]))))
    assert records[0]["players"] == ["Ana", "sharp", "sharp", "sharp"]
    assert records[0]["rounds"] == records[1]["rounds"]
    assert [r["hands"] for r in records[0]["rounds"]] == [r["hands"] for r in published(game)]


async def test_only_a_first_attempt_counts_even_if_abandoned_or_reset(club):
    (ana,) = await club.seated("Ana", mode="daily")
    hand = ana.view["hand"]
    assert not ana.table["practice"]
    await ana.request(ask.Abandon())
    await ana.request(ask.ResetRecord("spades"))
    await club.seated(ana, mode="daily")
    assert ana.table["practice"] and ana.view["hand"] == hand
    await ana.play_until()
    found = await board(ana)
    assert (found["ranked"], found["attempt"], found["share"]) == ([], "abandoned", None)


async def test_the_board_ranks_lone_unaided_attempts_and_lists_the_rest_apart(club):
    (ana,) = await club.played("Ana", mode="daily")
    await club.played("Bo", mode="daily")
    await club.played("Cy", "Di", mode="daily")
    (eve,) = await club.seated("Eve", mode="daily")
    await eve.request(ask.Hint())
    await eve.play_until()
    found = await board(ana)
    assert [(row["rank"], row["name"]) for row in found["ranked"]] == [(1, "Ana"), (1, "Bo")]
    assert sorted(row["name"] for row in found["shared"]) == ["Cy", "Di"]
    assert [row["name"] for row in found["helped"]] == ["Eve"]
    shared = worded(Fact(**found["share"]))
    assert f"2026-01-01\n{ana.view['totals'][0]} points" in shared
    assert found["next_at"] == NEW_YEAR + DAY // 2


async def test_midnight_changes_nothing_in_a_match_and_streaks_count_days(club):
    (ana,) = await club.seated("Ana", mode="daily")
    club.calendar.time += DAY
    await ana.play_until()
    assert ana.table["day"] == "2026-01-01"
    assert " ".join(ana.view["dealt"]) == published("spades")[3]["hands"][0]
    await club.played(ana, mode="daily")
    streaks = []
    for _ in range(3):
        streaks.append([(await board(ana))[key] for key in ("streak", "best_streak")])
        club.calendar.time += DAY
    assert streaks == [[2, 2], [2, 2], [0, 2]]


async def test_a_past_daily_is_practice_and_a_future_one_is_refused(club):
    (ana,) = await club.played("Ana", mode="daily", day=date(2025, 12, 31))
    assert ana.table["practice"] and await ana.records() == []
    assert (
        await ana.refusal(ask.Open(ask.Setup("spades", "daily", day=date(2026, 1, 2)))) == "setup"
    )


async def test_todays_daily_is_shown_only_to_those_who_finished_it(club):
    (ana,) = await club.played("Ana", mode="daily")
    cy = await club.guest("Cy")
    (bo,) = await club.seated("Bo", mode="daily", start=False)
    await cy.request(ask.Watch(bo.table["id"]))
    await bo.request(ask.Agree(date.fromisoformat(bo.table["day"])))
    await bo.request(ask.Start())
    await cy.sees(lambda screen: screen["table"] is None)
    for request in (
        *(ask.Watch(bo.table["id"]), ask.GetReplay(1), ask.GetRecord(1), ask.GetProof(1, 1)),
        *(ask.GetReview(1, 0), ask.PlayOn(1, 1, 0, 0)),
    ):
        assert await cy.refusal(request) == "spoiler"
    assert await bo.refusal(ask.GetReplay(1)) == "spoiler"
    assert await ana.refusal(ask.Watch(bo.table["id"])) is None
    assert await ana.refusal(ask.AskSeat(1)) == "daily"
    club.calendar.time += DAY
    assert await cy.refusal(ask.GetReplay(1)) is None


async def test_a_first_attempt_cannot_be_rehearsed_or_read_while_it_runs(club):
    await club.played("Bo", mode="daily")
    (ana,) = await club.seated("Ana", mode="daily")
    await club.seated(ana, mode="daily", start=False)
    assert await ana.refusal(ask.Start()) == "daily"
    club.calendar.time += DAY
    assert await ana.refusal(ask.GetReplay(1)) == "spoiler"


async def test_giving_up_a_seat_gives_up_the_proofs_of_todays_daily(club):
    ana, bo = await club.seated("Ana", "Bo", mode="daily")
    await bo.request(ask.GiveUp())
    await ana.play_until()
    assert await bo.refusal(ask.GetProof(1, 4)) == "spoiler"


async def test_a_past_dailys_rematch_is_that_days_also_after_a_restart(club):
    (ana,) = await club.seated("Ana", mode="daily", day=date(2025, 12, 1))
    await club.restart()
    await ana.insist(ask.Abandon())
    await ana.request(ask.Start())
    assert (ana.table["day"], ana.table["practice"]) == ("2025-12-01", True)


async def test_playing_on_from_todays_daily_is_as_secret_as_the_daily(club):
    (ana,) = await club.played("Ana", mode="daily")
    await ana.request(ask.PlayOn(1, 1, 0, 0))
    number, bo, big_screen = ana.table["id"], await club.guest("Bo"), await club.guest()
    for guest, request in [(bo, ask.Sit), (bo, ask.Watch), (big_screen, ask.Watch)]:
        assert await guest.refusal(request(number)) == "spoiler"
    assert [card["locked"] for card in big_screen.screen["lobby"] if card["id"] == number] == [True]
    await club.played(bo, mode="daily")
    assert await bo.refusal(ask.Watch(number)) is None


async def test_todays_scores_are_listed_only_for_those_who_finished_it(club):
    (ana,), bo = await club.played("Ana", mode="daily"), await club.guest("Bo")
    for guest, totals in ((ana, ana.view["totals"]), (bo, [])):
        (listed,) = await guest.request(ask.ListMatches())
        assert (listed["totals"], listed["locked"]) == (totals, not totals)
        assert bool(listed["winners"]) == bool(totals)
        assert len(await guest.records(ana.player)) == bool(totals)
        assert len(await guest.request(ask.GetTotals(ana.player))) == bool(totals)
        month = await guest.request(ask.GetDailyMonth("spades", player=ana.player))
        assert len(month["days"]) == bool(totals)


async def test_a_rematch_after_midnight_leaves_the_new_days_attempt_unspent(club):
    ana, bo = await club.seated("Ana", "Bo", mode="daily")
    club.calendar.time += DAY
    await asyncio.gather(ana.play_until(), bo.play_until())
    await ana.request(ask.Start())
    assert (ana.table["day"], ana.table["practice"]) == ("2026-01-01", True)
    assert [(await board(guest))["attempt"] for guest in (ana, bo)] == [None, None]


@virtual()
async def test_no_attempt_is_spent_until_its_player_agrees_to_that_date(club):
    ana, bo = await club.guest("Ana"), club.visit()
    await bo.insist(ask.Name("Bo"))
    await club.seated(ana, bo, start=False)
    await ana.request(ask.Configure(ask.Setup("spades", "daily")))
    for day in (date(2026, 1, 1), date(2026, 1, 2)):
        assert await ana.refusal(ask.Start()) == "daily"
        assert ana.table["day"] == day.isoformat()
        assert [seat["undecided"] for seat in ana.table["seats"]] == [True, True, False, False]
        await ana.request(ask.Agree(day))
        await bo.request(ask.Agree(day))
        assert not bo.table["seats"][1]["undecided"]
        club.calendar.time += DAY * (day.day == 1)
    await ana.request(ask.Start())
    await club.end_match(ana, bo)
    await ana.request(ask.Reopen())
    assert ana.table["practice"] and await ana.refusal(ask.Start()) is None


async def test_every_date_is_in_one_daily_record_with_a_calendar_by_month(club):
    ana, bo, scores = await club.guest("Ana"), await club.guest("Bo"), []
    for people in ([ana, bo], [ana]):
        await club.played(*people, mode="daily")
        scores.append(ana.view["totals"][0])
        club.calendar.time += 31 * DAY
    await club.played(ana, bo)
    (spades,) = await ana.request(ask.GetTotals())
    total, (daily, house) = spades["total"], spades["parts"]
    assert (daily["matches"], daily["best_score"]) == (2, max(scores))
    assert (total["matches"], total["wins"]) == (3, daily["wins"] + house["wins"])
    assert [(friend["name"], friend["against"]) for friend in total["friends"]] == [("Bo", 2)]
    month = await ana.request(ask.GetDailyMonth("spades", date(2026, 2, 14)))
    assert (month["month"], month["today"]) == ("2026-02-01", "2026-03-04")
    assert [(d["day"], d["match"], d["score"]) for d in month["days"]] == [
        ("2026-02-01", 2, scores[1])
    ]


async def test_the_list_and_the_board_agree_on_what_would_unlock_a_daily(club):
    (bo,), ana = await club.played("Bo", mode="daily"), await club.guest("Ana")

    async def why_locked():
        why = (await board(ana))["why_locked"]
        listed = await ana.request(ask.ListMatches())
        assert listed and all(match["why_locked"] == why for match in listed)
        return why and worded(Fact(**why))

    assert await why_locked() == "Finish today's Daily to see its matches."
    await club.seated(ana, mode="daily")
    assert "Finish your attempt" in await why_locked()
    assert (await board(ana))["table"] == ana.table["id"]
    await ana.request(ask.Abandon())
    assert "as practice" in await why_locked()
    await club.played(ana, mode="daily")
    assert await why_locked() is None

    await club.seated(bo, "Cy", mode="daily")
    listed = [(m["practice"], m["practising"]) for m in await ana.request(ask.ListMatches())]
    assert listed == [(False, ["Bo"]), (True, []), (False, []), (False, [])]


async def test_a_seat_says_whether_its_attempt_would_still_be_ranked(club):
    def attempts(guest):
        return [seat["attempt"] for seat in guest.table["seats"][:2]]

    (ana,) = await club.seated("Ana", mode="daily")
    assert attempts(ana) == ["ranked", None]
    for request in (ask.StandIn(0), ask.TakeBack()):
        await ana.request(request)
    assert attempts(ana) == ["unranked", None]
    await ana.request(ask.Abandon())
    assert attempts(ana) == [None, None]
    await club.seated(ana, "Bo", mode="daily")
    assert attempts(ana) == [None, "unranked"]


@virtual()
async def test_a_daily_that_a_stand_in_played_is_listed_as_the_attempt_of_whoever_began_it(club):
    (ana,) = await club.seated("Ana", mode="daily")
    await ana.request(ask.StandIn(0))
    await ana.sees(lambda screen: screen["table"]["stage"] == "over")
    (listed,) = await ana.request(ask.ListMatches())
    assert (listed["players"][0]["name"], listed["attempted_by"]) == ("Ana", ["Ana"])
