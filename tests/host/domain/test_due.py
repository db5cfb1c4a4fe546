from client.protocol import requests as ask
from engine.fairness import hashed
from host.domain import commands
from host.domain.commands import Deal, FinishShuffleStep, MarkIdle, PutAway, StandInForIdle
from tests.host.domain.scene import Scene


def test_the_shuffle_waits_only_for_those_who_can_answer():
    scene = Scene("Ana", "Bo", "Cy", start=False)
    scene.do("Ana", ask.Start())
    scene.gone, tag, value = {"Cy"}, scene.match.opened.tag, "ab" * 32
    for request in (ask.Commit(tag, hashed(value)), ask.Reveal(tag, value)):
        for player in ("Ana", "Bo"):
            assert scene.due == (10, FinishShuffleStep)
            scene.do(player, request)
        assert scene.due == (0, FinishShuffleStep)
        scene.do(None, FinishShuffleStep())
    assert (scene.match.values, scene.due) == ((value, value, None, None), (0, Deal))


def test_the_score_stays_up_until_everyone_who_is_there_has_tapped_on():
    scene = Scene("Ana", "Bo", "Cy", rounds=3)
    scene.away = {"Cy"}
    for number in (1, 2):
        scene.finish_round()
        for player in ("Ana", "Bo"):
            assert scene.due == (45, Deal)
            scene.do(player, ask.Ready(number))
        assert scene.due == (3 if scene.away else 0, Deal)
        scene.do(None, Deal())
        scene.away = set()
        scene.do("Cy", ask.StandIn(2))


def test_a_hint_does_not_end_idleness_and_a_move_does():
    scene = Scene("Ana", "Bo")
    assert scene.due == (30, MarkIdle)
    scene.do(None, MarkIdle())
    scene.do("Ana", ask.Hint())
    assert scene.table.idle and scene.due is None
    scene.do("Bo", ask.AutoStandIn(60))
    scene.do(None, MarkIdle())
    assert scene.due == (60, StandInForIdle)
    scene.move()
    assert not scene.table.idle and scene.due == (30, MarkIdle)


def test_nothing_is_due_at_a_paused_table_until_everyone_has_gone():
    scene = Scene("Ana")
    scene.do("Ana", ask.Pause())
    assert scene.due is None
    scene.gone = {"Ana"}
    assert scene.due == (1800, PutAway)
    scene.do(None, PutAway())
    assert (scene.table.status, scene.due) == ("shelved", None)
    assert scene.refusal("Ana", ask.Resume()) == "no_table"
    scene.do(None, commands.Unshelve())
    scene.do("Ana", ask.Resume())
    assert scene.match.paused_by is None


def test_a_lobby_closes_at_once_when_the_last_person_leaves_it():
    scene = Scene("Ana", start=False)
    scene.do("Ana", ask.Leave())
    assert scene.due == (0, PutAway)
    scene.do(None, PutAway())
    assert scene.table.status == "closed"


def test_someone_alone_with_bots_may_read_the_score_for_as_long_as_they_like():
    scene = Scene("Ana", rounds=2)
    scene.finish_round()
    assert scene.due is None
    scene.do("Ana", ask.Ready(1))
    assert scene.due == (0, Deal)
