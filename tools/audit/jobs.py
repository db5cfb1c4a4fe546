"""One match's share of an audit, which this process or a worker can do."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from msgspec import Struct

from host.domain.events import MatchEnded
from host.log.database import Database, reading
from host.log.reading import replay_match
from host.log.rows import Damaged
from host.runtime.workers import become_worker
from tools.audit.match import MatchAudit
from tools.audit.report import Report, report_on

BATCH = 25


class Job(Struct, frozen=True):
    key: bytes
    stream: int
    first_head: str
    ended: MatchEnded | None
    day: str | None
    """The Daily that the audit was asked about."""
    required: bool
    """To be audited even if it is not that Daily."""


class Outcome(Struct, frozen=True):
    stream: int
    report: Report
    first_attempts: tuple[str, ...] = ()
    needs_table: bool = False


def check_signatures_counted(db: Database, stream: int, last: int, signatures: int) -> None:
    query = "SELECT count(*) FROM signatures WHERE stream = ?"
    if db.execute(query, [stream]).fetchone()[0] != signatures:
        raise Damaged(stream, last + 1, "the host signed events that are not in the log")


def do_job(db: Database, job: Job) -> Outcome:
    stream, ended = job.stream, job.ended
    if not job.required and next(replay_match(db, stream))[2].opened.day != job.day:
        return Outcome(stream, Report())
    audit = MatchAudit(db, job.key, stream)
    match, head = audit.run(job.first_head)
    last, opened = match.version, match.opened
    if ended and last < ended.version:
        raise Damaged(stream, last + 1, "it is missing, with all that came after it")
    if ended and (last, head.hash.hex()) != (ended.version, ended.head):
        raise Damaged(stream, last, "it is not the end that the host's own stream records")
    if (match.status == "running") == bool(ended):
        raise Damaged(stream, last, "the host's own stream disagrees on whether this is the end")
    check_signatures_counted(db, stream, last, audit.signatures)
    counted = set(match.sat) - set(opened.practising) if opened.day else ()
    attempts = tuple(f"{player} {opened.game} {opened.day}" for player in counted)
    return Outcome(stream, report_on(match, audit.deals, job.day), attempts, audit.needs_table)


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
