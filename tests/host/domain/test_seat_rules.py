"""Seats when people go home and others come."""

import pytest

from client.protocol import requests as ask
from engine.match.results import results_of
from tests.host.domain.scene import Scene


def after_bo_went_home(**options):
    scene = Scene("Ana", "Bo", **options)
    scene.gone = {"Bo"}
    scene.do("Cy", ask.Watch(1))
    return scene


def test_a_seat_that_a_stand_in_holds_is_handed_on_with_consent_and_its_player_is_told():
    scene = after_bo_went_home()
    assert scene.refusal("Cy", ask.AskSeat(1)) == "seat_taken"
    scene.do("Ana", ask.StandIn(1))
    scene.do("Cy", ask.AskSeat(1))
    scene.do("Ana", ask.AnswerSeat("Cy", False))
    assert (scene.table.players[1], scene.table.notices) == ("Bo", {"Cy": "declined"})
    scene.do("Cy", ask.AskSeat(1))
    scene.do("Ana", ask.AnswerSeat("Cy", True))
    assert (scene.table.players[1], scene.table.notices) == ("Cy", {"Bo": "handed_on"})
    assert not scene.match.seats[1].is_bot


def test_a_request_lapses_when_the_seats_player_comes_back():
    scene = after_bo_went_home()
    scene.do("Ana", ask.StandIn(1))
    scene.do("Cy", ask.AskSeat(1))
    scene.do("Bo", ask.TakeBack())
    assert scene.refusal("Ana", ask.AnswerSeat("Cy", True)) == "no_request"


def test_the_leader_frees_a_seat_in_a_match_only_if_its_player_has_gone():
    scene = Scene("Ana", "Bo")
    scene.away = {"Bo"}
    assert scene.refusal("Ana", ask.Unseat(1)) == "present"
    scene.gone = {"Bo"}
    scene.do("Ana", ask.Unseat(1))
    assert (scene.table.players[1], scene.table.notices) == (None, {"Bo": "freed"})


@pytest.mark.parametrize("request_", [ask.Start(), ask.Reopen()])
def test_a_new_match_seats_who_is_there(request_):
    scene = Scene("Ana", "Bo", "Cy", "Di")
    scene.away, scene.gone = {"Bo", "Cy"}, {"Di"}
    scene.do("Ana", ask.StandIn(2))
    scene.finish_match()
    scene.do("Ana", request_)
    assert scene.table.players == ("Ana", "Bo", None, None)
    assert scene.table.notices == {"Cy": "absent", "Di": "absent"}


@pytest.mark.parametrize(
    ("game", "mode", "seated", "mode_after"),
    [
        ("president", "three", 5, "five"),
        ("president", "house", 5, "house"),
        ("spades", "five", 4, "five"),
    ],
)
def test_watchers_who_ask_are_in_the_next_match_as_far_as_the_game_has_seats(
    game, mode, seated, mode_after
):
    names = ("Ana", "Bo", "Cy", "Di", "Eve")
    scene = Scene(*names[:3], game=game, mode=mode)
    for watcher in ("Di", "Flo", "Eve"):
        scene.do(watcher, ask.Watch(1))
        scene.do(watcher, ask.JoinNext())
    scene.do("Flo", ask.JoinNext(wanted=False))
    for player in names[:3]:
        scene.do(player, ask.Abandon())
    scene.start()
    assert (scene.table.players, scene.match.opened.mode) == (names[:seated], mode_after)
    assert scene.table.waiting == names[seated:]


@pytest.mark.parametrize(
    ("own_moves", "name"), [(0, "Bo's stand-in"), (7, "Bo's stand-in"), (8, "Bo")]
)
def test_a_result_belongs_to_whoever_made_more_than_half_of_the_seats_moves(own_moves, name):
    scene = Scene("Ana", "Bo")
    while scene.match.seats[1].all_moves < own_moves:
        scene.move()
    scene.do("Bo", ask.StandIn(1))
    scene.finish_match()
    assert scene.match.seats[1].all_moves == 14
    assert [sitter.name for sitter in results_of(scene.match, str)] == [
        "Ana",
        name,
        "Cedar",
        "Dune",
    ]
