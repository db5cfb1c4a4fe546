"""The figures behind a hint or a finding: how a move fared against another."""

import numpy as np

from engine.bots.comparison import Outcomes
from engine.bots.president.search.judging import points, values
from engine.bots.reasons import fact, named
from engine.president.view import PresidentView
from engine.words import Fact


def figures(view: PresidentView, other: str, places: Outcomes) -> Fact:
    """`places` holds the playouts of the better move, and then of the `other`."""
    seat, deals = view.seat, places.shape[1]
    if values(view, places[0]).mean() <= values(view, places[1]).mean():
        return fact("odds-none-better", deals=deals)
    against = {"deals": deals, "other": named("odds-move", other)}
    ours, others = (round(float(points(each)[:, seat].mean()), 2) for each in places)
    if ours > others:
        return fact("odds-points", ours=ours, others=others, **against)
    ours, others = (round(100 * np.mean(each[:, seat] == 0)) for each in places)
    if ours > others:
        return fact("odds-first", ours=ours, others=others, **against)
    return fact("odds-little-better", **against)
