from client.protocol import requests as ask
from host.domain import commands
from tests.host.domain.scene import Scene


def test_someone_alone_with_bots_ends_the_match_at_once():
    scene = Scene("Ana")
    scene.do("Ana", ask.Abandon())
    assert scene.match.abandoned.player == "Ana"


def test_any_player_may_ask_and_it_takes_a_yes_from_all_the_others():
    scene = Scene("Ana", "Bo", "Cy")
    scene.do("Cy", ask.StandIn(2))
    scene.do("Bo", ask.Abandon())
    assert scene.do("Bo", ask.Abandon()) == []
    scene.do("Ana", ask.Answer(1, True))
    assert scene.table.running and scene.do("Ana", ask.Answer(1, True)) == []
    scene.do("Cy", ask.Answer(1, True))
    assert scene.match.abandoned.player == "Bo" and scene.table.question is None


def test_play_waits_for_the_answer_and_for_twenty_seconds_at_most():
    scene = Scene("Ana", "Bo")
    scene.move()
    scene.do("Ana", ask.Abandon())
    bid = ask.MakeMove("t", scene.match.opened.tag, scene.match.version, "nil")
    assert scene.refusal("Bo", bid) == "paused"
    assert scene.due == (20, commands.CloseQuestion)
    scene.do(None, commands.CloseQuestion())
    assert scene.table.running and scene.do("Bo", bid)
    scene.do("Bo", ask.Abandon())
    assert scene.table.bot_turns(scene.attendance) == []
    assert scene.refusal("Ana", ask.Answer(1, True)) == "stale"


def test_whoever_is_refused_cannot_ask_again_before_their_next_move():
    scene = Scene("Ana", "Bo")
    scene.do("Ana", ask.Abandon())
    scene.do("Bo", ask.Answer(1, False))
    assert scene.refusal("Ana", ask.Abandon()) == "asked"
    scene.move()
    assert scene.do("Ana", ask.Abandon())


def test_nobody_is_asked_while_one_of_the_others_is_away():
    scene = Scene("Ana", "Bo")
    scene.away = {"Bo"}
    assert scene.refusal("Ana", ask.Abandon()) == "away"


def test_a_watcher_neither_asks_nor_answers():
    scene = Scene("Ana", "Bo")
    scene.do("Cy", ask.Watch(1))
    assert scene.refusal("Cy", ask.Abandon()) == "not_seated"
    scene.do("Ana", ask.Abandon())
    assert scene.refusal("Cy", ask.Answer(1, True)) == "not_seated"


def test_the_question_follows_who_has_a_seat():
    for leaver, status in (("Ana", "running"), ("Bo", "abandoned")):
        scene = Scene("Ana", "Bo")
        scene.do("Ana", ask.Abandon())
        scene.do(leaver, ask.GiveUp())
        assert scene.due == (0, commands.CloseQuestion)
        scene.do(None, commands.CloseQuestion())
        assert scene.match.status == status


def test_only_an_owner_who_never_had_a_seat_need_not_ask():
    scene = Scene("Ana", "Bo", "Cy")
    scene.do("Cy", ask.GiveUp())
    assert scene.refusal("Cy", ask.Abandon(), by_owner=True) == "not_seated"
    scene.do("Ana", ask.Abandon(), by_owner=True)
    assert scene.table.running
    scene.do("Olga", ask.Abandon(), by_owner=True)
    assert scene.match.abandoned.player == "Olga"
