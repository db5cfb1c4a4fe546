"""Ratings, by openskill's Bradley-Terry model. docs/standings.md explains them.

The scale is Elo's: a side whose ratings add up to 400 more than another's finishes above it ten
times for each time that it finishes below.
"""

import gc
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import log, sqrt
from typing import TYPE_CHECKING

from msgspec import Struct

from engine.bots.anchors import ANCHORS
from host.domain.standings.outcomes import Finish, Outcome

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

_LUCK = 400 / log(10) / sqrt(2)
"""openskill's `beta`. This value gives the scale above."""
_DRIFT = 10
"""Doubt that each match adds, so that a rating can follow someone who improves."""
_SURE_DOUBT, _SURE_MATCHES = 150, 5
_MOST_COMPARISONS = 3
"""The model takes each other side as a separate match, and so makes too much of a large table."""


class Rating(Struct, frozen=True, gc=False):
    mean: float
    doubt: float
    """One standard deviation."""
    matches: int = 0

    @property
    def provisional(self) -> bool:
        return self.doubt >= _SURE_DOUBT or self.matches < _SURE_MATCHES


NEWCOMER = Rating(1000, 200)

Ratings = dict[str, Rating]
"""By person."""


class Rated(Struct, frozen=True, gc=False):
    """A match, with its people's ratings after it."""

    outcome: Outcome
    whole: Ratings
    """From all their matches. Others are rated against these, so a reset changes nobody else."""
    shown: Ratings
    """From their matches since they last reset their record."""


def rated(outcomes: Iterable[Outcome], known: Sequence[Rated] = ()) -> Iterator[Rated]:
    """Each match in turn. `known` is an earlier answer, which is reused as far as it agrees."""
    whole: dict[str, Ratings] = {}
    shown: dict[str, Ratings] = {}
    same_play = same_resets = True
    for index, outcome in enumerate(outcomes):
        of_game = whole.setdefault(outcome.game, {}), shown.setdefault(outcome.game, {})
        old = known[index] if index < len(known) else None
        # A reset changes only what is shown, so it leaves the whole ratings good.
        same_play = same_play and old is not None and old.outcome.play == outcome.play
        same_resets = same_resets and old is not None and old.outcome.hidden == outcome.hidden
        if old and same_play and same_resets:
            match = old
        else:
            match = _rate(outcome, *of_game, old.whole if old and same_play else None)
            if index % 500 == 499:
                # openskill leaves cycles. Collected all at once, they would hold up every table.
                gc.collect(0)
        whole[outcome.game] |= match.whole
        shown[outcome.game] |= match.shown
        yield match


def _rate(outcome: Outcome, whole: Ratings, shown: Ratings, known_after: Ratings | None) -> Rated:
    before = {s.player: whole.get(s.player, NEWCOMER) for s in outcome.seats if s.player}
    after = known_after or _after(outcome, before)

    def as_shown(person: str) -> Rating:
        own = shown.get(person, NEWCOMER)
        return (after if own == before[person] else _after(outcome, before | {person: own}))[person]

    return Rated(outcome, after, {person: as_shown(person) for person in outcome.shown})


def _after(outcome: Outcome, before: Ratings) -> Ratings:
    """The people's new ratings. What the model makes of a bot's is dropped, so that stays fixed."""
    model, anchors = _model(), ANCHORS.get(outcome.game, {})

    def rating_of(seat: Finish) -> Rating:
        if seat.player:
            return before[seat.player]
        return Rating(anchors[seat.level], 0) if seat.level in anchors else NEWCOMER

    sides: dict[int, list[Finish]] = {}
    for seat in outcome.seats:
        sides.setdefault(seat.side, []).append(seat)
    teams = [
        [model.rating(r.mean, r.doubt) for r in map(rating_of, side)] for side in sides.values()
    ]
    teams = model.rate(teams, ranks=[-side[0].score for side in sides.values()])
    after = {}
    for side, team in zip(sides.values(), teams, strict=True):
        for seat, new in zip(side, team, strict=True):
            if seat.player:
                old = before[seat.player]
                mean = old.mean + (new.mu - old.mean) * _weight(len(sides))
                after[seat.player] = Rating(mean, new.sigma, old.matches + 1)
    return after


def _weight(sides: int) -> float:
    return min(1, _MOST_COMPARISONS / (sides - 1))


def _gamma(spread: float, sides: int, *_: object) -> float:
    """How fast doubt falls. openskill's default is slower, and orders players less well."""
    return _weight(sides)


@cache
def _model() -> "BradleyTerryFull":
    # Imported here, so that the host starts without it.
    from openskill.models import BradleyTerryFull

    return BradleyTerryFull(beta=_LUCK, tau=_DRIFT, gamma=_gamma)
