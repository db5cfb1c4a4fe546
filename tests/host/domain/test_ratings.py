from functools import partial
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from host.domain.standings.placings import placings, tonight
from host.domain.standings.profiles import best_partner, closest_rival, friends_of, rating_points
from host.domain.standings.ratings import NEWCOMER, rated
from tools.bench.ratings import PARTNERS, SINGLES, by_chance, outcome_of, shares_in_order

HOUR = 3_600_000
NAMES = {name: name for name in "ABCDEFGHIJ"}


def spades(who, ours=1, theirs=0):
    """Those in the first and third seats score `ours`."""
    return outcome_of("spades", who, PARTNERS, (ours, theirs))


def friends(person, matches):
    return friends_of(person, (match.outcome.seats for match in matches), NAMES)


def gain(outcome):
    return next(rated([outcome])).shown["A"].mean - NEWCOMER.mean


@pytest.mark.parametrize(("sides", "share"), [(SINGLES, 0.95), (PARTNERS, 0.6)])
def test_thirty_matches_put_players_of_different_strengths_in_order(sides, share):
    assert shares_in_order(partial(by_chance, sides, 200, False), 40)[0] >= share


def test_a_win_is_worth_more_against_stronger_bots_and_less_beside_them():
    levels = ("casual", "steady", "sharp", "master")
    against = [gain(spades(["A", level, "B", level])) for level in levels]
    beside = [gain(spades(["A", "B", level, "C"])) for level in levels]
    assert against[0] > 0 and against == sorted(set(against))
    assert beside[-1] > 0 and beside == sorted(set(beside), reverse=True)


def test_a_tie_with_stronger_bots_raises_a_rating_and_with_weaker_ones_lowers_it():
    assert gain(spades(["A", "master", "B", "master"], 0)) > 0
    assert gain(spades(["A", "casual", "B", "casual"], 0)) < 0


def test_ties_are_rated_as_they_always_have_been():
    """Ratings are worked out at each start, so an openskill that differs rewrites everyone's."""
    ties = [outcome_of("president", list("ABCD"), SINGLES, s) for s in ((3, 1, 1, 0), (1, 1, 0, 1))]
    matches = list(rated([spades("ABCD"), spades("ABCD", 1, 1), *ties]))
    assert matches[1].shown["A"].mean == pytest.approx(1036.4893)
    last = [matches[-1].shown[person] for person in "ABCD"]
    assert [r.mean for r in last] == pytest.approx([1174.5447, 1049.1389, 852.5834, 923.7331])
    assert [r.doubt for r in last] == pytest.approx([152.1865, 149.8328, 149.8328, 152.1865])


def test_a_bot_stays_as_strong_however_often_it_loses():
    beaten = [spades(["B", "sharp", "C", "sharp"])] * 9
    first = spades(["A", "sharp", "D", "sharp"])
    assert list(rated([*beaten, first]))[-1] == next(rated([first]))


def test_a_bot_of_an_unknown_level_counts_as_a_newcomer():
    people = spades("ABCD")
    outside = replace(people.seats[1], player=None, level="exec:./my-bot")
    assert gain(replace(people, seats=(people.seats[0], outside, *people.seats[2:]))) == gain(
        people
    )


def test_winning_half_against_a_level_settles_at_its_anchor():
    matches = [spades(["A", "master", "B", "master"], n % 2, 1 - n % 2) for n in range(200)]
    assert list(rated(matches))[-1].shown["A"].mean == pytest.approx(1250, abs=20)


def test_a_table_of_ten_counts_for_no_more_than_a_table_of_four():
    def won_among(count):
        return outcome_of("president", list(NAMES)[:count], range(count), range(count, 0, -1))

    assert gain(won_among(10)) == pytest.approx(gain(won_among(4)))


def test_a_rating_is_provisional_at_first_and_for_longer_with_partners():
    def provisional(sides):
        matches = rated(by_chance(sides, 50, False, Random(0))[1])
        return sum(match.shown["A"].provisional for match in matches)

    assert provisional(SINGLES) == 4 < provisional(PARTNERS) < 15


def test_ratings_carried_on_from_an_earlier_answer_equal_those_made_afresh():
    outcomes = by_chance(SINGLES, 100, False, Random(1))[1]
    withheld = [*outcomes[:7], *outcomes[9:20]]
    reset = [replace(outcome, hidden=("D",)) for outcome in outcomes[:5]] + outcomes[5:]
    for earlier, now in permutations((outcomes, withheld, reset), 2):
        assert list(rated(now, list(rated(earlier)))) == list(rated(now))


def test_after_a_reset_ones_rating_starts_again_and_nobody_elses_ever_differs():
    outcomes = by_chance(SINGLES, 200, False, Random(2))[1]
    reset = [replace(outcome, hidden=("D",)) for outcome in outcomes[:-1]] + outcomes[-1:]
    plain, after = ({**list(rated(each))[-1].shown} for each in (outcomes, reset))
    assert (plain.pop("D").matches, after.pop("D").matches) == (30, 1)
    assert plain == after


def test_tonight_runs_back_to_a_gap_of_more_than_six_hours():
    starts = [0, 6 * HOUR + 1, 17 * HOUR, 12 * HOUR + 1]
    matches = list(rated(replace(spades("ABCD"), started=at) for at in starts))
    assert tonight(matches) == matches[1:]
    assert tonight([]) == []


def test_places_go_by_wins_then_mean_score_and_equals_share_one():
    matches = rated([spades("ABCD"), spades("AECF"), spades("BEDF", 0), spades("GHIJ", 0)])
    rows = placings(matches, NAMES, {}, by_rating=False)
    assert [(row.place, row.name, row.wins, row.mean_score) for row in rows[::2]] == [
        (1, "A", 2, 100),
        (3, "G", 0, 50),
        (3, "I", 0, 50),
        (7, "B", 0, 25),
        (7, "E", 0, 25),
    ]


def test_a_provisional_rating_ranks_below_every_settled_one():
    settled = by_chance(SINGLES, 100, False, Random(3))[1]
    lucky = outcome_of("president", ["E", "F", "master", "master"], SINGLES, (3, 2, 1, 0))
    rows = placings(rated([*settled, lucky]), NAMES, {}, by_rating=True)
    assert [row.name for row in rows] == list("DCBAEF")
    assert rows[4].rating > rows[0].rating


def test_the_best_partner_and_the_closest_rival_have_to_be_shown_by_several_matches():
    beside_b = [spades("ACBD")] * 3 + [spades("ACBE")] * 2 + [spades("ACBD", -1)]
    matches = list(rated([*beside_b, spades("AGFH"), spades("ADGH", -1)]))
    partner, rival = best_partner(friends("A", matches)), closest_rival(friends("A", matches))
    assert (partner.name, partner.wins, partner.matches) == ("B", 5, 6)
    assert (rival.name, rival.above, rival.below) == ("D", 3, 2)


def test_a_long_chart_is_thinned_and_keeps_both_its_ends():
    matches = list(rated([spades("ABCD")] * 300))
    points = [point.matches for point in rating_points("A", matches)]
    assert (len(set(points)), points[0], points[-1]) == (200, 1, 300)
    assert [point.matches for point in rating_points("A", matches[:3])] == [1, 2, 3]
