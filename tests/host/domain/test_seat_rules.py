"""Seats when people go home and others come."""

import pytest

from client.protocol import requests as ask
from client.protocol.replies import Sitter
from engine.match.results import results_of
from host.domain import commands
from tests.host.domain.scene import Scene


def after_bo_went_home(**options):
    scene = Scene("Ana", "Bo", **options)
    scene.gone = {"Bo"}
    scene.do("Cy", ask.Watch(1))
    return scene


def test_a_seat_that_a_stand_in_holds_is_handed_on_with_consent_and_its_player_is_told():
    scene = after_bo_went_home()
    scene.do("Ana", ask.StandIn(1))
    scene.do("Cy", ask.AskSeat(1))
    scene.do("Ana", ask.AnswerSeat("Cy", False))
    assert (scene.table.players[1], scene.table.notices) == ("Bo", {"Cy": "declined"})
    scene.do("Cy", ask.AskSeat(1))
    scene.do("Ana", ask.AnswerSeat("Cy", True))
    assert (scene.table.players[1], scene.table.notices) == ("Cy", {"Bo": "handed_on"})
    assert not scene.match.seats[1].is_bot


@pytest.mark.parametrize(
    ("bos_moves", "player", "name"), [(0, "Cy", "Cy"), (7, None, "Bo's stand-in"), (8, "Bo", "Bo")]
)
def test_an_absent_players_seat_takes_one_ask_and_one_yes_and_its_result_goes_by_the_moves(
    bos_moves, player, name
):
    scene = Scene("Ana", "Bo")
    while scene.match.seats[1].all_moves < bos_moves:
        scene.move()
    scene.do("Cy", ask.Watch(1))
    assert scene.refusal("Cy", ask.AskSeat(1)) == "seat_taken"
    scene.gone = {"Bo"}
    scene.do("Cy", ask.AskSeat(1))
    assert scene.table.players[1] == "Bo"
    scene.do("Ana", ask.AnswerSeat("Cy", True))
    assert (scene.table.players[1], scene.table.notices) == ("Cy", {"Bo": "handed_on"})
    scene.finish_match()
    result = results_of(scene.match, str)[1]
    assert (result.player, Sitter.of(result).name) == (player, name)


@pytest.mark.parametrize("asker", ["Cy", "Cy's old name"])
def test_nobody_who_has_held_other_cards_of_the_round_gets_an_absent_players_hand(asker):
    scene = Scene("Ana", "Bo", "Cy")
    scene.do("Cy", ask.GiveUp())
    scene.merged = {"Cy": asker}
    scene.gone = {"Bo"}
    scene.do(asker, ask.Watch(1))
    assert scene.refusal(asker, ask.AskSeat(1)) == "seen"


@pytest.mark.parametrize("stood_in", [False, True])
def test_a_request_lapses_for_good_when_the_seats_player_comes_back(stood_in):
    scene = after_bo_went_home()
    if stood_in:
        scene.do("Ana", ask.StandIn(1))
    scene.do("Cy", ask.AskSeat(1))
    assert scene.due != (0, commands.DropSeatRequest)
    scene.gone = set()
    scene.do("Bo", ask.TakeBack())
    assert scene.refusal("Ana", ask.AnswerSeat("Cy", True)) == "no_request"
    assert scene.due == (0, commands.DropSeatRequest)
    scene.do(None, commands.DropSeatRequest("Cy"))
    scene.gone = {"Bo"}
    assert scene.refusal("Ana", ask.AnswerSeat("Cy", True)) == "no_request"
    assert scene.table.notices == {"Cy": "taken"}


@pytest.mark.parametrize("stood_in", [False, True])
def test_a_leader_cannot_be_rid_of_an_absent_player_and_so_end_the_match_alone(stood_in):
    scene = after_bo_went_home()
    if stood_in:
        scene.do("Ana", ask.StandIn(1))
    assert scene.refusal("Ana", ask.Unseat(1)) == "started"
    assert scene.refusal("Ana", ask.Abandon()) == "away"
    scene.do("Ana", ask.GiveUp())
    assert scene.table.running


@pytest.mark.parametrize(
    ("by", "request_", "players"),
    [
        ("Ana", ask.Unseat(1), ("Ana", "Eve", "Cy")),
        ("Bo", ask.Leave(), ("Ana", "Eve", "Cy")),
        ("Bo", ask.Watch(1), ("Ana", "Eve", "Cy")),
        ("Ana", ask.Configure(ask.Setup("president", "four")), ("Ana", "Bo", "Cy", "Eve")),
    ],
)
def test_a_full_lobbys_next_free_seat_goes_to_the_first_who_asked_and_is_there(
    by, request_, players
):
    scene = Scene("Ana", "Bo", "Cy", game="president", mode="three", start=False)
    for watcher in ("Di", "Eve", "Flo"):
        scene.do(watcher, ask.Watch(1))
        scene.do(watcher, ask.JoinNext())
    scene.gone = {"Di"}
    scene.do(by, request_)
    assert (scene.table.players, scene.table.waiting) == (players, ("Di", "Flo"))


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
    assert [Sitter.of(result).name for result in results_of(scene.match, str)] == [
        "Ana",
        name,
        "Cedar",
        "Dune",
    ]
