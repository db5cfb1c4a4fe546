"""Sharing an audit's matches among worker processes."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from host.log.database import reading
from host.runtime.workers import Workers
from tools.audit.jobs import Job, Outcome, do_job

BATCH = 25


def _do_batch(path: Path, jobs: list[Job]) -> Iterator[Outcome]:
    with reading(path) as db:
        yield from (do_job(db, job) for job in jobs)


def in_workers(path: Path, jobs: Iterable[Job], workers: int) -> Iterator[Outcome]:
    """In order. For matches that have ended, which read the same in every snapshot."""
    left = iter(jobs)
    batches = iter(lambda: list(islice(left, BATCH)), [])
    return Workers(workers).chain(partial(_do_batch, path), batches)
