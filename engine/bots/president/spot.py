"""What a seat goes by when it picks a play."""

from typing import NamedTuple

from engine.bots.president.rank_counts import EACH_RANK, count, from_rank, ranks_with, weakest


class Spot(NamedTuple):
    """The cards are rank counts, in the order in force."""

    hand: int
    unseen: int
    """The cards that the others may hold."""
    top: int
    """The play to beat, or 0 when opening."""
    step: int
    """By how many ranks a play must beat the last: 0 where equals skip, and otherwise 1."""
    sweepers: int
    """The ranks that sweep the pile."""
    barred: int
    """The ranks on which going out puts a player last."""
    revolts: int
    """1 where a set of four flips the ranking."""
    fewest: int
    """The size of the smallest hand among the others who hold cards."""
    most: int
    others: int
    """How many cards the others hold."""
    in_pile: int
    """How many of those are held by seats that have not passed."""


def playable(spot: Spot) -> int:
    """The ranks that can be laid."""
    if not spot.top:
        return ranks_with(spot.hand, 1)
    strong_enough = from_rank(EACH_RANK, weakest(spot.top) + spot.step)
    return ranks_with(spot.hand, count(spot.top)) & strong_enough
