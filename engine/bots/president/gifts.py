"""What Steady and Sharp give back in the exchange."""

from engine.bots.president.rank_counts import (
    JOKER,
    broken_sets,
    count,
    held,
    of_rank,
    ranks_with,
    strongest,
    weakest,
)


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
