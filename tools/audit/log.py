"""Auditing a whole log, by following the host's own stream to every match, and then each table.

It reads only events and signatures, never a projection, and holds a few matches at a time.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import date

from client.protocol.chain import Receipt
from engine.values import Event
from host.domain.events import Founded, MatchEnded, MatchStarted
from host.log.database import Database
from host.log.reading import host_events, table_numbers
from host.log.rows import Damaged, Row
from host.log.streams import HOST_STREAM, Kind
from tools.audit.jobs import Job, Outcome, check_signatures_counted, do_job
from tools.audit.match import check_signature
from tools.audit.receipts import check_receipt
from tools.audit.report import Report
from tools.audit.table import audit_table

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
        self._unclaimed: set[int] = set()
        """The matches that a table has yet to be seen starting."""

    def run(self, farm: Farm | None = None) -> Report:
        """Raises Damaged at the first fault. A `farm` may audit the matches that have ended."""
        self._gather((farm or self._here)(self._ended_matches()))
        running = (self._job(stream, head, None) for stream, head in self._running.items())
        self._gather(self._here(running))
        if not self._day:
            self._check_tables()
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
        for row, event in host_events(self._db):
            version = row.version
            self._check_host_event(row, event)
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

    def _check_host_event(self, row: Row, event: Event) -> None:
        try:
            if isinstance(event, Founded) != (row.version == 1):
                raise ValueError("the host's key must come first, and only there")
            if isinstance(event, Founded):
                self.report.host, self._key = event.signing_key, bytes.fromhex(event.signing_key)
        except ValueError as error:
            raise Damaged(HOST_STREAM, row.version, str(error)) from None
        check_signature(self._db, self._key, row)

    def _gather(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            for attempt in outcome.first_attempts:
                earlier = self._first_attempts.setdefault(attempt, outcome.stream)
                if earlier != outcome.stream:
                    what = f"it counts as a player's first attempt, and so does match {earlier}"
                    raise Damaged(outcome.stream, 1, what)
            if outcome.needs_table:
                self._unclaimed.add(outcome.stream)
            self.report.add(outcome.report)
            self._advance()

    def _check_tables(self) -> None:
        for number in table_numbers(self._db):
            self.report.tables += 1
            self.report.events += audit_table(self._db, number, self._last_match, self._unclaimed)
        if match := min(self._unclaimed, default=None):
            raise Damaged(match, 1, "no table's stream says that it started this match")

    def _check_no_strays(self) -> None:
        tables = Kind.TABLE.streams
        elsewhere = f"stream < 0 OR stream > :last AND stream < {tables.start} OR stream >= :stop"
        for table, stop in (("events", tables.stop), ("signatures", tables.start)):
            query = f"SELECT stream, version FROM {table} WHERE {elsewhere} LIMIT 1"
            if stray := self._db.execute(
                query, {"last": self._last_match, "stop": stop}
            ).fetchone():
                raise Damaged(stray[0], stray[1], "the host's own stream has no such match")
        if not self._day and (extra := self._db["events"].count - self.report.events):
            raise Damaged(HOST_STREAM, 1, f"the log has {extra} events that belong to no stream")
