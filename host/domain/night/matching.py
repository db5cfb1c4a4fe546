"""The best way to split a group into twos, by Edmonds' blossom algorithm."""

from collections.abc import Callable, Collection, Iterable
from heapq import nsmallest

Two = tuple[int, int]
"""Two members of `range(size)`, the lower first."""
Fresh = list[set[int]]
"""For each member, those with whom it makes a two that is no repeat."""
Costs = Callable[[int, int], tuple[int, ...]]
"""What a two costs, the most important first."""

_LARGEST_SEARCHED_WHOLE = 48
_NEARBY = 4


def best_twos(allowed: Collection[Two], fresh: Fresh, costs: Costs) -> list[Two]:
    """The least total of the first cost, among those the least of the second, and so on.

    That is slow for a large group, which gets the best of the fresh twos nearby, if they will do.
    """
    twos = _cheapest(_nearby(fresh), costs) if len(fresh) > _LARGEST_SEARCHED_WHOLE else []
    return twos if 2 * len(twos) == len(fresh) else _cheapest(allowed, costs)


def _nearby(fresh: Fresh) -> set[Two]:
    """A rough split, in which each takes the nearest who is free, and the twos around it."""
    free, twos = set(range(len(fresh))), set()
    for a in sorted(free, key=lambda a: len(fresh[a])):
        if a in free:
            b = min(fresh[a] & free, key=lambda b: abs(a - b), default=a)
            free -= {a, b}
            for one, mate in (a, b), (b, a):
                near = nsmallest(_NEARBY, ((abs(c - mate), c) for c in fresh[one]))
                twos |= {(min(one, c), max(one, c)) for _, c in near}
    return twos


def _cheapest(twos: Iterable[Two], costs: Costs) -> list[Two]:
    # Slow to import, and a host with no night never needs it.
    import networkx

    graph = networkx.Graph()
    for two in sorted(twos):
        # No cost's total comes near 2³², so each outweighs all of those after it.
        graph.add_edge(*two, weight=sum(c << 32 * n for n, c in enumerate(costs(*two)[::-1])))
    return sorted((min(two), max(two)) for two in networkx.min_weight_matching(graph))
