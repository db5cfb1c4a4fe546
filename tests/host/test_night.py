import asyncio
from itertools import combinations

import pytest

from client.protocol import requests as ask
from client.protocol.replies import Refused
from host.runtime.tables.registry import Tables
from tests.night_club import at_stage, by_table, drawn, gathered, in_play, night_setup, play, start
from tests.virtual_club import virtual
from tools.audit.log import LogAudit


def night_of(guest):
    return guest.screen["night"]


def seated(night):
    return [[seat["player"] for seat in table["seats"]] for table in night["draw"]]


def partnerships(night):
    return {frozenset(table[first::2]) for table in seated(night) for first in (0, 1)}


def audit(club):
    return LogAudit(club.db, None, [], lambda: None).run()


async def sentence(guest, request):
    with pytest.raises(Refused) as caught:
        await guest.request(request)
    return caught.value.text


@virtual()
async def test_a_night_takes_everyone_to_their_table_and_names_its_winners(club):
    guests = await gathered(club, 5, sittings=2)
    screen = await club.guest()
    await screen.request(ask.BigScreen())
    partners = []
    for _ in range(2):
        await start(guests)
        for guest in guests:
            night, you = night_of(guest), night_of(guest)["you"]
            assert guest.table["id"] == night["progress"][you["table"] - 1]["id"]
            assert (guest.table["seat"], guest.table["fixed"]) == (you["seat"], True)
        assert sorted(map(len, by_table(guests))) == [2, 3]
        partners.append({pair for pair in partnerships(night) if None not in pair})
        await play(guests)
    night = await screen.sees(at_stage("finished"))
    assert partners[0] and partners[0].isdisjoint(partners[1])
    assert night["winners"] == [row["name"] for row in night["standings"] if row["place"] == 1]

    report = await screen.request(ask.GetNight(1))
    for row in report["standings"]:
        earned = []
        for table in (table for sitting in report["sittings"] for table in sitting["tables"]):
            if row["player"] in (players := [who["player"] for who in table["players"]]):
                side = players.index(row["player"]) % 2
                ours, theirs = table["totals"][side], table["totals"][1 - side]
                earned.append(100 if ours > theirs else 50 if ours == theirs else 0)
        assert (row["sittings"], row["percent"]) == (earned, sum(earned) / 2)
    assert [one["winners"] for one in await screen.request(ask.ListNights())] == [night["winners"]]
    assert (audit(club).nights, screen.screen["nights"]) == (1, [])
    await guests[0].request(ask.FollowNight(None))
    assert night_of(guests[0]) is None


@virtual()
async def test_coming_and_going_count_from_the_next_sitting_and_no_play_has_no_rank(club):
    ana, bo, cy = await gathered(club, 3, sittings=2)
    await start([ana, bo, cy])
    late = await club.guest("Late")
    await late.request(ask.SignIn(1))
    await late.request(ask.Watch(ana.table["id"]))
    assert (late.view["hand"], await late.refusal(ask.AskSeat(3))) == ([], "fixed")
    await bo.request(ask.SignOut(1))
    await cy.request(ask.SitOut(1))
    assert (bo.table, night_of(bo)) == (None, None)
    await play([ana, cy])
    await start([ana, late])
    assert set(seated(night_of(ana))[0]) == {ana.player, late.player, None}
    assert not night_of(cy)["you"]["sitting_out"]
    await play([ana, late])
    rows = {row["player"]: row for row in (await cy.sees(at_stage("finished")))["standings"]}
    assert bo.player not in rows
    assert rows[late.player]["sittings"][0] is rows[cy.player]["sittings"][1] is None
    audit(club)


@virtual(pace=1)
async def test_whoever_signs_in_again_gets_their_seat_back(club):
    ana, bo = await gathered(club, 2)
    await start([ana, bo])
    seat = bo.table["seat"]
    await bo.request(ask.SignOut(1))
    await ana.sees(lambda screen: screen["table"]["seats"][seat]["stood_in"])
    await bo.request(ask.SignIn(1))
    await bo.sees(lambda screen: screen["table"] and not screen["table"]["seats"][seat]["stood_in"])
    assert bo.table["seat"] == seat


@virtual()
async def test_the_organiser_may_swap_people_and_a_newcomer_brings_a_new_draw(club):
    guests = await gathered(club, 8)
    before = seated(await drawn(guests[0]))
    swap = ask.SwapPeople(1, before[0][0], before[1][3])
    assert await guests[1].refusal(swap) == "not_organiser"
    await guests[0].request(swap)
    before[0][0], before[1][3] = before[1][3], before[0][0]
    assert seated(night_of(guests[0])) == before
    await (await club.guest("Late")).request(ask.SignIn(1))
    await guests[0].sees(lambda screen: len(screen["night"]["draw"]) == 3)


@virtual()
async def test_pairs_stay_together_and_meet_new_pairs(club):
    guests = await gathered(club, 7, format="pairs", sittings=2)
    ids = [guest.player for guest in guests]
    await guests[0].request(ask.PairUp(1, ids[6]))
    assert await guests[1].refusal(ask.PairUp(1, ids[6])) == "paired"
    pairs = {frozenset(pair) for pair in ((ids[0], ids[6]), ids[1:3], ids[3:5], (ids[5], None))}
    first, second = seated(await drawn(guests[0]))
    await guests[0].request(ask.SwapPeople(1, first[0], second[1]))
    meetings = []
    for _ in range(2):
        await start(guests)
        assert partnerships(night_of(guests[0])) == pairs
        assert await guests[0].refusal(ask.PairUp(1, None)) == "paired"
        meetings += map(frozenset, seated(night_of(guests[0])))
        await play(guests)
    assert all(one != other for one, other in combinations(meetings, 2))
    audit(club)


@virtual()
async def test_the_night_sets_presidents_seats_and_decks(club):
    guests = await gathered(club, 8, game="president", options={"seats": 3, "decks": 1}, largest=9)
    await start(guests)
    assert (len(guests[0].table["seats"]), len(guests[0].view["hand"])) == (8, 13)


@virtual()
async def test_a_stuck_table_can_be_hurried_or_ended_and_its_own_people_can_do_neither(club):
    guests = await gathered(club, 5, sittings=1, rounds=2)
    await start(guests)
    first, second = by_table(guests)
    for request in (ask.Abandon(), ask.Start(), ask.Unseat(0)):
        assert await first[0].refusal(request) == "fixed"
    await first[0].request(ask.Pause())
    await guests[0].request(ask.HurryTable(1, 1))
    await play(second, rounds=1)
    await guests[0].request(ask.EndTable(1, 2))
    assert await guests[0].refusal(ask.EndTable(1, 2)) in ("no_table", "no_match")
    await asyncio.sleep(100)
    scored = {
        row["player"] for row in night_of(guests[0])["standings"] if row["sittings"][0] is not None
    }
    assert night_of(guests[0])["stage"] == "finished"
    assert scored == {guest.player for guest in second}
    audit(club)


@virtual()
async def test_ending_early_scores_the_finished_rounds_and_a_sitting_can_be_added(club):
    (ana,) = await gathered(club, 1, sittings=1, rounds=3)
    await ana.request(ask.AddSitting(1))
    await start([ana])
    await play([ana], rounds=1)
    await ana.request(ask.EndNight(1))
    night = await ana.sees(at_stage("finished"))
    assert (night["sitting"], night["sittings"]) == (1, 2)
    assert night["standings"][0]["percent"] in (0, 50, 100)
    assert await ana.refusal(ask.SignIn(1)) == "over"
    audit(club)


@virtual(absent=10)
async def test_a_night_outlasts_an_organiser_who_vanishes(club):
    ana, bo = await gathered(club, 2, sittings=2)
    await start([ana, bo])
    await ana.hang_up()
    assert await bo.refusal(ask.TakeOver(1)) == "present"
    await play([bo])
    await bo.sees(lambda screen: "take_over" in screen["night"]["you"]["may"])
    await bo.request(ask.TakeOver(1))
    await start([bo])
    await play([bo])
    assert (await bo.sees(at_stage("finished")))["away"] == [ana.player]


@virtual(evening=100)
async def test_a_night_that_everyone_has_left_ends_by_itself(club):
    (ana,) = await gathered(club, 1)
    await start([ana])
    await ana.hang_up()
    await asyncio.sleep(101)
    assert (await (await club.guest()).request(ask.GetNight(1)))["summary"]["finished"]


@virtual()
async def test_a_new_device_is_taken_to_its_persons_table_and_a_merged_person_keeps_the_job(club):
    owner = await club.guest("Olga", club.owner_link)
    ana, bo = await gathered(club, 2)
    await bo.hang_up()
    await owner.request(ask.Merge(ana.player, (again := await club.guest("Ana again")).player))
    assert (await again.sees(at_stage("gathering")))["you"]["organising"]
    await start([ana])
    phone = await club.guest(link=club.address)
    await phone.knock("Guest 1", "me")
    knock = (await owner.sees(lambda screen: screen["knocks"]))[0]
    await owner.request(ask.Admit(knock["id"], bo.player))
    await phone.sees(lambda screen: screen["night"] and in_play(screen))
    assert phone.table["seat"] == night_of(phone)["you"]["seat"] is not None


@virtual()
async def test_a_host_killed_while_it_opens_the_tables_resumes_with_the_same_draw(
    club, monkeypatch
):
    guests = await gathered(club, 9)
    draw, opening = seated(await drawn(guests[0])), Tables.open_fixed

    async def open_one(tables, *table):
        await opening(tables, *table)
        monkeypatch.undo()
        await club.stop()
        await asyncio.sleep(0)

    monkeypatch.setattr(Tables, "open_fixed", open_one)
    await guests[0].request(ask.StartSitting(1))
    await asyncio.sleep(1)
    assert club.db["matches"].count == 1
    await club.start()
    for guest in guests:
        await guest.sees(in_play)
    tables = [[seat["player"] for seat in at[0].table["seats"]] for at in by_table(guests)]
    assert (tables, audit(club).matches) == (draw, 3)


@virtual()
async def test_a_move_sends_nothing_to_the_other_tables(club):
    guests = await gathered(club, 5)
    await start(guests)
    first, second = by_table(guests)
    await asyncio.sleep(1)
    heard = []
    second[0].listeners.append(lambda: heard.append(second[0].screen))
    await play(first)
    await second[0].sees(lambda screen: screen["night"]["progress"][0]["status"] == "finished")
    assert len(heard) == 1


@virtual(night_people=2)
async def test_a_request_that_makes_no_sense_is_told_why(club):
    ana, bo = await gathered(club, 2)
    cy = await club.guest("Cy")
    daily = ask.NightSetup(ask.Setup("spades", "daily"))
    for guest, request, words in [
        (cy, ask.OpenNight(night_setup("president", format="pairs")), "Pairs needs partners"),
        (cy, ask.EstimateNight(night_setup(options={"seats": 3}, format="pairs")), "have none"),
        (cy, ask.OpenNight(daily), "cannot play the Daily"),
        (cy, ask.OpenNight(night_setup(sittings=0)), "from 1 to 50 sittings"),
        (cy, ask.OpenNight(night_setup(rounds=99)), "rounds"),
        (cy, ask.OpenNight(night_setup("president", largest=11)), "4 to 10 seats"),
        (cy, ask.SignIn(1), "at most 2 people"),
        (cy, ask.SignIn(7), "No night 7"),
        (cy, ask.GetNight(2**52), "no night"),
        (cy, ask.CompareDeal(1, 1, 1), "not duplicate"),
        (bo, ask.OpenNight(night_setup()), "already in another night"),
        (bo, ask.SignOut(1, ana.player), "Only Guest 0"),
        (bo, ask.PairUp(1, ana.player), "is a mixer"),
        (ana, ask.StartSitting(1), "No draw"),
        (ana, ask.HandOn(1, cy.player), "Cy is not signed in"),
        (ana, ask.HandOn(1, "nobody"), "no such player"),
        (ana, ask.HurryTable(1, 0), "not playing"),
    ]:
        assert words in await sentence(guest, request)
    await cy.request(ask.OpenNight(night_setup()))
    assert "already in another night" in await sentence(bo, ask.SignIn(2))
    assert "Guest 1 is already in" in await sentence(cy, ask.SignIn(2, bo.player))
