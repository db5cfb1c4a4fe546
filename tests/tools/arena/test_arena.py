import json
import statistics
from random import Random

import pytest

from engine.record import referee
from tests.tools.arena.running import EXAMPLE_BOT, arena, measured, program
from tools.arena.intervals import percentage, ratio, student


def records_in(file):
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


@pytest.mark.parametrize(
    ("game", "level", "option", "level_pegging"),
    [
        ("president", "reference", "seats=4", 100),
        ("president", "casual", "seats=7", 100),
        ("president", "steady", "rounds=3", 100),
        ("spades", "casual", "rounds=2", 0),
    ],
)
def test_equal_players_come_out_exactly_level(game, level, option, level_pegging):
    result = measured(game, level, level, "--option", option)
    assert (result["figure"], result["interval"]) == (level_pegging, [level_pegging] * 2)


def test_president_counts_first_places_over_the_same_deals_from_every_chair(tmp_path):
    file = tmp_path / "played.jsonl"
    result = measured("president", "sharp", "casual", "--option", "rounds=2", "--record", file)
    records = records_in(file)
    chairs = [record["players"].index("sharp") for record in records]
    assert chairs == [0, 1, 2, 3] * 3
    deals = [str([played["hands"] for played in record["rounds"]]) for record in records]
    assert [deals.index(dealt) for dealt in deals] == [0] * 4 + [4] * 4 + [8] * 4
    ends = [(chair, referee(record).state) for chair, record in zip(chairs, records, strict=True)]
    firsts = sum(result.places[0] == chair for chair, end in ends for result in end.results)
    assert result["figure"] == pytest.approx(100 * firsts / (24 / 4))
    won = sum(chair in end.winners for chair, end in ends)
    assert result["won_or_shared"]["figure"] == pytest.approx(100 * won / 12)


def test_spades_counts_the_difference_in_points_over_eight_rounds_a_side(tmp_path):
    file = tmp_path / "played.jsonl"
    result = measured("spades", "sharp", "casual", "--record", file, sets=1)
    first, second = records_in(file)
    assert first["players"] == second["players"][::-1] == ["sharp", "casual"] * 2
    (ours, theirs), (theirs_again, ours_again) = (referee(r).state.totals for r in (first, second))
    assert result["figure"] == pytest.approx((ours + ours_again - theirs - theirs_again) / 16)
    assert result["interval"] is None


def test_the_seed_decides_the_run_and_the_number_of_processes_does_not(tmp_path):
    def played(seed, jobs):
        file = tmp_path / f"{seed}-{jobs}"
        measured("president", "casual", "steady", "--seed", seed, "--record", file, jobs=jobs)
        return records_in(file)

    assert played(1, jobs=1) == played(1, jobs=2) != played(2, jobs=1)


def test_the_summary_names_the_figure_and_its_interval():
    text = arena("president", "reference", "reference").stdout
    assert "100.0% (95% interval 100.0% to 100.0%)" in text


@pytest.mark.parametrize("game", ["president", "spades"])
def test_the_example_in_the_manual_plays_whole_matches(game, tmp_path):
    bot = "exec:" + program(tmp_path, EXAMPLE_BOT)
    assert measured(game, bot, "casual", "--option", "rounds=2", sets=1)["rounds_played"] >= 4


def test_an_outside_bots_fault_in_a_worker_ends_the_run_with_one_sentence(tmp_path):
    bot = "exec:" + program(tmp_path, "raise SystemExit(3)")
    outcome = arena("president", bot, "casual", jobs=2)
    assert outcome.exit_code == 1
    assert "exited with status 3" in outcome.stderr and outcome.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("spades", "reference", "sharp"), "does not play Spades"),
        (("president", "sharp", "shrap"), "there is no 'shrap'"),
        (("president", "exec: ", "sharp"), "write the command"),
        (("president", "sharp", "sharp", "--option", "seat=5"), "the nearest is 'seats'"),
        (("president", "sharp", "sharp", "--record", "-", "--json"), "give --record a file"),
    ],
)
def test_wrong_usage_is_named(words, cause):
    outcome = arena(*words)
    assert outcome.exit_code == 2 and cause in outcome.stderr


def test_with_equal_sets_the_interval_is_students():
    amounts = [3, 9, 4, 1, 8]
    margin = 2.776 * statistics.stdev(amounts) / 5**0.5
    assert ratio([(n, 1) for n in amounts]).interval == pytest.approx((5 - margin, 5 + margin))
    assert [student(n) for n in (11, 30, 1000)] == pytest.approx([2.201, 2.042, 1.962], abs=0.001)


def test_a_percentages_interval_stays_between_0_and_100():
    assert percentage([(1, 2), (2, 2)]).interval == (0, 100)
    assert percentage([(1, 4), (3, 4)] * 50) == ratio([(100, 4), (300, 4)] * 50)


def test_the_interval_covers_the_truth_19_times_in_20_when_matches_differ_in_length():
    dice, covered = Random(0), 0
    for _ in range(1000):
        lengths = [dice.randint(5, 15) for _ in range(30)]
        low, high = ratio([(round(dice.gauss(7 * n, 40)), n) for n in lengths]).interval
        covered += low <= 7 <= high
    assert 930 <= covered <= 970
