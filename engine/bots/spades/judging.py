"""What the outcome of a playout is worth to a side, given the state of the match."""

import numpy as np
from numpy.typing import NDArray

from engine.bots.comparison import Samples
from engine.bots.spades.playouts import BAGS, ENDS, POINTS
from engine.bots.spades.position import Position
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
    leaning: Samples = np.tanh(odds / 2)
    return 0.5 + 0.5 * leaning


def _rounds_left(position: Position) -> float:
    """With this one, at a guess."""
    to_target = (position.target - max(position.totals)) / POINTS_A_ROUND
    return max(1.0, min(position.rounds_left, to_target))


def _rounds_to_come(position: Position) -> float:
    """After this one, if it does not end the match."""
    return max(1.0, _rounds_left(position) - 1)


def _penalties_ahead(position: Position) -> Samples:
    """For each count of bags carried out of this round, the penalty to expect later."""
    rounds = _rounds_to_come(position)
    bags = np.arange(BAG_LIMIT) + BAGS_A_ROUND * rounds + 0.5
    past = bags[:, None] - BAG_LIMIT * np.arange(1, 9)
    ahead: Samples = _logistic(past / (0.75 * np.sqrt(rounds))).sum(axis=1)
    return ahead * BAG_PENALTY * position.bag_penalty


def gains(position: Position, outcomes: Outcomes) -> Samples:
    """The mover's points less the opponents', with each side's bags at their likely cost."""
    side = position.turn & 1
    carried = (outcomes[..., BAGS] + position.bags) % BAG_LIMIT
    owed = _penalties_ahead(position)[carried] * (1 - outcomes[..., ENDS])
    points = outcomes[..., POINTS] - owed
    gain: Samples = points[..., side] - points[..., 1 - side]
    return gain


def chances(position: Position, outcomes: Outcomes) -> Samples:
    """Of winning the match."""
    side = position.turn & 1
    ahead = position.totals[side] - position.totals[1 - side] + gains(position, outcomes)
    later = _logistic(ahead / (SWING * np.sqrt(_rounds_to_come(position))))
    return np.where(outcomes[..., side, ENDS], (1 + np.sign(ahead)) / 2, later)


def values(position: Position, outcomes: Outcomes) -> Samples:
    return gains(position, outcomes) + MATCH_POINTS / _rounds_left(position) * chances(
        position, outcomes
    )
