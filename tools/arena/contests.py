"""For each game: who sits where, and what is counted."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from engine.president.state import PresidentState
from engine.spades.state import SpadesState


class Contest(Struct, frozen=True):
    rounds: int
    """The length of a match, unless an option says otherwise."""
    chairs: Callable[[int], list[tuple[int, ...]]]
    """For a number of seats: those of the measured player, in each match of a set of deals."""
    score: Callable[[Any, int], int]
    """What the player in a seat scored over a match. The figure is this for each round."""
    label: str
    form: str
    """How the figure is written."""


def _first_places(state: PresidentState, seat: int) -> int:
    # One first place in every `seats` rounds is the fair share, and scores 100 a round.
    return 100 * state.seats * sum(result.places[0] == seat for result in state.results)


def _lead(state: SpadesState, seat: int) -> int:
    return state.totals[seat % 2] - state.totals[1 - seat % 2]


CONTESTS = {
    "president": Contest(
        rounds=1,
        chairs=lambda seats: [(seat,) for seat in range(seats)],
        score=_first_places,
        label="First places, as a share of fair",
        form="{:.1f}%",
    ),
    "spades": Contest(
        rounds=8,
        chairs=lambda seats: [(0, 2), (1, 3)],
        score=_lead,
        label="Difference in points a round",
        form="{:+.1f}",
    ),
}
