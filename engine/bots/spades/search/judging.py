"""What the outcome of a playout is worth to a side: its chance of winning the match.

Outcomes go by move, deal, side and then the columns of `playouts`.
"""

import numpy as np
from numpy.typing import NDArray

from engine.bots.comparison import Outcomes, Samples
from engine.bots.spades.heuristics.aims import rounds_to_come
from engine.bots.spades.points import WON
from engine.bots.spades.position import Position, my_side
from engine.bots.spades.search.playouts import BAGS, POINTS, VERDICT
from engine.spades.scoring import PENALTY_PER_BAG

BAGS_A_ROUND = 1.0
SWINGS = (45, 130)
"""A lead at which a side with one round to go is e times as likely to win as to lose: in a quiet
round, and in one with a nil or a set."""
POINT = 1e-4
"""What a point counts for beside the chance. It chooses among moves that leave that the same."""


def _shares(leads: Samples) -> Samples:
    """Along the last axis, in proportion to e to the power of each."""
    odds = np.exp(leads - leads.max(axis=-1, keepdims=True))
    shares: Samples = odds / odds.sum(axis=-1, keepdims=True)
    return shares


def bag_costs(rounds: float, limit: int) -> Samples:
    """For each count of bags carried into so many more rounds, the penalty to expect in them."""
    bags = np.arange(limit) + BAGS_A_ROUND * rounds + 0.5
    past = bags[:, None] - limit * np.arange(1, 20)
    penalties: Samples = (0.5 + 0.5 * np.tanh(past / (1.5 * np.sqrt(rounds)))).sum(axis=1)
    return penalties * PENALTY_PER_BAG * limit


def ends_match(position: Position, outcomes: Outcomes) -> NDArray[np.bool_]:
    """By move and deal."""
    return np.asarray((outcomes[..., VERDICT] == WON).any(axis=-1) | (position.rounds_left == 1))


def _points(position: Position, outcomes: Outcomes) -> Samples:
    """By side, with its bags at their likely cost."""
    carried = (outcomes[..., BAGS] + position.bags[: position.sides]) % position.bag_limit
    costs = bag_costs(rounds_to_come(position), position.bag_limit) * position.bag_penalty
    owed = costs[carried] * ~ends_match(position, outcomes)[..., None]
    return outcomes[..., POINTS] - owed


def gains(position: Position, outcomes: Outcomes) -> Samples:
    """The mover's points less the opponents'. Of several, the leader's count for the most."""
    side, totals = my_side(position), np.array(position.totals[: position.sides], np.float64)
    totals[side] = -np.inf
    points = _points(position, outcomes)
    gain: Samples = points[..., side] - (points * _shares(totals / SWINGS[1])).sum(axis=-1)
    return gain


def chances(position: Position, outcomes: Outcomes) -> Samples:
    """Of winning the match. A shared win counts for its share."""
    side = my_side(position)
    totals = position.totals[: position.sides] + _points(position, outcomes)
    leads = totals / np.sqrt(rounds_to_come(position))
    later = np.mean([_shares(leads / swing)[..., side] for swing in SWINGS], axis=0)
    leaders = totals == totals.max(axis=-1, keepdims=True)
    return np.where(ends_match(position, outcomes), leaders[..., side] / leaders.sum(-1), later)


def values(position: Position, outcomes: Outcomes) -> Samples:
    return chances(position, outcomes) + POINT * gains(position, outcomes)
