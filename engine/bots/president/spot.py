"""What a seat goes by when it picks a play."""

from typing import NamedTuple

from engine.bots.president.rank_counts import (
    EACH_RANK,
    JOKER,
    ONE_JOKER,
    below_rank,
    count,
    from_rank,
    held,
    of_rank,
    ranks_with,
    weakest,
)


class Spot(NamedTuple):
    """The cards are rank counts, in the order in force."""

    hand: int
    unseen: int
    """The cards that the others may hold."""
    top: int
    """The play to beat, with any wild cards as the rank they stand for, or 0 when opening."""
    step: int
    """By how many ranks a play must beat the last: 0 where equals may be laid, and otherwise 1."""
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
    """How many of those are held by seats that may still answer in this pile."""
    pack: int
    wild: int
    """1 where jokers are wild. Otherwise any jokers are high."""
    fours_clear: int
    together: int
    """How many cards of the top's rank lie together on the pile."""


def answering(hand: int, top: int, step: int, wild: int) -> int:
    """The ranks with which a hand can answer a play."""
    size, jokers = count(top), held(hand, JOKER)
    ranks = ranks_with(hand, max(size - wild * jokers, 1))
    ranks &= from_rank(EACH_RANK - ONE_JOKER, weakest(top) + step)
    return ranks + ONE_JOKER if jokers >= (size if wild else 1) else ranks


def playable(spot: Spot) -> int:
    """The ranks that can be laid."""
    if spot.top:
        return answering(spot.hand, spot.top, spot.step, spot.wild)
    return ranks_with(spot.hand, 1)


def play_of(spot: Spot, rank: int) -> int:
    """A playable rank's cards: all to open, and to answer enough, with the fewest wild cards."""
    if rank == JOKER and not spot.wild:
        return ONE_JOKER
    own = held(spot.hand, rank)
    size = count(spot.top) if spot.top else own
    return of_rank(rank, min(own, size)) + of_rank(JOKER, max(size - own, 0))


def revolts(spot: Spot, size: int) -> bool:
    return size >= 4 and spot.revolts != 0


def stronger_unseen(spot: Spot, rank: int, size: int) -> int:
    """The unseen cards, jokers aside, whose rank is strong enough to answer this play."""
    if revolts(spot, size):
        return below_rank(spot.unseen, rank + 1 - spot.step)
    return from_rank(below_rank(spot.unseen, JOKER), rank + spot.step)


def makes_four(spot: Spot, rank: int, size: int) -> bool:
    """Whether a play sweeps the pile by bringing four of its rank together."""
    under = spot.together if held(spot.top, rank) else 0
    return spot.fours_clear != 0 and under + size >= 4
