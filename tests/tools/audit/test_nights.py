"""A host's owner edits a night, and seals the log again with the host's own keys."""

import shutil
from contextlib import closing

import pytest

from engine.log.rows import Damaged
from engine.log.streams import Kind
from host.domain.night import scoring
from tests.night_club import at_stage, gathered, play, start
from tests.playing import FIXTURES
from tests.tools.audit.test_tampering import Forger, audit
from tests.tools.invoking import invoke
from tests.virtual_club import virtual
from tools.audit.log import LogAudit

MIXER, DUPLICATE = Kind.NIGHT.stream(1), Kind.NIGHT.stream(2)
WITHHELD_PAR = 5


@pytest.fixture
def forger(tmp_path):
    forger = Forger(shutil.copy(FIXTURES / "database-nights" / "host.db", tmp_path))
    with closing(forger.db):
        forger.sql("PRAGMA synchronous = OFF")
        forger.rebuild()
        yield forger


def fault(forger):
    forger.reseal()
    report = audit(forger.path)
    assert not report["ok"]
    return report["reason"]


def without_one(drawn):
    (table,) = drawn["draw"]
    return {"draw": [[None if one == next(filter(None, table)) else one for one in table]]}


def rotated(drawn):
    return {"draw": [table[1:] + table[:1] for table in drawn["draw"]]}


def all_perfect(scored):
    return {"scores": {player: {"percent": 100, "margin": 0} for player in scored["scores"]}}


def reversed_points(ended):
    rounds = [points[::-1] for points in ended["played"]["rounds"]]
    return ended | {"played": ended["played"] | {"rounds": rounds}}


@pytest.mark.parametrize(
    ("stream", "name", "change", "words"),
    [
        (MIXER, "drawn", without_one, "does not seat everyone who was signed in"),
        (MIXER, "sat_out", lambda data: data | {"out": False}, "does not seat everyone"),
        (MIXER, "drawn", rotated, "does not seat the people whom the draw put there"),
        (MIXER, "sitting_table_ended", reversed_points, "not that of the table's match"),
        (MIXER, "sitting_scored", all_perfect, "not the ones that the tables' results give"),
        (DUPLICATE, "sitting_scored", all_perfect, "not the ones that the tables' results give"),
        (DUPLICATE, "sitting_begun", lambda data: data | {"commitment": "ab" * 32}, "shuffle"),
        (
            DUPLICATE,
            "sitting_shuffle_offered",
            lambda data: data | {"commitment": "ab" * 32},
            "value",
        ),
        (DUPLICATE, "sitting_table_opened", lambda data: data | {"match": 1}, "does not seat"),
    ],
)
def test_a_changed_night_is_found_out(forger, stream, name, change, words):
    version, data = forger.first(stream, name)
    forger.rewrite(stream, version, change(data))
    assert words in fault(forger)


def test_a_table_with_a_shuffle_of_its_own_is_found_out(forger):
    """Its deals are still to be revealed, so the match by itself is sound."""
    version, data = forger.first(4, "shuffle_revealed")
    forger.rewrite(4, version, {"values": [None] * len(data["values"])})
    assert "does not have its sitting's shuffle" in fault(forger)


def test_a_deleted_night_is_found_out(forger):
    forger.sql("DELETE FROM events WHERE stream = ?", [MIXER])
    assert "no night opened this table" in fault(forger)


@pytest.mark.parametrize("change", ["ended = 1", "points = '[[0,0]]'", "tag = NULL", "par = 0"])
def test_a_projection_that_opens_a_deal_early_or_scores_it_wrongly_is_found_out(forger, change):
    forger.sql(f"UPDATE night_tables SET {change}")
    assert "'night_tables'" in fault(forger)


def test_no_command_shows_a_deal_that_another_table_has_yet_to_play(forger):
    def said(*words):
        return invoke(*words, "--db", forger.path).output

    assert "stay secret" in said("export", WITHHELD_PAR, "--spoil")
    assert "stay secret" in said("proof", WITHHELD_PAR, "--spoil")
    assert "stay secret" in said("replay", WITHHELD_PAR, "--spoil")
    assert "They are secret" in said("audit", WITHHELD_PAR)
    assert said("matches").splitlines()[0].count(": ?") == 2


@pytest.mark.parametrize("duplicate", [False, True])
@virtual()
async def test_a_night_of_the_present_scoring_is_held_to_its_tables(club, duplicate, monkeypatch):
    guests = await gathered(club, 3, duplicate=duplicate, sittings=1)
    await start(guests)
    await play(guests)
    await guests[0].sees(at_stage("finished"))
    assert LogAudit(club.db, None, [], lambda: None).run().nights == 1

    def other_scores(draw, played, is_duplicate, version, usual=scoring.sitting_scores):
        assert version == 2
        return dict.fromkeys(usual(draw, played, is_duplicate, version), scoring.Score(99, 0))

    monkeypatch.setattr(scoring, "sitting_scores", other_scores)
    with pytest.raises(Damaged, match="not the ones that the tables' results give"):
        LogAudit(club.db, None, [], lambda: None).run()
