"""Every place gives one answer to how a seat did."""

import asyncio
import json
from datetime import date

import pytest

from client.bot_player import BotPlayer
from client.protocol import requests as ask
from client.protocol.replies import Refused
from engine.bots.advice import Advice
from engine.registry import GAMES
from host.history.uploads import read_upload
from host.log.projections import rebuild
from tests.club import DAY, in_round, on_turn
from tests.night_club import at_stage, gathered, play, start
from tests.virtual_club import virtual
from tools.audit.log import LogAudit


def audit(club):
    LogAudit(club.db, None, [], lambda: None).run()


async def overbid(guest):
    """Their side then loses the hand by far."""
    await guest.play_until(lambda screen: on_turn(screen) and "bid 13" in guest.view["legal"])
    await guest.move("bid 13")


async def figures(guest):
    return {row["name"]: (row["matches"], row["wins"]) for row in await guest.standings()}


def bid_low(bots):
    """So that a test's own bids decide the match."""
    at_random = bots.choose

    async def choose(view, level, seed):
        return Advice("bid 1", "") if "bid 1" in view.legal else await at_random(view, level, seed)

    bots.choose = choose


@pytest.mark.parametrize("leaving", [ask.GiveUp(), ask.StandIn(0)])
@pytest.mark.parametrize("loses", [True, False])
@virtual()
async def test_whoever_leaves_keeps_a_loss_and_not_a_win(club, leaving, loses):
    bid_low(club.services.bots)
    ana, bo = await club.seated("Ana", "Bo")
    await ana.move("bid 13" if loses else "bid 1")
    await bo.my_turn()
    await bo.move("bid 1" if loses else "bid 13")
    await ana.request(leaving)
    await bo.play_until()

    (listed,), replay = await bo.request(ask.ListMatches()), await bo.request(ask.GetReplay(1))
    assert bo.table["credited"] == listed["players"] == replay["players"]
    assert listed["players"][0] == {
        "player": None,
        "name": "Ana's stand-in",
        "level": "steady",
        "began": ana.player,
        "stands_in_for": "Ana",
        "unnamed_seat": None,
    }
    assert bo.table["counts_for"][0] == (ana.player if loses else None)
    assert await figures(bo) == ({"Ana": (1, 0), "Bo": (1, 1)} if loses else {"Bo": (1, 0)})
    assert [(r["matches"], r["wins"]) for r in await ana.records()] == [(1, 0)] * loses
    audit(club)


@virtual()
async def test_changing_to_the_winning_side_does_not_shed_a_loss(club):
    bid_low(club.services.bots)
    ana, bo = await club.seated("Ana", "Bo", rounds=3)
    await ana.move("bid 13")
    await ana.request(ask.GiveUp())
    await bo.play_until(lambda screen: screen["play"]["view"]["phase"] == "scored")
    await bo.request(ask.Pause())
    await bo.sees(lambda screen: screen["table"]["paused_by"])
    await ana.request(ask.Watch(1))
    await ana.request(ask.AskSeat(3))
    await bo.request(ask.AnswerSeat(ana.player, True))
    await bo.request(ask.Resume())
    await asyncio.gather(ana.play_until(), bo.play_until())
    assert bo.table["credited"][3]["player"] == ana.player and 3 in bo.view["winners"]
    assert (await figures(bo))["Ana"] == (1, 0)


@virtual()
async def test_a_seat_goes_by_the_level_that_really_played_it(club):
    choose = club.services.bots.choose

    async def understudy(view, level, seed):
        return Advice((await choose(view, level, seed)).move, "", level="sharp")

    club.services.bots.choose = understudy
    ana = await club.guest("Ana")
    await ana.request(ask.Open(ask.Setup("spades", "house", {"rounds": 1}, "master")))
    await ana.request(ask.Start())
    await ana.play_until()
    assert [who["level"] for who in ana.table["credited"]] == [None, "sharp", "sharp", "sharp"]
    assert json.loads(await ana.request(ask.GetRecord(1)))["players"] == ["Ana", *["sharp"] * 3]
    assert [record["level"] for record in await ana.records()] == ["sharp"]
    audit(club)


@virtual()
async def test_a_daily_is_whoevers_began_it_though_a_stand_in_played(club):
    (ana,) = await club.seated("Ana", mode="daily")
    await ana.request(ask.StandIn(0))
    await ana.sees(lambda screen: screen["table"]["stage"] == "over")
    (listed,), board = (
        await ana.request(ask.ListMatches()),
        await ana.request(ask.GetDaily("spades")),
    )
    assert listed["players"][0]["name"] == board["helped"][0]["name"] == "Ana"
    assert (0 in listed["winners"]) == board["helped"][0]["won"]


@virtual()
async def test_a_board_ranks_only_among_those_who_met_the_same_bots(club, monkeypatch):
    await club.played("Ana", mode="daily")
    (caught,) = await club.seated("Bo", mode="daily")
    monkeypatch.setattr(GAMES["spades"], "daily_bots", 2)
    await caught.play_until()
    await club.played("Cy", mode="daily")
    (di,) = await club.played("Di", mode="daily")
    ranked = (await di.request(ask.GetDaily("spades")))["ranked"]
    rows = [(row["name"], row["bots"], row["rank"]) for row in ranked]
    assert rows == [("Cy", 2, 1), ("Di", 2, 1), ("Ana", 1, 1), ("Bo", None, 1)]


@virtual()
async def test_the_matches_before_the_first_season_are_a_season_too(club):
    owner = await club.guest("Olga", club.owner_link)
    await club.played(owner, "Ana")
    await owner.request(ask.BeginSeason("Spring"))
    now = await owner.request(ask.GetStandings("spades", "season"))
    assert [(s["number"], s["name"]) for s in now["seasons"]] == [
        (0, None),
        (1, "Spring"),
    ]
    before = await owner.request(ask.GetStandings("spades", "season", 0))
    assert (now["rows"], len(before["rows"])) == ([], 2)


@virtual()
async def test_a_question_survives_a_restart_and_silence_refuses_it(club):
    ana, bo = await club.seated("Ana", "Bo")
    await ana.request(ask.Abandon())
    await asyncio.sleep(15)
    latecomer = await club.guest("Cy")
    await latecomer.request(ask.Watch(1))
    assert latecomer.table["question"]["seconds_left"] == pytest.approx(5, abs=1)
    await club.restart()
    await asyncio.sleep(15)
    question = bo.table["question"]
    assert question["seconds_left"] > 15
    assert question["open"] and [who["name"] for who in question["awaited"]] == ["Bo"]
    await asyncio.sleep(7)
    assert (ana.table["question"]["open"], ana.table["stage"]) == (False, "playing")
    await club.restart()
    await asyncio.sleep(3)
    assert await ana.refusal(ask.Abandon()) == "asked"
    await asyncio.gather(ana.play_until(), bo.play_until())
    audit(club)


@virtual()
async def test_an_owner_who_left_their_seat_is_told_why_they_cannot_end_the_match(club):
    owner, _ = await club.seated(await club.guest("Olga", club.owner_link), "Bo")
    await owner.request(ask.GiveUp())
    await owner.request(ask.Watch(1))
    with pytest.raises(Refused, match="You have had a seat"):
        await owner.request(ask.Abandon())


@virtual()
async def test_a_guests_bot_says_yes_at_once(club):
    (ana,) = await club.seated("Ana", start=False)

    async def choose(view):
        return view.legal[0]

    bot = BotPlayer(club.visit(), choose, 0, lambda _: None)
    playing = asyncio.create_task(bot.play_match("Bo", None, lambda _: None))
    await ana.sees(lambda screen: screen["table"]["seats"][1]["player"])
    await ana.request(ask.Start())
    await ana.sees(in_round(1))
    await ana.request(ask.Abandon())
    assert await playing == "abandoned"


# Nights


async def finished(guest):
    return await guest.sees(at_stage("finished"))


@pytest.mark.parametrize("people", [1, 4, 6])
@virtual()
async def test_a_duplicate_match_has_one_winner_one_score_and_one_par(club, people):
    guests = await gathered(club, people, duplicate=True, sittings=1, rounds=3)
    await start(guests)
    await play(guests)
    night = {row["name"]: row["percent"] for row in (await finished(guests[0]))["standings"]}
    tonight = await guests[0].request(ask.GetStandings())
    assert {row["name"]: row["mean_score"] for row in tonight["rows"]} == night
    assert tonight["night"] == 1
    listed = {match["id"]: match for match in await guests[0].request(ask.ListMatches())}
    (par,) = (match for match in listed.values() if match["par"])
    for guest in guests:
        name, match = guest.screen["me"]["name"], listed[guest.table["match"]]
        side, seat = guest.table["seat"] % 2, guest.table["seat"]
        assert (
            guest.table["percents"] == match["percents"] and match["percents"][side] == night[name]
        )
        assert guest.view["winners"] == match["winners"]
        assert (seat in match["winners"]) == (night[name] >= 50)
        (row,) = (row for row in tonight["rows"] if row["name"] == name)
        assert row["wins"] == (await guest.records())[0]["wins"] == (night[name] > 50)
        last = (await guest.request(ask.GetReplay(match["id"], 3)))["steps"][-1]
        assert last["facts"][-1]["params"] == {"winners": match["winners"]}
        record = (await guest.request(ask.GetRecord(match["id"]))).encode()
        assert list(read_upload(record, 3, date.max).whole().events[-1].winners) == match["winners"]
        await guest.request(ask.GetPar(match["id"]))
        assert list(map(sum, zip(*guest.screen["par"]["points"], strict=True))) == par["totals"]
    audit(club)


@virtual()
async def test_someone_who_goes_home_before_bidding_is_not_ranked(club):
    bid_low(club.services.bots)
    ana, bo, cy = guests = await gathered(club, 3, format="pairs", sittings=1)
    await ana.request(ask.PairUp(1, bo.player))
    await start(guests)
    await cy.request(ask.SignOut(1))
    await asyncio.gather(overbid(ana), overbid(bo))
    await play([ana, bo])
    night = await finished(ana)
    assert sorted(night["winners"]) == ["Guest 0", "Guest 1"]
    assert [row["percent"] for row in night["standings"]] == [0, 0]


@virtual()
async def test_a_night_with_no_play_has_no_winner(club):
    guests = await gathered(club, 6)
    await start(guests)
    await guests[0].request(ask.EndNight(1))
    night = await finished(guests[0])
    assert night["winners"] == night["standings"] == []


@virtual()
async def test_the_winners_stay_up_across_a_restart_but_not_for_ever(club):
    guests = await gathered(club, 2, sittings=1)
    await start(guests)
    await play(guests)
    winners = (await finished(guests[0]))["winners"]
    for later, shown in ((60_000, winners), (DAY, None)):
        club.calendar.time += later
        await club.restart()
        await asyncio.sleep(2)
        night = guests[1].screen["night"]
        assert (night and night["winners"]) == shown


@virtual()
async def test_a_sitting_can_be_removed_and_added_even_after_the_last(club):
    organiser, _ = guests = await gathered(club, 2, sittings=2)
    await organiser.request(ask.RemoveSitting(1))
    assert await organiser.refusal(ask.RemoveSitting(1)) == "setup"
    await start(guests)
    await play(guests)
    assert (await finished(organiser))["you"]["may"] == ["add_sitting"]
    await organiser.request(ask.AddSitting(1))
    await asyncio.sleep(3600)
    await start(guests)
    await play(guests)
    assert [len(row["sittings"]) for row in (await finished(organiser))["standings"]] == [2, 2]
    audit(club)


@virtual()
async def test_a_swap_that_repeats_a_partnership_is_pointed_out(club):
    organiser, *_ = guests = await gathered(club, 4)
    await start(guests)
    first = organiser.screen["night"]["draw"][0]["seats"]
    await play(guests)
    night = await organiser.sees(at_stage("drawn"))
    assert night["repeats"] == []
    seats = night["draw"][0]["seats"]
    partner = seats[seats.index(first[0]) ^ 2]
    await organiser.request(ask.SwapPeople(1, partner["player"], first[2]["player"]))
    assert {first[0]["name"], first[2]["name"]} in map(set, organiser.screen["night"]["repeats"])


@pytest.mark.parametrize("keeps_old_name", [True, False])
@virtual()
async def test_someone_who_is_merged_in_mid_night_keeps_their_partner(club, keeps_old_name):
    owner = await club.guest("Olga", club.owner_link)
    ana, bo = guests = await gathered(club, 2, format="pairs")
    await start(guests)
    await play(guests)
    await ana.sees(at_stage("drawn"))
    await bo.hang_up()
    again = await club.guest("Bo again")
    await again.request(ask.SignIn(1))
    pair = (again.player, bo.player)
    await owner.request(ask.Merge(*(pair if keeps_old_name else reversed(pair))))
    await asyncio.sleep(1)
    night = await ana.sees(at_stage("drawn"))
    seats = [seat["player"] for table in night["draw"] for seat in table["seats"]]
    assert sorted(seats[::2]) == sorted([ana.player, again.player]) and len(seats) == 4
    assert len(night["standings"]) == 2
    audit(club)


@virtual()
async def test_someone_who_is_merged_in_a_lobby_keeps_one_seat(club):
    owner = await club.guest("Olga", club.owner_link)
    _, ana, again = await club.seated(owner, "Ana", "Ana again", start=False)
    await ana.hang_up()
    await owner.request(ask.Merge(again.player, ana.player))
    await asyncio.sleep(1)
    assert (again.screen["me"]["name"], again.table["seat"]) == ("Ana", 1)
    assert [seat["player"] for seat in owner.table["seats"]] == [
        owner.player,
        ana.player,
        None,
        None,
    ]


@virtual()
async def test_two_whose_partners_have_gone_pair_up_once_both_agree(club):
    ana, bo, cy, di = guests = await gathered(club, 4, format="pairs")
    await start(guests)
    await play(guests)
    await ana.sees(at_stage("drawn"))
    await bo.request(ask.SignOut(1))
    assert await ana.refusal(ask.PairUp(1, cy.player)) == "paired"
    await di.request(ask.SignOut(1))
    for _ in range(2):
        await ana.request(ask.PairUp(1, cy.player))
    await club.restart()
    await asyncio.sleep(2)
    assert [(one["partner"], one["asks"]) for one in cy.screen["night"]["people"]] == [
        (bo.player, cy.player),
        (di.player, None),
    ]
    await cy.request(ask.PairUp(1, ana.player))
    await bo.request(ask.SignIn(1))
    await asyncio.sleep(1)
    (table,) = ana.screen["night"]["draw"]
    sides = [{seat["player"] for seat in table["seats"][first::2]} for first in (0, 1)]
    assert {ana.player, cy.player} in sides and {bo.player, None} in sides
    assert not any(one["asks"] for one in ana.screen["night"]["people"])
    audit(club)


def damage(db, stream):
    db.execute("DROP TRIGGER IF EXISTS events_refuse_update")
    with db.atomic():
        db.execute("UPDATE events SET data = '{}' WHERE stream = ? AND version = 1", [stream])


@pytest.mark.parametrize("rebuilt", [False, True])
@pytest.mark.parametrize("night_too", [False, True])
@virtual()
async def test_a_damaged_duplicate_table_holds_up_no_other(club, rebuilt, night_too):
    guests = await gathered(club, 8, duplicate=True, sittings=1)
    await start(guests)
    healthy = [guest for guest in guests if guest.table["id"] == guests[0].table["id"]]
    broken = next(guest for guest in guests if guest not in healthy).table["match"]
    await play(healthy)
    await club.stop()
    for stream in (broken, *[2 * 10**12 + 1] * night_too):
        damage(club.db, stream)
    if rebuilt:
        rebuild(club.db)
    await club.start()
    await asyncio.sleep(5)
    ana = healthy[0]
    assert len(await ana.standings()) == 4 and ana.table["percents"]
    assert await ana.refusal(ask.GetReplay(ana.table["match"])) is None
    assert len(await ana.request(ask.ListNights())) == (not night_too)
    if not night_too:
        assert len((await ana.request(ask.GetNight(1)))["standings"]) == 4
