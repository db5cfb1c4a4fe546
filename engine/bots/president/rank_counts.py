"""Cards without their suits, as one whole number.

*Rank counts* have a hexadecimal digit for each rank, weakest lowest, which counts the cards of that
rank: 0x201 is a three and two fives. Hands, plays and gifts are all rank counts, so laying cards is
a subtraction, and a pass is 0. With at most one card of each rank, they serve as a set of ranks.
The jokers are a fourteenth rank.
"""

JOKER = 13
ONE_JOKER = 1 << 4 * JOKER
EACH_RANK = 0x11111111111111
PASS = 0


def of_rank(rank: int, size: int) -> int:
    return size << 4 * rank


def held(cards: int, rank: int) -> int:
    return cards >> 4 * rank & 15


def ranks_with(cards: int, size: int) -> int:
    """The ranks of which there are `size` cards or more. Two decks have eight at most."""
    return (cards + (8 - size) * EACH_RANK) >> 3 & EACH_RANK if size <= 8 else 0


def count(cards: int) -> int:
    # A digit's bits stand for one, two, four and eight cards.
    twos, fours, eights = cards & 2 * EACH_RANK, cards & 4 * EACH_RANK, cards & 8 * EACH_RANK
    return cards.bit_count() + twos.bit_count() + 3 * fours.bit_count() + 7 * eights.bit_count()


def weakest(cards: int) -> int:
    """The lowest rank among one card or more."""
    return ((cards & -cards) - 1).bit_count() >> 2


def strongest(cards: int) -> int:
    return (cards.bit_length() - 1) >> 2


def from_rank(cards: int, rank: int) -> int:
    """Those of the cards that are of this rank or a stronger one."""
    return cards >> 4 * rank << 4 * rank


def below_rank(cards: int, rank: int) -> int:
    return cards & of_rank(rank, 1) - 1


def broken_sets(hand: int, cards: int) -> int:
    """The ranks of which `cards` takes some from the hand, and leaves some."""
    return ranks_with(hand - cards, 1) & ranks_with(cards, 1)


def flipped(cards: int) -> int:
    """The same cards after a revolution."""
    turned = held(cards, JOKER)
    for rank in range(JOKER):
        turned = turned << 4 | held(cards, rank)
    return turned
