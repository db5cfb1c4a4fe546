import pytest

from engine.match import scores as match_scores
from host.domain.night.scoring import Score, TableResult, rank, sitting_scores

PARTNERS = (0, 1, 0, 1)
FOUR_SIDES = (0, 1, 2, 3)


def straight(tables):
    return sitting_scores([table.people for table in tables], tables, False)


def duplicate(tables):
    return sitting_scores([table.people for table in tables], tables, True)


def match_score(totals, side):
    return match_scores.straight(totals)[side]


def test_a_match_scores_the_share_of_other_sides_beaten_with_a_tie_as_half():
    assert [match_score((250, -40), side) for side in (0, 1)] == [100, 0]
    assert [match_score((7, 7), side) for side in (0, 1)] == [50, 50]
    assert [match_score((9, 4, 4, 1, 0), side) for side in range(5)] == [100, 62.5, 62.5, 25, 0]


def test_straight_scores_the_finished_rounds_and_gives_partners_the_same():
    table = TableResult(("a", "b", "c", None), PARTNERS, ((60, -40), (-50, 71)))
    assert straight([table]) == {"a": Score(0, -21), "b": Score(100, 21), "c": Score(0, -21)}


def test_the_margin_is_against_the_mean_of_the_other_sides():
    assert straight([TableResult(("a",), FOUR_SIDES, ((3, 2, 1, 0),))]) == {"a": Score(100, 2)}


def test_a_table_that_finished_no_round_scores_nobody():
    idle, par = TableResult(("a",), PARTNERS, ()), TableResult((), PARTNERS, ((1, 2),))
    assert straight([idle]) == duplicate([idle, par]) == {}


def test_duplicate_compares_each_rounds_margin_with_the_same_side_elsewhere():
    first = TableResult(("a", "b", None, None), PARTNERS, ((50, 40), (70, -60)))
    second = TableResult(("c", None, None, None), PARTNERS, ((90, 85), (60, -70)))
    par = TableResult((), PARTNERS, ((40, 60), (140, 0)))
    # Side 0 leads by 10, 5 and -20 in the first round, and by 130, 130 and 140 in the second.
    assert duplicate([first, second, par]) == {
        "a": Score(100 * (1 + 1 + 0.5 + 0) / 4, 140),
        "b": Score(100 * (0 + 0 + 0.5 + 1) / 4, -140),
        "c": Score(100 * (0 + 1 + 0.5 + 0) / 4, 135),
    }


def test_a_round_is_compared_only_among_the_tables_that_finished_it():
    whole = TableResult(("a",), FOUR_SIDES, ((3, 2, 1, 0), (0, 1, 2, 3), (0, 1, 2, 3)))
    short = TableResult(("b",), FOUR_SIDES, ((2, 3, 1, 0),))
    par = TableResult((), FOUR_SIDES, ((1, 2, 3, 0), (1, 0, 2, 3)))
    scores = duplicate([whole, short, par])
    assert (scores["a"].percent, scores["b"].percent) == (pytest.approx(200 / 3), 50)
    assert duplicate([whole]) == {}


@pytest.mark.parametrize(
    ("played", "mean"), [(Score(100, 30), (70, 15)), (Score(10, -80), (10, -80))]
)
def test_a_missed_sitting_counts_as_ones_mean_but_at_most_forty_and_no_margin(played, mean):
    (late,) = rank(["late"], [{}, {"late": played}])
    assert (late.percent, late.margin) == mean


def test_whoever_left_has_their_seats_score_but_at_most_forty_and_no_margin():
    table = TableResult(("a", None, None, None), PARTNERS, ((-130, 70),))
    assert sitting_scores([("a", "b", "c", None)], [table], False) == {
        "a": Score(0, -200),
        "b": Score(40, 0, left=True),
        "c": Score(0, -200, left=True),
    }


def test_only_those_who_have_played_a_sitting_are_ranked():
    sittings = [{"lost": Score(0, -200), "left": Score(40, 0, left=True)}]
    assert [one.player for one in rank(["lost", "left", "missed"], sittings)] == ["lost"]


def test_a_night_of_the_first_version_is_scored_and_ranked_as_it_was():
    table = TableResult(("a", None, None, None), PARTNERS, ((-130, 70),))
    scores = sitting_scores([("a", None, "c", None)], [table], False, version=1)
    assert scores == {"a": Score(0, -200)}
    assert [(one.player, one.percent) for one in rank("ac", [scores], 1)] == [("c", 40), ("a", 0)]


def test_the_ranking_goes_by_percentage_then_margin_and_equals_share_a_place():
    scores = {"a": Score(50, 9), "b": Score(75, -3), "c": Score(50, 9), "d": Score(50, 8)}
    places = [(standing.player, standing.place) for standing in rank("abcde", [scores])]
    assert places == [("b", 1), ("a", 2), ("c", 2), ("d", 4)]


def test_fractions_that_add_up_to_the_same_share_a_place():
    sittings = [
        {"a": Score(100 * a / 6, 0), "b": Score(100 * b / 6, 0)} for a, b in ((1, 0), (4, 5))
    ]
    assert [standing.place for standing in rank("ab", sittings)] == [1, 1]
