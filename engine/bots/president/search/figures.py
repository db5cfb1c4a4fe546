"""The figures behind a hint or a finding: how a move fared against another."""

import numpy as np

from engine.bots.comparison import Outcomes
from engine.bots.president.reading import cards_in
from engine.bots.president.search.judging import points, values
from engine.cards import show
from engine.president.view import PresidentView


def figures(view: PresidentView, other: str, places: Outcomes) -> str:
    """`places` holds the playouts of the better move, and then of the `other`."""
    seat, name = view.seat, show(*cards_in(other)) or "passing"
    ours, others = (f"{points(each)[:, seat].mean():.2f}" for each in places)
    first, other_first = (round(100 * np.mean(each[:, seat] == 0)) for each in places)
    if values(view, places[0]).mean() <= values(view, places[1]).mean():
        outcome = "no other move did clearly better"
    elif ours > others:
        outcome = f"it averaged {ours} points, against {others} for {name}"
    elif first > other_first:
        outcome = f"it came first {first}% of the time, against {other_first}% for {name}"
    else:
        outcome = f"it did a little better than {name}"
    return f"In {places.shape[1]:,} deals that fit the play so far, {outcome}."
