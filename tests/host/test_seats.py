import asyncio
import sqlite3
from contextlib import closing

from client.protocol import requests as ask
from tests.club import in_round, on_turn


def seat(index, key):
    return lambda screen: screen["table"] and screen["table"]["seats"][index][key]


async def test_the_same_people_go_on_to_another_game(club):
    ana, bo = await club.played("Ana", "Bo")
    await ana.request(ask.Reopen())
    await ana.request(ask.Configure(ask.Setup("president", "house", {"rounds": 1})))
    for _ in range(2):
        await ana.request(ask.Start())
        await bo.sees(lambda screen: screen["table"]["match"] == ana.table["match"])
        await asyncio.gather(ana.play_until(), bo.play_until())
    assert [record["matches"] for record in await bo.records()] == [2, 1]


async def test_a_bot_stands_in_only_for_someone_away_who_gets_the_seat_back(club):
    ana, bo = await club.seated("Ana", "Bo")
    assert await bo.refusal(ask.StandIn(0)) == "present"
    await ana.hang_up()
    await bo.sees(seat(0, "away"))
    await bo.request(ask.StandIn(0))
    await bo.my_turn()
    ana = await club.guest(keyring=ana.keyring)
    await ana.sees(lambda screen: not seat(0, "stood_in")(screen))
    await asyncio.gather(ana.play_until(), bo.play_until())


async def test_an_idle_player_is_marked_and_can_be_stood_in_for_automatically(open_club):
    club = await open_club(idle=0.05)
    ana, bo = await club.seated("Ana", "Bo")
    await bo.sees(seat(0, "idle"))
    await bo.request(ask.AutoStandIn(1))
    await bo.my_turn()
    assert seat(0, "stood_in")(bo.screen)
    await ana.request(ask.TakeBack())
    assert not seat(0, "stood_in")(ana.screen)


async def test_a_latecomer_needs_consent_and_nobody_sees_two_hands_of_a_round(club):
    ana, bo = await club.seated("Ana", "Bo", rounds=2)
    number = ana.table["id"]
    await bo.request(ask.GiveUp())
    await bo.request(ask.Watch(number))
    assert await bo.refusal(ask.AskSeat(2)) == "seen"
    assert await bo.refusal(ask.AskSeat(0)) == "seat_taken"
    await ana.play_until(lambda screen: in_round(2)(screen) and on_turn(screen))
    for agree in (False, True):
        await bo.request(ask.AskSeat(2))
        assert await bo.refusal(ask.AnswerSeat(bo.player, True)) == "not_seated"
        assert bo.view["hand"] == []
        await ana.request(ask.AnswerSeat(bo.player, agree))
    assert await bo.sees(lambda screen: len(screen["play"]["view"]["hand"])) == 13
    await asyncio.gather(ana.play_until(), bo.play_until())
    assert await bo.all_verdicts() == ["Deal verified."] * 2
    # The seat that he came to late is not his, and the one that he left is his only if it lost.
    left_a_loss = 1 not in ana.view["winners"]
    records = [(record["matches"], record["wins"]) for record in await bo.records()]
    assert records == ([(1, 0)] if left_a_loss else [])


async def test_a_paused_table_waits_for_another_day(club):
    ana, bo = await club.seated("Ana", "Bo")
    await bo.request(ask.Pause())
    await bo.request(ask.Leave())
    assert [(card["mine"], card["paused"]) for card in bo.screen["lobby"]] == [(True, True)]
    await club.restart()
    await ana.insist(ask.Ping())
    play = ana.screen["play"]
    assert await ana.refusal(ask.MakeMove("t", play["tag"], play["version"], "nil")) == "paused"
    await ana.request(ask.Resume())
    await bo.insist(ask.Sit(ana.table["id"]))
    await asyncio.gather(ana.play_until(), bo.play_until())


async def test_a_match_that_is_ended_stays_in_the_log(club):
    ana, bo = await club.seated("Ana", "Bo")
    await club.end_match(bo, ana)
    assert ana.table["abandoned"] and ana.table["stage"] == "over"
    assert [match["status"] for match in await ana.request(ask.ListMatches())] == ["abandoned"]


async def test_a_silent_client_holds_up_no_shuffle(open_club):
    club = await open_club(shuffle=0.2)
    bo = await club.guest("Bo")
    bo.listeners.clear()
    ana, _ = await club.seated("Ana", bo)
    assert [bool(value) for value in ana.table["shuffle"]["values"]] == [True, False, False, False]


async def test_a_seat_in_the_lobby_is_kept_through_a_dropped_connection(club):
    _, bo = await club.seated("Ana", "Bo", start=False)
    await bo.request(ask.Sit(bo.table["id"], 2))
    await bo.hang_up()
    assert (await club.guest(keyring=bo.keyring)).table["seat"] == 2


async def test_a_restart_returns_a_player_to_the_match_that_they_played_last(club):
    ana, _ = await club.seated("Ana", "Bo")
    await club.seated(ana)
    club.calendar.time += 1000
    await ana.request(ask.Sit(1))
    await ana.move("bid 3")
    await club.restart()
    await ana.insist(ask.Ping())
    assert ana.table["id"] == 1


async def test_a_stand_ins_match_is_nobodys_in_the_result_the_list_and_the_replay(club):
    ana, bo = await club.seated("Ana", "Bo")
    await bo.request(ask.StandIn(1))
    await ana.play_until()
    (listed,), replay = await ana.request(ask.ListMatches()), await ana.request(ask.GetReplay(1))
    assert ana.table["credited"] == listed["players"] == replay["players"]
    assert listed["players"][1] == {
        "player": None,
        "name": "Bo's stand-in",
        "level": "steady",
        "began": bo.player,
        "stands_in_for": "Bo",
        "unnamed_seat": None,
    }


async def test_a_player_who_returns_while_the_database_is_locked_gets_their_seat_after(club):
    ana, bo = await club.seated("Ana", "Bo")
    await bo.request(ask.Presence(here=False))
    await ana.request(ask.StandIn(1))
    with closing(sqlite3.connect(club.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await bo.request(ask.Presence(here=True))
        await bo.sees(lambda screen: screen["host"]["trouble"])
        assert seat(1, "stood_in")(bo.screen)
    await bo.sees(lambda screen: not seat(1, "stood_in")(screen))
