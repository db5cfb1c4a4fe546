"""What a round's places are worth to a seat, given the score and the rounds to come."""

import numpy as np

from engine.bots.vectors import Array
from engine.president.view import PresidentView

EXCHANGE_CARRY = 0.7
"""A point is worth this much again where its place wins an exchange in the next round."""
ALL_POINTS = 0.002
"""What all of a round's points are worth against the match: enough to play a settled match on."""


def points(places: Array) -> Array:
    """`places` ends in an axis of seats, and so does the answer."""
    scored: Array = places.shape[-1] - 1 - places
    return scored


def values(view: PresidentView, places: Array) -> Array:
    """Roughly the chance of winning the match, for each way that the round may end."""
    assert view.seat is not None
    scored, most = points(places), len(view.counts) - 1
    totals, to_come = scored + np.array(view.totals), view.options.rounds - view.round
    lead = totals[..., view.seat] - np.delete(totals, view.seat, axis=-1).max(axis=-1)
    chance = lead >= to_come * most
    if to_come:
        expected = totals + EXCHANGE_CARRY * view.options.exchange * scored
        # A lead counts for less with each round in which it can be lost. A power of a ratio does
        # what an exponential would, in arithmetic that rounds alike on every machine.
        behind = expected.max(axis=-1, keepdims=True) - expected
        odds = 1 / (1 + behind / (1.2 * most * np.sqrt(to_come)))
        odds = np.square(np.square(odds))
        unsettled = ~chance & (lead >= -to_come * most)
        chance = np.where(unsettled, odds[..., view.seat] / odds.sum(axis=-1), chance)
    value: Array = chance + ALL_POINTS * scored[..., view.seat] / most
    return value
