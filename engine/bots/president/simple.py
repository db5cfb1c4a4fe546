"""The ways of playing that weigh nothing: the reference player's, and chance."""

from engine.bots.president.rank_counts import (
    JOKER,
    ONE_JOKER,
    PASS,
    count,
    held,
    of_rank,
    ranks_with,
    weakest,
)
from engine.bots.president.spot import Spot, play_of, playable


def reference_play(spot: Spot) -> int:
    ranks = playable(spot)
    if spot.top:  # It never joins a joker to another rank.
        ranks &= ranks_with(spot.hand, count(spot.top)) | ONE_JOKER
    return play_of(spot, weakest(ranks)) if ranks else PASS


def weakest_cards(hand: int, size: int) -> int:
    cards = 0
    for _ in range(size):
        cards += of_rank(weakest(hand - cards), 1)
    return cards


def choices_of(spot: Spot) -> int:
    """For each rank, in how many sizes it can be laid. Wild cards only ever make up an answer."""
    if spot.top:
        return playable(spot)
    spare_jokers = 0 if spot.wild else max(held(spot.hand, JOKER) - 1, 0)
    return spot.hand - of_rank(JOKER, spare_jokers)


def play_count(spot: Spot) -> int:
    """How many different plays there are, not counting a pass."""
    return count(choices_of(spot))


def nth_play(spot: Spot, index: int) -> int:
    """The plays go weakest first, and then smallest first. Past the last comes the pass."""
    choices = choices_of(spot)
    while choices:
        rank = weakest(choices)
        sizes = held(choices, rank)
        if index < sizes:
            return play_of(spot, rank) if spot.top else of_rank(rank, index + 1)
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
