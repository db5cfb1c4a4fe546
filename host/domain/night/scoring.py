"""A match's score, a sitting's percentages, and the ranking of a night."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from msgspec import Struct


class TableResult(Struct, frozen=True):
    """What one table did in a sitting."""

    people: tuple[str | None, ...]
    """By seat, whose result it is. A bot's is nobody's."""
    sides: tuple[int, ...]
    """By seat, the side that it scores for."""
    rounds: tuple[tuple[int, ...], ...]
    """Each finished round's points, by side."""

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.rounds, strict=True)))

    @property
    def side_of(self) -> dict[str, int]:
        return {p: side for p, side in zip(self.people, self.sides, strict=False) if p}


class Score(Struct, frozen=True):
    percent: float
    margin: float


class Rank(Struct, frozen=True):
    player: str
    place: int
    percent: float
    margin: float


MISSED = Score(40, 0)
"""For a sitting that gave someone no score of their own."""


def match_score(totals: Sequence[int], side: int) -> float:
    """The share of the other sides that this one finished above, as a percentage."""
    return 100 * fmean(_compared(totals[side], other) for other in _others(totals, side))


def margin(points: Sequence[int], side: int) -> float:
    return points[side] - fmean(_others(points, side))


def straight(tables: Sequence[TableResult]) -> dict[str, Score]:
    return {
        person: Score(match_score(table.totals, side), margin(table.totals, side))
        for table in tables
        if table.rounds
        for person, side in table.side_of.items()
    }


def duplicate(tables: Sequence[TableResult]) -> dict[str, Score]:
    """Each round against the same side at every other table that finished it, par included.

    A round's result is its margin. Where a round always gives out the same points in all, as in
    President, margins compare just as the points themselves do.
    """
    leads: dict[tuple[int, int], list[int]] = {}
    for table in tables:
        for number, points in enumerate(table.rounds):
            for side in range(len(points)):
                insort(leads.setdefault((number, side), []), _lead(points, side))
    scores = {}
    for table in tables:
        for person, side in table.side_of.items():
            halves = comparisons = 0
            for number, points in enumerate(table.rounds):
                everyone, ours = leads[number, side], _lead(points, side)
                # Two for each lead below ours, and one for each equal to it but our own.
                halves += bisect_left(everyone, ours) + bisect_right(everyone, ours) - 1
                comparisons += len(everyone) - 1
            if comparisons:
                scores[person] = Score(50 * halves / comparisons, margin(table.totals, side))
    return scores


def rank(people: Iterable[str], sittings: Sequence[Mapping[str, Score]]) -> tuple[Rank, ...]:
    """Best first: by the mean percentage, and then the mean margin. Equals share a place."""
    means = {person: _mean([s.get(person, MISSED) for s in sittings]) for person in people}
    # Rounded, so that thirds which add up to the same are equal.
    merit = {person: (round(m.percent, 9), round(m.margin, 9)) for person, m in means.items()}
    order = sorted(merit, key=merit.__getitem__, reverse=True)
    merits = [merit[person] for person in order]
    return tuple(
        Rank(person, merits.index(merit[person]) + 1, means[person].percent, means[person].margin)
        for person in order
    )


def _mean(scores: Sequence[Score]) -> Score:
    if not scores:
        return Score(0, 0)
    return Score(fmean(s.percent for s in scores), fmean(s.margin for s in scores))


def _compared(ours: int, theirs: int) -> float:
    return 1 if ours > theirs else 0.5 if ours == theirs else 0


def _lead(points: Sequence[int], side: int) -> int:
    """The margin times the number of other sides. It is whole, so equal margins compare equal."""
    return len(points) * points[side] - sum(points)


def _others(points: Sequence[int], side: int) -> list[int]:
    return [theirs for other, theirs in enumerate(points) if other != side]
