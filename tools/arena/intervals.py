"""A figure and its 95% interval, with a set of deals as the unit of chance."""

from collections.abc import Sequence
from math import fsum, sqrt

from msgspec import Struct

_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)


class Estimate(Struct, frozen=True):
    figure: float
    interval: tuple[float, float] | None
    """None when there is only one set to go by."""


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t: from a table, and past it from a series."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def ratio(sets: Sequence[tuple[float, int]]) -> Estimate:
    """All the amounts over all the chances, from each set's (amount, chances)."""
    chances = sum(chance for _, chance in sets)
    figure = sum(amount for amount, _ in sets) / chances
    if len(sets) < 2:
        return Estimate(figure, None)
    scatter = fsum((amount - figure * chance) ** 2 for amount, chance in sets)
    margin = student(len(sets) - 1) * sqrt(scatter * len(sets) / (len(sets) - 1)) / chances
    return Estimate(figure, (figure - margin, figure + margin))


def percentage(sets: Sequence[tuple[int, int]]) -> Estimate:
    """As `ratio`, for hits among tries. Over a few sets, its interval would leave 0 to 100."""
    share = ratio([(100 * hits, tries) for hits, tries in sets])
    if share.interval is None:
        return share
    low, high = share.interval
    return Estimate(share.figure, (max(low, 0.0), min(high, 100.0)))
