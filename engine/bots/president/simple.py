"""The ways of playing that weigh nothing: the reference player's, and chance."""

from engine.bots.president.rank_counts import PASS, count, held, of_rank, weakest
from engine.bots.president.spot import Spot, playable


def reference_play(spot: Spot) -> int:
    ranks = playable(spot)
    if not ranks:
        return PASS
    rank = weakest(ranks)
    return of_rank(rank, count(spot.top) if spot.top else held(spot.hand, rank))


def weakest_cards(hand: int, size: int) -> int:
    cards = 0
    for _ in range(size):
        cards += of_rank(weakest(hand - cards), 1)
    return cards


def play_count(spot: Spot) -> int:
    """How many different plays there are, not counting a pass."""
    return count(playable(spot) if spot.top else spot.hand)


def nth_play(spot: Spot, index: int) -> int:
    """The plays go weakest first, and then smallest first. Past the last comes the pass."""
    choices = playable(spot) if spot.top else spot.hand
    while choices:
        rank = weakest(choices)
        sizes = held(choices, rank)
        if index < sizes:
            return of_rank(rank, count(spot.top) if spot.top else index + 1)
        index -= sizes
        choices -= of_rank(rank, sizes)
    return PASS


def casual_play(spot: Spot, whims: float, luck: float) -> int:
    """The weakest play or, on a whim, any play. `luck` is from 0 up to 1."""
    if luck < whims:
        return nth_play(spot, int(luck / whims * play_count(spot)))
    return reference_play(spot)


def move_count(spot: Spot) -> int:
    return play_count(spot) + (1 if spot.top else 0)


def random_move(spot: Spot, luck: float) -> int:
    return nth_play(spot, int(luck * move_count(spot)))
