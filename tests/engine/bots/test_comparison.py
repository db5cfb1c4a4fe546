import numpy as np

from engine.bots.comparison import narrow_down


def searched(means, batches):
    """Each move scores its mean on every deal, give or take luck that differs by move."""

    def play(moves, deals):
        return np.array([means[move] + 10 * (-1) ** (np.arange(deals) + move) for move in moves])

    def judge(moves, outcomes):
        return outcomes, outcomes.mean(axis=1).argmax()

    return list(narrow_down(list(range(len(means))), batches, play, judge, 3))


def test_a_move_that_is_clearly_behind_is_played_no_more():
    first, last = searched([-50, 1, 0], [10, 20])
    assert list(first.gaps) == list(last.gaps) == [1, 2]
    assert [len(outcomes) for outcomes in last.outcomes.values()] == [10, 30, 30]
    assert last.best == 1
    assert last.side_by_side(1, 0).shape == (2, 10)


def test_the_search_ends_when_one_move_is_left():
    (only,) = searched([0, 50], [10, 20])
    assert list(only.gaps) == [only.best] == [1]
