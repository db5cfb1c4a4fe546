"""One match's share of an audit, which this process or a worker can do."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from msgspec import Struct

from client.protocol.chain import Receipt
from client.verifier.account import account_of
from client.verifier.match import MatchAudit, TakeBackSeen
from client.verifier.report import Report, report_on
from engine.log.rows import Damaged
from host.domain.events import MatchEnded
from host.domain.sources import ALL_ROUNDS
from host.history.withheld import open_rounds
from host.log.database import Database, reading
from host.log.reading import replay_match
from host.log.rows import read_signature, read_stream
from host.runtime.workers import Workers
from tools.audit.figures import WrongFigure, figure_of_match

BATCH = 25


class Scope(Struct, frozen=True):
    day: str | None
    """The Daily that the audit was asked about."""
    match: int | None
    figures: bool
    """Whether the projections are this version's, and so are what guests would be shown."""
    now: int

    @property
    def is_whole(self) -> bool:
        return self.day is None and self.match is None


class Job(Struct, frozen=True):
    scope: Scope
    key: bytes
    stream: int
    first_head: str
    ended: MatchEnded | None
    closed: int | None
    """The version of `ended`."""
    receipts: list[Receipt]


class Outcome(Struct, frozen=True):
    stream: int
    report: Report
    first_attempts: tuple[str, ...] = ()
    needs_table: bool = False
    """Whether it was opened by a host that keeps its tables in the log."""
    wrong_figure: WrongFigure | None = None
    take_backs: tuple[TakeBackSeen, ...] = ()


def check_signatures_counted(db: Database, stream: int, last: int, signatures: int) -> None:
    query = "SELECT count(*) FROM signatures WHERE stream = ?"
    if db.execute(query, [stream]).fetchone()[0] != signatures:
        raise Damaged(stream, last + 1, "the host signed events that are not in the log")


def _is_in_scope(db: Database, job: Job) -> bool:
    scope = job.scope
    if scope.day is None:
        return scope.match in (None, job.stream)
    # Whatever the day's board shows is audited, whether or not it is that day's.
    query = "SELECT 1 FROM matches WHERE id = ? AND day = ?"
    on_board = scope.figures and db.execute(query, [job.stream, scope.day]).fetchone()
    return (
        bool(job.receipts or on_board)
        or scope.day == next(replay_match(db, job.stream))[2].opened.day
    )


def do_job(db: Database, job: Job) -> Outcome:
    stream, ended, scope = job.stream, job.ended, job.scope
    if not _is_in_scope(db, job):
        return Outcome(stream, Report())
    audit = MatchAudit(job.key, stream, partial(read_signature, db))
    match = audit.run(read_stream(db, stream), scope.now)
    last, opened = match.version, match.opened
    if audit.first.hash.hex() != job.first_head:
        raise Damaged(stream, 1, "it is not the event that the host's own stream records")
    if ended and last < ended.version:
        raise Damaged(stream, last + 1, "it is missing, with all that came after it")
    if ended and (last, audit.last.hash.hex()) != (ended.version, ended.head):
        raise Damaged(stream, last, "it is not the end that the host's own stream records")
    if (match.status == "running") == bool(ended):
        raise Damaged(stream, last, "the host's own stream disagrees on whether this is the end")
    check_signatures_counted(db, stream, last, audit.signatures)
    counted = set(match.sat) - set(opened.practising) if opened.day else ()
    attempts = tuple(f"{player} {opened.game} {opened.day}" for player in counted)
    report = report_on(match, audit, scope.day)
    if scope.match is not None:
        # Without this version's projections, there is no telling what the other tables have played.
        withheld = bool(opened.shared) and not (
            scope.figures and open_rounds(db, stream) == ALL_ROUNDS
        )
        report.checked = account_of(match, audit, job.key.hex(), job.receipts, withheld)
    wrong_figure = figure_of_match(db, match, job.closed) if scope.figures else None
    return Outcome(
        stream, report, attempts, audit.first.schema > 1, wrong_figure, tuple(audit.take_backs)
    )


def _do_batch(path: Path, jobs: list[Job]) -> Iterator[Outcome]:
    with reading(path) as db:
        yield from (do_job(db, job) for job in jobs)


def in_workers(path: Path, jobs: Iterable[Job], workers: int) -> Iterator[Outcome]:
    """In order. For matches that have ended, which read the same in every snapshot."""
    left = iter(jobs)
    batches = iter(lambda: list(islice(left, BATCH)), [])
    return Workers(workers).chain(partial(_do_batch, path), batches)
