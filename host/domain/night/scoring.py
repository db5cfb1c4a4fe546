"""What a sitting gives each person, and the ranking of a night.

A night names the version of these rules that it began under, and keeps it. In version 1, a sitting
that someone left or missed counted as 40% with no margin, and everyone who was drawn was ranked.
"""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from msgspec import Struct

from engine.match.scores import Rounds, duplicate, margin, straight, totals_of

VERSION = 2


class TableResult(Struct, frozen=True):
    """What one table did in a sitting."""

    people: tuple[str | None, ...]
    """By seat, whose result it is. A bot's is nobody's."""
    sides: tuple[int, ...]
    """By seat, the side that it scores for."""
    rounds: Rounds


class Score(Struct, frozen=True):
    percent: float
    margin: float
    left: bool = False
    """They made no more than half of their seat's moves."""


class Rank(Struct, frozen=True):
    player: str
    place: int
    percent: float
    margin: float


_MOST_UNPLAYED = Score(40, 0)


def sitting_scores(
    draw: Sequence[Sequence[str | None]],
    tables: Sequence[TableResult],
    is_duplicate: bool,
    version: int = VERSION,
) -> dict[str, Score]:
    """`tables` go as the draw does, and then par's. Whoever has no score missed the sitting."""
    rounds = [table.rounds for table in tables]
    percents = duplicate(rounds) if is_duplicate else [straight(totals_of(r)) for r in rounds]
    scores = {}
    for drawn, table, by_side in zip(draw, tables, percents, strict=False):
        for person, credited, side in zip(drawn, table.people, table.sides, strict=False):
            if person and by_side and (credited or version > 1):
                seats = Score(by_side[side], margin(totals_of(table.rounds), side))
                scores[person] = seats if credited else _unplayed(seats)
    return scores


def rank(
    people: Iterable[str], sittings: Sequence[Mapping[str, Score]], version: int = VERSION
) -> tuple[Rank, ...]:
    """Best first: by the mean percentage, and then the mean margin. Equals share a place."""
    means = {}
    for person in people:
        own = [sitting[person] for sitting in sittings if person in sitting]
        if version == 1 or not all(score.left for score in own):
            missed = _MOST_UNPLAYED if version == 1 else _unplayed(_mean(own))
            means[person] = _mean([sitting.get(person, missed) for sitting in sittings])
    # Rounded, so that thirds which add up to the same are equal.
    merit = {person: (round(m.percent, 9), round(m.margin, 9)) for person, m in means.items()}
    order = sorted(merit, key=merit.__getitem__, reverse=True)
    merits = [merit[person] for person in order]
    return tuple(
        Rank(person, merits.index(merit[person]) + 1, means[person].percent, means[person].margin)
        for person in order
    )


def _unplayed(score: Score) -> Score:
    most = _MOST_UNPLAYED
    return Score(min(score.percent, most.percent), min(score.margin, most.margin), left=True)


def _mean(scores: Sequence[Score]) -> Score:
    return Score(fmean(s.percent for s in scores), fmean(s.margin for s in scores))
