"""What the outcome of a playout is worth to a side, given the state of the match."""

import numpy as np
from numpy.typing import NDArray

from engine.bots.comparison import Samples
from engine.bots.spades.playouts import BAGS, ENDS, POINTS
from engine.bots.spades.table import Table
from engine.spades.scoring import BAG_LIMIT, BAG_PENALTY

Outcomes = NDArray[np.int64]
"""By move, deal, side and then the columns of `playouts`."""

MATCH_POINTS = 2000
"""What winning the match is worth in its last round. Earlier, plain points are the surer guide."""
POINTS_A_ROUND = 55
BAGS_A_ROUND = 1.0
SWING = 50
"""The lead at which a side with one round to go is e times as likely to win as to lose."""


def _logistic(odds: Samples) -> Samples:
    return 0.5 + 0.5 * np.tanh(odds / 2)


def _rounds_left(table: Table) -> float:
    """With this one, at a guess."""
    to_target = (table.target - max(table.totals)) / POINTS_A_ROUND
    return max(1.0, min(table.rounds_left, to_target))


def _rounds_to_come(table: Table) -> float:
    """After this one, if it does not end the match."""
    return max(1.0, _rounds_left(table) - 1)


def _penalties_ahead(table: Table) -> Samples:
    """For each count of bags carried out of this round, the penalty to expect later."""
    rounds = _rounds_to_come(table)
    bags = np.arange(BAG_LIMIT) + BAGS_A_ROUND * rounds + 0.5
    past = bags[:, None] - BAG_LIMIT * np.arange(1, 9)
    ahead: Samples = _logistic(past / (0.75 * np.sqrt(rounds))).sum(axis=1)
    return ahead * BAG_PENALTY * table.bag_penalty


def gains(table: Table, outcomes: Outcomes) -> Samples:
    """The mover's points less the opponents', with each side's bags at their likely cost."""
    side = table.turn & 1
    carried = (outcomes[..., BAGS] + table.bags) % BAG_LIMIT
    owed = _penalties_ahead(table)[carried] * (1 - outcomes[..., ENDS])
    points = outcomes[..., POINTS] - owed
    gain: Samples = points[..., side] - points[..., 1 - side]
    return gain


def chances(table: Table, outcomes: Outcomes) -> Samples:
    """Of winning the match."""
    side = table.turn & 1
    ahead = table.totals[side] - table.totals[1 - side] + gains(table, outcomes)
    later = _logistic(ahead / (SWING * np.sqrt(_rounds_to_come(table))))
    return np.where(outcomes[..., side, ENDS], (1 + np.sign(ahead)) / 2, later)


def values(table: Table, outcomes: Outcomes) -> Samples:
    return gains(table, outcomes) + MATCH_POINTS / _rounds_left(table) * chances(table, outcomes)
