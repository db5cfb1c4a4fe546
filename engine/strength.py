"""How strong a hand is as it was dealt, and how that compares with what chance deals."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import combinations, groupby
from math import comb

from msgspec import Struct

from engine.cards import DECK, Hand


def _by_rank(cards: Hand) -> list[Hand]:
    return [tuple(same) for _, same in groupby(sorted(cards), key=lambda card: card[0])]


class Measure(Struct, frozen=True):
    """A hand's strength is the sum, over the ranks, of the points for its cards of that rank."""

    told: tuple[str, ...]
    """The ids of the messages with which a player can count a hand for themselves."""
    points: Callable[[Hand], int]
    pack: Hand = DECK

    def of(self, hand: Hand) -> int:
        return sum(map(self.points, _by_rank(hand)))


class Odds(Struct, frozen=True):
    chance: float
    """That a random hand has exactly this strength."""
    beats: float
    """The share of random hands that are weaker, with half of those that are equal."""


@cache
def odds(measure: Measure, size: int) -> dict[int, Odds]:
    """By strength, counted exactly over every hand of `size` cards."""
    ways = Counter({(0, 0): 1})  # By how many cards are held so far, and their points.
    for rank in _by_rank(measure.pack):
        sets = (same for n in range(1, len(rank) + 1) for same in combinations(rank, n))
        choices = Counter((len(same), measure.points(same)) for same in sets)
        for (held, total), before in list(ways.items()):
            for (more, points), count in choices.items():
                if held + more <= size:
                    ways[held + more, total + points] += before * count
    whole = {total: count for (held, total), count in ways.items() if held == size}
    found, weaker, hands = {}, 0, comb(len(measure.pack), size)
    for total, equal in sorted(whole.items()):
        found[total] = Odds(equal / hands, (weaker + equal / 2) / hands)
        weaker += equal
    return found
