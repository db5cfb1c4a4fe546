from datetime import date

import pytest
from msgspec.structs import replace

from client.protocol import requests as ask
from engine.match.events import TakenBack
from engine.values import Move
from host.domain import commands
from host.limits import Limits
from tests.host.domain.scene import Scene


def come_to(scene, player):
    while scene.table.players[scene.match.game.turn(scene.match.state)[0]] != player:
        scene.move()


def move_of(scene, player):
    """Gives the match as it was before."""
    come_to(scene, player)
    before = scene.match
    scene.move()
    return before


def say(scene, player, move):
    match = scene.match
    return scene.do(
        player, ask.MakeMove(f"t{match.version}", match.opened.tag, match.version, move)
    )


def position(match):
    return match.state, [(s.moves, s.all_moves, s.own_moves, s.other_bots) for s in match.seats]


@pytest.mark.parametrize("game", ["spades", "president"])
def test_alone_with_bots_one_goes_back_move_by_move_to_the_start_of_the_round(game):
    scene = Scene("Ana", game=game)
    earlier = [move_of(scene, "Ana") for _ in range(4)]
    come_to(scene, "Ana")
    for before in reversed(earlier):
        version = scene.match.version
        assert scene.do("Ana", ask.Undo()) == [TakenBack(0, before.version + 1, ())]
        assert position(scene.match) == position(before) and scene.match.version == version + 1
    assert scene.refusal("Ana", ask.Undo()) == "no_undo"
    assert scene.match.take_backs == 4


def test_nothing_is_taken_back_or_kept_once_the_round_is_over():
    scene = Scene("Ana", rounds=2)
    scene.finish_round()
    assert scene.refusal("Ana", ask.Undo()) == "no_undo"
    scene.do(None, commands.Deal())
    assert scene.match.undoable is None


def test_a_repeat_changes_nothing_even_after_a_new_move():
    scene = Scene("Ana")
    move_of(scene, "Ana")
    move_of(scene, "Ana")
    request = ask.Undo(scene.match.version, scene.match.opened.tag)
    assert scene.do("Ana", request) and not scene.do("Ana", request)
    scene.move()
    assert not scene.do("Ana", request)
    assert scene.refusal("Ana", ask.Undo(scene.match.version - 1)) == "stale"
    assert scene.refusal("Ana", ask.Undo(scene.match.version, "another")) == "stale"


def test_moves_that_were_on_their_way_never_land():
    scene = Scene("Ana")
    match = move_of(scene, "Ana")
    tag = match.opened.tag
    first = ask.MakeMove(f"t{match.version}", tag, match.version, "bid 3")
    thought = commands.BotMove(1, tag, scene.match.asked[1], "bid 3")
    scene.do("Ana", ask.Undo())
    assert scene.do("Ana", first) == []
    assert scene.refusal("Ana", replace(first, token="late")) == "stale"
    say(scene, "Ana", "bid 2")
    assert scene.do(None, thought) == []
    assert scene.refusal("Ana", first) == "stale"


@pytest.mark.parametrize("move", ["look", "blind nil"])
def test_nothing_is_taken_back_past_hidden_cards(move):
    scene = Scene("Ana", blind_nil=True)
    come_to(scene, "Ana")
    say(scene, "Ana", move)
    assert scene.refusal("Ana", ask.Undo()) == "no_undo"


def test_a_gift_stands():
    scene = Scene("Ana", game="president", rounds=9)
    while True:
        if not scene.match.state.in_round:
            scene.do(None, commands.Deal())
        is_giving = scene.match.state.phase == "exchange" and scene.match.awaited
        if is_giving:
            break
        scene.move()
    view = scene.match.game.view(scene.match.state, 0)
    gift, *_ = say(scene, "Ana", view.legal[0])
    assert isinstance(gift, Move) and gift.name == "gave"
    assert scene.refusal("Ana", ask.Undo()) == "no_undo"


def test_with_others_it_takes_every_yes_and_goes_back_one_move_only():
    scene = Scene("Ana", "Bo", "Cy")
    move_of(scene, "Ana")
    before = move_of(scene, "Bo")
    assert scene.refusal("Ana", ask.Undo()) == "no_undo"
    scene.do("Bo", ask.Undo())
    assert scene.do("Bo", ask.Undo()) == [] and scene.refusal("Ana", ask.Undo()) == "paused"
    scene.do("Cy", ask.Answer(1, True))
    assert not scene.match.take_backs
    assert scene.do("Ana", ask.Answer(1, True))[-1].agreed == ("Ana", "Cy")
    assert position(scene.match) == position(before) and not scene.match.taken_back_unasked
    assert scene.table.question is None
    assert scene.refusal("Ana", ask.Undo()) == scene.refusal("Bo", ask.Undo()) == "no_undo"
    scene.move()
    scene.do("Bo", ask.Undo())
    assert scene.refusal("Ana", ask.Answer(1, True)) == "stale"


def test_a_refusal_lasts_until_the_askers_next_move():
    scene = Scene("Ana", "Bo")
    move_of(scene, "Bo")
    scene.do("Bo", ask.Abandon())
    scene.do("Ana", ask.Answer(1, False))
    scene.do("Bo", ask.Undo())
    scene.do("Ana", ask.Answer(2, True))
    assert scene.refusal("Bo", ask.Abandon()) == "asked"
    scene.move()
    scene.do("Bo", ask.Undo())
    scene.do(None, commands.CloseQuestion())
    assert scene.refusal("Bo", ask.Undo()) == "asked" and scene.do("Bo", ask.Abandon())


def test_a_yes_to_someone_who_has_given_up_their_seat_takes_nothing_back():
    scene = Scene("Ana", "Bo")
    move_of(scene, "Bo")
    scene.do("Bo", ask.Undo())
    scene.do("Bo", ask.GiveUp())
    scene.do("Ana", ask.Answer(1, True))
    assert not scene.match.take_backs and not scene.table.open_question


def test_taking_back_ends_ones_own_stand_in_and_a_hint_still_counts_once():
    scene = Scene("Ana")
    come_to(scene, "Ana")
    scene.do("Ana", ask.Hint())
    scene.move()
    scene.do("Ana", ask.StandIn(0))
    scene.do("Ana", ask.Undo())
    scene.do("Ana", ask.Hint())
    seat = scene.match.seats[0]
    assert (seat.stood_in, seat.hints, seat.helped) == (False, 1, True)


def test_there_is_none_in_a_daily_that_counts_or_where_the_leader_turned_it_off():
    def set_up(**setup):
        scene = Scene("Ana", start=False)
        scene.do("Ana", ask.Configure(ask.Setup("president", **setup)))
        scene.start()
        move_of(scene, "Ana")
        return scene

    assert set_up(mode="daily").refusal("Ana", ask.Undo()) == "no_undo"
    assert set_up(mode="house", take_backs=False).refusal("Ana", ask.Undo()) == "no_undo"
    assert set_up(mode="daily", day=date(2025, 12, 31)).do("Ana", ask.Undo())


def test_a_match_has_only_so_many():
    scene = Scene("Ana")
    for _ in range(Limits().take_backs):
        move_of(scene, "Ana")
        scene.do("Ana", ask.Undo())
    scene.move()
    assert scene.refusal("Ana", ask.Undo()) == "limit"
