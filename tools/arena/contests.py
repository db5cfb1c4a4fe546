"""For each game: how long a match is, and what is counted."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from msgspec import Struct

from engine.president.state import PresidentState
from engine.spades.state import SpadesState


class Contest(Struct, frozen=True):
    rounds: int
    """The length of a match, unless an option says otherwise."""
    score: Callable[[Any, int], int | Fraction]
    """What the player in a seat scored over a match. The figure is this for each round."""
    label: str
    form: str
    """How the figure is written."""


def _first_places(state: PresidentState, seat: int) -> int:
    # One first place in every `seats` rounds is the fair share, and scores 100 a round.
    return 100 * state.seats * sum(result.places[0] == seat for result in state.results)


def _lead(state: SpadesState, seat: int) -> Fraction:
    """A side's total, less the mean of the others'. Exact, so that equal players come out level."""
    own = state.totals[seat % state.options.sides]
    return own - Fraction(sum(state.totals) - own, state.options.sides - 1)


CONTESTS = {
    "president": Contest(
        rounds=1,
        score=_first_places,
        label="First places, as a share of fair",
        form="{:.1f}%",
    ),
    "spades": Contest(
        rounds=8,
        score=_lead,
        label="Difference in points a round",
        form="{:+.1f}",
    ),
}
