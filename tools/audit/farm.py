"""Sharing an audit's matches among worker processes."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from host.log.database import reading
from host.runtime.workers import become_worker
from tools.audit.jobs import Job, Outcome, do_job

BATCH = 25


def _do_batch(path: Path, jobs: list[Job]) -> list[Outcome]:
    with reading(path) as db:
        return [do_job(db, job) for job in jobs]


def in_workers(path: Path, jobs: Iterable[Job], workers: int) -> Iterator[Outcome]:
    """In order. For matches that have ended, which read the same in every snapshot."""
    waiting: deque[Future[list[Outcome]]] = deque()
    batch: list[Job] = []
    with ProcessPoolExecutor(workers, get_context("spawn"), become_worker) as pool:
        for job in jobs:
            batch.append(job)
            if len(batch) == BATCH:
                waiting.append(pool.submit(_do_batch, path, batch))
                batch = []
            if len(waiting) > 2 * workers:
                yield from waiting.popleft().result()
        waiting.append(pool.submit(_do_batch, path, batch))
        for future in waiting:
            yield from future.result()
