"""Spreading sets of deals over processes. The results do not depend on how many there are."""

from collections.abc import Generator
from functools import partial

from host.runtime.workers import Workers
from tools.arena.matches import Pairing, SetResult, play_sets


def results(pairing: Pairing, sets: int, jobs: int) -> Generator[SetResult, None, None]:
    """Each set's result, in order."""
    size = max(1, min(sets // 64, 40))
    batches = [range(first, min(first + size, sets)) for first in range(0, sets, size)]
    if min(jobs, len(batches)) == 1:
        for batch in batches:
            yield from play_sets(pairing, batch)
    else:
        yield from Workers(jobs).chain(partial(play_sets, pairing), batches)
