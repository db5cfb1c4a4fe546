"""The best way to split a group into twos, found exactly by Edmonds' blossom algorithm."""

import platform
import sys
from collections.abc import Mapping

Two = tuple[int, int]

# rustworkx is far quicker, but has no wheel for Windows on ARM. See pyproject.toml.
HAS_RUSTWORKX = (sys.platform, platform.machine()) != ("win32", "ARM64")


def best_twos(size: int, costs: Mapping[Two, tuple[int, ...]]) -> list[Two]:
    """Put each of `range(size)` in one of the twos that `costs` allows.

    A two has several costs, the most important first. The result has the least total of the
    first, among those the least of the second, and so on.
    """
    weights = [0] * len(costs)
    for tier in zip(*costs.values(), strict=True):
        # The libraries look for the most weight. One step up outweighs all of this tier.
        worst = max(tier)
        step = worst * size + 1
        weights = [step * weight + worst - cost for weight, cost in zip(weights, tier, strict=True)]
    edges = [(a, b, weight + 1) for (a, b), weight in zip(costs, weights, strict=True)]
    return sorted((min(two), max(two)) for two in _heaviest_matching(size, edges))


def _heaviest_matching(size: int, edges: list[tuple[int, int, int]]) -> set[Two]:
    # Imported here, so that a host with no night starts without them.
    if HAS_RUSTWORKX:
        import rustworkx

        graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
        graph.add_nodes_from([None] * size)
        graph.add_edges_from(edges)
        return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    import networkx

    weighted = networkx.Graph((a, b, {"weight": weight}) for a, b, weight in edges)
    return set(networkx.max_weight_matching(weighted, maxcardinality=True))
