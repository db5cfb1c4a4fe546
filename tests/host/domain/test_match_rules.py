from client.protocol import requests as ask
from engine.match.events import StandInChanged
from host.domain import commands
from tests.host.domain.scene import Scene


def test_a_table_outlives_whoever_opened_it():
    scene = Scene("Ana", "Bo")
    scene.do("Ana", ask.GiveUp())
    scene.finish_match()
    assert scene.table.leader(scene.attendance.present) == "Bo"
    assert scene.match.status == "finished"


def test_a_bots_move_comes_to_nothing_if_its_player_came_back_while_it_thought():
    scene = Scene("Ana", "Bo")
    scene.do("Ana", ask.StandIn(0))
    thought = commands.BotMove(0, scene.match.opened.tag, scene.match.asked[0], "bid 1")
    scene.do("Ana", ask.TakeBack())
    assert scene.do(None, thought) == []


def test_making_a_move_ends_a_stand_in():
    scene = Scene("Ana", "Bo")
    scene.do("Ana", ask.StandIn(0))
    events = scene.do("Ana", ask.MakeMove("t", scene.match.opened.tag, scene.match.version, "nil"))
    assert events[0] == StandInChanged(0, False) and scene.match.state.bids[0] == 0


def test_a_stand_in_does_not_play_in_an_empty_room():
    scene = Scene("Ana")
    scene.do("Ana", ask.StandIn(0))
    assert scene.table.bot_turns(scene.attendance) == [0]
    scene.away = {"Ana"}
    assert scene.table.bot_turns(scene.attendance) == []


def test_a_move_that_was_overtaken_is_stale_also_when_it_is_no_longer_the_seats_turn():
    scene = Scene("Ana", "Bo")
    overtaken = ask.MakeMove("late", scene.match.opened.tag, scene.match.version, "nil")
    scene.move()
    assert scene.refusal("Ana", overtaken) == "stale"
