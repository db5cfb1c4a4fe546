"""The kinds of player: the move that each makes, and what it gives back in the exchange."""

from engine.bots.president.heuristics.judgement import two_best, uncounted
from engine.bots.president.heuristics.weights import Tuning
from engine.bots.president.rank_counts import (
    JOKER,
    ONE_JOKER,
    PASS,
    broken_sets,
    count,
    held,
    of_rank,
    ranks_with,
    strongest,
    weakest,
)
from engine.bots.president.spot import Spot, play_of, playable

REFERENCE, CASUAL, STEADY, SHARP, LEARNED, RANDOM = range(6)
"""The last two play only in a search, and give as Sharp does."""
KINDS = {"reference": REFERENCE, "casual": CASUAL, "steady": STEADY, "sharp": SHARP}


def play_as(kind: int, spot: Spot, tuning: Tuning, luck: float) -> int:
    """`luck` is from 0 up to 1."""
    if kind == REFERENCE:
        return reference_play(spot)
    if kind == CASUAL:
        return casual_play(spot, tuning.casual_whims, luck)
    if kind == STEADY:
        spot = uncounted(spot)
    best, second = two_best(spot, tuning.steady if kind == STEADY else tuning.sharp)
    return second if kind == STEADY and luck < tuning.steady_slips else best


def give_as(kind: int, hand: int, size: int, tuning: Tuning) -> int:
    return weakest_cards(hand, size) if kind <= CASUAL else best_gift(hand, size, tuning.gift_shed)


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


def random_move(spot: Spot, luck: float) -> int:
    return nth_play(spot, int(luck * (play_count(spot) + (1 if spot.top else 0))))


def gift_cost(hand: int, gift: int, shed: float) -> float:
    """The strength of a gift of one or two cards, less `shed` for each play that it saves."""
    strength = weakest(gift) + (strongest(gift) if count(gift) == 2 else 0)
    return strength - shed * count(ranks_with(gift, 1) - broken_sets(hand, gift))


def best_gift(hand: int, size: int, shed: float) -> int:
    """It never has a joker in it."""
    best, least = 0, 1e9
    for low in range(JOKER):
        for high in range(low, JOKER if size == 2 else low + 1):
            gift = of_rank(low, 1) + of_rank(high, size - 1)
            in_hand = held(hand, low) >= held(gift, low) and held(hand, high) > 0
            if in_hand and gift_cost(hand, gift, shed) < least:
                best, least = gift, gift_cost(hand, gift, shed)
    return best
