import pytest

from engine import registry
from engine.record import BadRecord, referee, write_record
from engine.spades.game import Spades
from engine.spades.refusals import illegal
from tests.playing import filled


class SpadesWithoutNil(Spades):
    rules_version = 2

    def decide(self, state, seat, move):
        if move == "nil":
            raise illegal("nil_not_allowed")
        return super().decide(state, seat, move)


@pytest.fixture(autouse=True)
def second_version(monkeypatch):
    game = SpadesWithoutNil()
    monkeypatch.setattr(registry, "VERSIONS", [*registry.VERSIONS, game])
    monkeypatch.setitem(registry.GAMES, "spades", game)


NIL = write_record("spades", {}, [], []) | {
    "rounds": [{"hands": filled([""] * 4), "moves": [[0, "nil"]]}]
}


def test_a_record_is_refereed_by_the_version_that_it_names_and_else_by_the_first():
    assert referee(NIL).game.rules_version == referee(NIL | {"rules": 1}).game.rules_version == 1
    with pytest.raises(BadRecord, match="Seat 0 cannot bid nil"):
        referee(NIL | {"rules": 2})


def test_the_version_is_written_only_when_it_is_not_the_first():
    assert "rules" not in write_record("spades", {}, [], [], rules_version=1)
    assert referee(write_record("spades", {}, [], [], rules_version=2)).game.rules_version == 2


def test_an_unknown_version_says_to_upgrade_before_its_options_are_read():
    with pytest.raises(BadRecord, match=r"version 3 .* upgrade") as caught:
        referee(NIL | {"rules": 3, "options": {"from_the_future": True}})
    assert (caught.value.round, caught.value.move) == (0, 0)


@pytest.mark.parametrize("note", ["our house", "2", 2.5, True, None, [2], {"nil": 50}, 0, -1])
def test_a_value_that_is_no_version_is_ignored(note):
    assert referee(NIL | {"rules": note}).game.rules_version == 1
