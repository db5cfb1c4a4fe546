"""Cards without their suits, as one whole number.

*Rank counts* have a hexadecimal digit for each rank, weakest lowest, which counts the cards of that
rank: 0x201 is a three and two fives. Hands, plays and gifts are all rank counts, so laying cards is
a subtraction, and a pass is 0. With at most one card of each rank, they serve as a set of ranks.
"""

EACH_RANK = 0x1111111111111
WHOLE_DECK = 4 * EACH_RANK
PASS = 0


def of_rank(rank: int, size: int) -> int:
    return size << 4 * rank


def held(cards: int, rank: int) -> int:
    return cards >> 4 * rank & 15


def ranks_with(cards: int, size: int) -> int:
    """The ranks of which there are `size` cards or more."""
    return (cards + (8 - size) * EACH_RANK) >> 3 & EACH_RANK


def count(cards: int) -> int:
    # A digit's bits stand for one, two and four cards.
    twos, fours = cards & 2 * EACH_RANK, cards & 4 * EACH_RANK
    return cards.bit_count() + twos.bit_count() + 3 * fours.bit_count()


def weakest(cards: int) -> int:
    """The lowest rank among one card or more."""
    return ((cards & -cards) - 1).bit_count() >> 2


def strongest(cards: int) -> int:
    return (cards.bit_length() - 1) >> 2


def from_rank(cards: int, rank: int) -> int:
    """Those of the cards that are of this rank or a stronger one."""
    return cards >> 4 * rank << 4 * rank


def broken_sets(hand: int, cards: int) -> int:
    """The ranks of which `cards` takes some from the hand, and leaves some."""
    return ranks_with(hand - cards, 1) & ranks_with(cards, 1)


def flipped(cards: int) -> int:
    """The same cards after a revolution."""
    turned = 0
    for rank in range(13):
        turned = turned << 4 | held(cards, rank)
    return turned
