"""A match's score, as a percentage for each side: straight, or against other tables' same deals."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from statistics import fmean

Rounds = tuple[tuple[int, ...], ...]
"""The points of each round that a table finished, by side."""

Scores = tuple[float, ...]
"""By side, from 0 to 100. It is empty if there was nothing to compare."""


def totals_of(rounds: Rounds) -> tuple[int, ...]:
    return tuple(map(sum, zip(*rounds, strict=True)))


def margin(points: Sequence[int], side: int) -> float:
    """A side's points less the mean of the other sides'."""
    return points[side] - fmean(theirs for other, theirs in enumerate(points) if other != side)


def straight(totals: Sequence[int]) -> Scores:
    """The share of the other sides that each finished above."""
    everyone = sorted(totals)
    return tuple(50 * _halves(ours, everyone) / (len(totals) - 1) for ours in totals)


def duplicate(tables: Sequence[Rounds]) -> list[Scores]:
    """Each round against the same side at every other table that finished it.

    A round's result is its margin. Where a round always gives out the same points in all, as in
    President, margins compare just as the points themselves do.
    """
    leads: dict[tuple[int, int], list[int]] = {}
    for rounds in tables:
        for number, points in enumerate(rounds):
            for side in range(len(points)):
                leads.setdefault((number, side), []).append(_lead(points, side))
    for everyone in leads.values():
        everyone.sort()

    def scores(rounds: Rounds) -> Scores:
        comparisons = sum(len(leads[number, 0]) - 1 for number in range(len(rounds)))
        halves = (
            sum(_halves(_lead(points, side), leads[n, side]) for n, points in enumerate(rounds))
            for side in range(len(rounds[0]) if comparisons else 0)
        )
        return tuple(50 * half / comparisons for half in halves)

    return [scores(rounds) for rounds in tables]


def _halves(ours: int, everyone: Sequence[int]) -> int:
    """Two for each of a sorted list that is below ours, and one for each equal but our own."""
    return bisect_left(everyone, ours) + bisect_right(everyone, ours) - 1


def _lead(points: Sequence[int], side: int) -> int:
    """The margin times the number of other sides. It is whole, so equal margins compare equal."""
    return len(points) * points[side] - sum(points)
