"""Auditing a whole log, by following the host's own stream to every match that it records.

It reads only events and signatures, never a projection, and holds a few matches at a time.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import date

from client.protocol.chain import Receipt
from engine.values import Event
from host.log.database import Database
from host.log.events import HOST_STREAM, Founded, MatchEnded, MatchStarted, decode
from host.log.rows import Damaged, Row, read_stream
from tools.audit.jobs import Job, Outcome, check_signatures_counted, do_job
from tools.audit.match import check_signature
from tools.audit.receipts import check_receipt
from tools.audit.report import Report

Farm = Callable[[Iterable[Job]], Iterable[Outcome]]


class LogAudit:
    def __init__(
        self, db: Database, day: date | None, receipts: list[Receipt], advance: Callable[[], None]
    ) -> None:
        self.report = Report()
        self._db = db
        self._day = day.isoformat() if day else None
        self._advance = advance
        self._receipts = receipts
        self._vouched_for = {receipt.match for receipt in receipts}
        self._running: dict[int, str] = {}
        self._first_attempts: dict[str, int] = {}
        self._last_match = HOST_STREAM

    def run(self, farm: Farm | None = None) -> Report:
        """Raises Damaged at the first fault. A `farm` may audit the matches that have ended."""
        self._gather((farm or self._here)(self._ended_matches()))
        running = (self._job(stream, head, None) for stream, head in self._running.items())
        self._gather(self._here(running))
        self._check_no_strays()
        for receipt in self._receipts:
            check_receipt(self._db, self.report.host, receipt)
        self.report.receipts = len(self._receipts)
        return self.report

    def _here(self, jobs: Iterable[Job]) -> Iterator[Outcome]:
        return (do_job(self._db, job) for job in jobs)

    def _job(self, stream: int, first_head: str, ended: MatchEnded | None) -> Job:
        required = not self._day or stream in self._vouched_for
        return Job(self._key, stream, first_head, ended, self._day, required)

    def _ended_matches(self) -> Iterator[Job]:
        version = 0
        for row in read_stream(self._db, HOST_STREAM):
            version, event = row.version, self._decoded(row)
            if isinstance(event, MatchStarted):
                self._last_match += 1
                if event.match != self._last_match:
                    raise Damaged(HOST_STREAM, version, f"match {self._last_match} is left out")
                self._running[event.match] = event.head
            elif isinstance(event, MatchEnded):
                if event.match not in self._running:
                    raise Damaged(HOST_STREAM, version, f"match {event.match} was not running")
                yield self._job(event.match, self._running.pop(event.match), event)
        if not version:
            raise Damaged(HOST_STREAM, 1, "it is missing or out of place")
        self.report.events += version
        check_signatures_counted(self._db, HOST_STREAM, version, version)

    def _decoded(self, row: Row) -> Event:
        try:
            event = decode(None, row.name, row.schema, row.data)
            if isinstance(event, Founded) != (row.version == 1):
                raise ValueError("the host's key must come first, and only there")
            if isinstance(event, Founded):
                self.report.host, self._key = event.signing_key, bytes.fromhex(event.signing_key)
        except ValueError as error:
            raise Damaged(HOST_STREAM, row.version, str(error)) from None
        check_signature(self._db, self._key, row)
        return event

    def _gather(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            for attempt in outcome.first_attempts:
                earlier = self._first_attempts.setdefault(attempt, outcome.stream)
                if earlier != outcome.stream:
                    what = f"it counts as a player's first attempt, and so does match {earlier}"
                    raise Damaged(outcome.stream, 1, what)
            self.report.add(outcome.report)
            self._advance()

    def _check_no_strays(self) -> None:
        for table in ("events", "signatures"):
            query = f"SELECT stream, version FROM {table} WHERE stream < 0 OR stream > ? LIMIT 1"
            if stray := self._db.execute(query, [self._last_match]).fetchone():
                raise Damaged(stray[0], stray[1], "the host's own stream has no such match")
        if not self._day:
            extra = (
                self._db.execute("SELECT count(*) FROM events").fetchone()[0] - self.report.events
            )
            if extra:
                raise Damaged(HOST_STREAM, 1, f"the log has {extra} events that belong to no match")
