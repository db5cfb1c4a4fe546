import asyncio
import json

import msgspec

from client.proof import assemble, parts_of
from client.protocol import requests as ask
from client.protocol.replies import MatchSummary, Proof
from client.verifier.whole import audit_proof
from engine.bots import roster
from host.log.reading import load_match
from tests.host.test_night import audit, night_of
from tests.night_club import at_stage, by_table, drawn, gathered, in_play, play, start
from tests.virtual_club import virtual


async def rounds_dealt(guest, match):
    record = json.loads(await guest.request(ask.GetRecord(match)))
    return [played["hands"] for played in record["rounds"]]


@virtual()
async def test_a_deal_opens_once_every_table_has_played_it_and_is_then_checked_and_compared(club):
    guests = await gathered(club, 5, duplicate=True, sittings=1, rounds=2)
    await start(guests)
    quick, slow = by_table(guests)
    ana, onlooker = quick[0], await club.guest("Onlooker")
    await play(quick)
    await asyncio.sleep(5)
    assert [await rounds_dealt(ana, match) for match in (1, 2, 3)] == [[], [], []]
    for request in (ask.GetProof(1, 1), ask.CompareDeal(1, 1, 1), ask.Watch(slow[0].table["id"])):
        assert await ana.refusal(request) == await onlooker.refusal(request) == "withheld"
    assert (ana.witness.verdicts, night_of(ana)["progress"][0]["totals"]) == ({}, [])
    assert [(one["locked"], one["totals"]) for one in await ana.request(ask.ListMatches())] == [
        (True, [])
    ] * 3
    assert await ana.request(ask.GetTotals()) == []
    assert (await ana.request(ask.GetStandings()))["rows"] == []
    assert [card["id"] for card in onlooker.screen["lobby"] if card["locked"]] == [2, 1]
    assert await onlooker.refusal(ask.Watch(3)) in ("withheld", "no_table")

    await play(slow, rounds=1)
    assert (await ana.witness.verdict_on(1)).text == "Deal verified."
    deals = [await rounds_dealt(onlooker, match) for match in (1, 2, 3)]
    assert len(deals[0]) == 1 and deals[0] == deals[1] == deals[2]
    assert await ana.refusal(ask.GetProof(1, 2)) == "withheld"

    await play(slow)
    night = await ana.sees(at_stage("finished"))
    for guest in guests:
        assert await guest.all_verdicts() == ["Deal verified."] * 2
    assert all(load_match(club.db, 3)[0].values) and audit(club).withheld == []
    assert len((await ana.request(ask.GetStandings()))["rows"]) == 5

    side, percents = ana.table["seat"] % 2, []
    for number in (1, 2):
        tables = (await ana.request(ask.CompareDeal(1, 1, number)))["tables"]
        assert [table["number"] for table in tables] == [1, 2, None]
        ours, *others = (table["points"][side] - table["points"][1 - side] for table in tables)
        percents.append(sum(50 if ours > one else 25 if ours == one else 0 for one in others))
        assert tables[0]["percents"][side] == percents[-1]
    row = next(row for row in night["standings"] if row["player"] == ana.player)
    assert row["percent"] == sum(percents) / 2

    summary = msgspec.convert((await ana.request(ask.ListMatches()))[-1], MatchSummary)
    parts = [msgspec.convert(await ana.request(part), Proof) for part in parts_of(summary)]
    proof = assemble(ana.screen["host"]["signing_key"], parts[0].match, parts)
    report = audit_proof(proof, ana.keyring.receipts, club.calendar.now())
    assert (report.deals, report.receipts) == (2, 3)
    assert f"{len(slow)} guests at other tables sealed" in " ".join(report.checked)


@virtual()
async def test_an_ended_table_holds_no_deal_back_and_a_lone_table_is_measured_by_par(club):
    guests = await gathered(club, 5, duplicate=True, sittings=1)
    await start(guests)
    quick, _ = by_table(guests)
    await play(quick)
    await guests[0].request(ask.EndTable(1, 2))
    night = await guests[0].sees(at_stage("finished"))
    scored = {row["player"] for row in night["standings"] if row["sittings"] != [None]}
    assert scored == {guest.player for guest in quick}
    assert await quick[0].all_verdicts() == ["Deal verified."]
    audit(club)


@virtual()
async def test_with_no_master_par_is_sharps_and_says_so(club, monkeypatch):
    monkeypatch.setattr(roster, "find_spec", lambda name: None)
    (ana,) = await gathered(club, 1, duplicate=True)
    await start([ana])
    await ana.sees(lambda screen: screen["night"]["par"])
    par = (await ana.request(ask.GetNight(1)))["sittings"][0]["par"]
    assert {night_of(ana)["par_level"], *(who["level"] for who in par["players"])} == {"sharp"}


@virtual()
async def test_nobody_gets_a_second_seat_in_a_sitting_even_by_being_merged(club):
    owner = await club.guest("Olga", club.owner_link)
    guests = await gathered(club, 5, duplicate=True)
    await start(guests)
    quick, (slow, *_) = by_table(guests)
    await play(quick)
    assert await quick[0].refusal(ask.Sit(slow.table["id"])) == "withheld"
    assert await owner.refusal(ask.Merge(quick[0].player, slow.player)) == "seated"


@virtual()
async def test_a_bot_plays_at_once_for_someone_who_signs_out_during_the_shuffle(club):
    ana, bo = await gathered(club, 2, duplicate=True, sittings=1)
    await drawn(ana)
    await asyncio.gather(ana.request(ask.StartSitting(1)), ana.request(ask.SignOut(1, bo.player)))
    async with asyncio.timeout(15):
        await ana.sees(in_play)
        await play([ana])
        await ana.sees(at_stage("finished"))
    assert bo.table is None
