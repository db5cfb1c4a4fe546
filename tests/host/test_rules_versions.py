"""A rule changes under a new version, and what was played under the old one stays sound."""

import json
import shutil

import pytest
from msgspec.structs import replace

from client.keyring import Keyring
from client.protocol import requests as ask
from engine import registry
from engine.spades.events import Scored
from engine.spades.game import Spades
from tests.club import hosting
from tests.playing import FIXTURES
from tests.tools.invoking import invoke


class SpadesWithABonus(Spades):
    rules_version = 2
    daily_level = "casual"

    def decide(self, state, seat, move):
        return [
            Scored(tuple(replace(side, points=side.points + 1000) for side in event.sides))
            if isinstance(event, Scored)
            else event
            for event in super().decide(state, seat, move)
        ]


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(FIXTURES / "release-1", tmp_path / "released")


def audit(folder):
    return json.loads(invoke("audit", "--db", folder / "host.db", "--json").stdout)


async def test_old_matches_are_finished_and_audited_by_the_rules_that_they_began_with(
    released, monkeypatch
):
    changed = SpadesWithABonus()
    monkeypatch.setattr(registry, "VERSIONS", [*registry.VERSIONS, changed])
    monkeypatch.setitem(registry.GAMES, "spades", changed)
    assert audit(released)["ok"]
    async with hosting(released / "host.db") as club:
        ana = await club.guest(link=club.address, keyring=Keyring(released))
        await ana.play_until()
        assert max(ana.view["totals"]) < 1000
        await club.played(ana, mode="daily")
        assert min(ana.view["totals"]) > 3000 and ana.table["seats"][1]["level"] == "casual"
        assert json.loads(await ana.request(ask.GetRecord(ana.table["match"])))["rules"] == 2
    assert audit(released)["ok"]

    monkeypatch.undo()
    assert "no version 2 of the rules" in audit(released)["reason"]


def test_the_same_change_without_a_new_version_fails_the_released_log(released, monkeypatch):
    monkeypatch.setattr(SpadesWithABonus, "rules_version", 1)
    monkeypatch.setattr(SpadesWithABonus, "daily_level", "sharp")
    monkeypatch.setattr(registry, "VERSIONS", [SpadesWithABonus(), *registry.VERSIONS])
    assert "not the one that the rules give" in audit(released)["reason"]
