"""Spreading sets of deals over processes. The results do not depend on how many there are."""

import multiprocessing
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import takewhile
from multiprocessing.synchronize import Event

from host.runtime.workers import become_worker
from tools.arena.matches import Pairing, SetResult, play_sets

_called_off: Event


def results(pairing: Pairing, sets: int, jobs: int) -> Generator[SetResult, None, None]:
    """Each set's result, in order."""
    size = max(1, min(sets // 64, 40))
    batches = [range(first, min(first + size, sets)) for first in range(0, sets, size)]
    jobs = min(jobs, len(batches))
    if jobs == 1:
        for batch in batches:
            yield from play_sets(pairing, batch)
        return
    context = multiprocessing.get_context("spawn")
    called_off = context.Event()
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (called_off,))
    try:
        for played in pool.map(partial(_play_batch, pairing), batches):
            yield from played
    finally:
        called_off.set()
        pool.shutdown(cancel_futures=True)


def _start_worker(called_off: Event) -> None:
    global _called_off
    _called_off = called_off
    become_worker()


def _play_batch(pairing: Pairing, batch: range) -> list[SetResult]:
    if _called_off.is_set():
        return []
    with closing(play_sets(pairing, batch)) as played:
        return list(takewhile(lambda _: not _called_off.is_set(), played))
