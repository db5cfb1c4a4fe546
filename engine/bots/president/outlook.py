"""What a round's places are worth to a seat, given the score and the rounds to come."""

import numpy as np

from engine.bots.president.position import Array
from engine.president.view import PresidentView

EXCHANGE_CARRY = 0.7
"""A point is worth this much again where its place wins an exchange in the next round."""
PRIDE = 0.15
"""What every point of a round is worth against the match, so that a settled match is played on."""


def points(places: Array) -> Array:
    """`places` ends in an axis of seats, and so does the answer."""
    scored: Array = places.shape[-1] - 1 - places
    return scored


def worth(view: PresidentView, places: Array) -> Array:
    """Roughly the chance of winning the match, for each way that the round may end."""
    scored, most = points(places), len(view.counts) - 1
    totals, to_come = scored + np.array(view.totals), view.options.rounds - view.round
    if to_come:
        standing = totals + EXCHANGE_CARRY * view.options.exchange * scored
        # A lead counts for less with each round in which it can be lost. A power of a ratio does
        # what an exponential would, in arithmetic that rounds alike on every machine.
        behind = standing.max(axis=-1, keepdims=True) - standing
        odds = 1 / (1 + behind / (1.2 * most * np.sqrt(to_come)))
        odds = np.square(np.square(odds))
        chance = odds[..., view.seat] / odds.sum(axis=-1)
    else:
        chance = totals[..., view.seat] == totals.max(axis=-1)
    value: Array = chance + PRIDE * scored[..., view.seat] / most
    return value
