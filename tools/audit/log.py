"""Auditing a log, by following the host's own stream to every match, and then each table and night.

It holds a few matches at a time. The projections are checked last, against a log found sound.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import date

from client.protocol.chain import Receipt
from client.protocol.refusals import Refusal
from client.verifier.account import account_of_figures, account_of_log
from client.verifier.match import TakeBackSeen
from client.verifier.report import Report
from client.verifier.signed import check_receipt, check_signature
from engine.log.rows import Damaged, Row
from engine.log.streams import HOST_STREAM, Kind
from engine.values import Event
from host.domain.events import Founded, MatchEnded, MatchStarted
from host.log.database import Database, in_memory
from host.log.projections import project_host_event
from host.log.reading import host_events, night_numbers, table_numbers
from host.log.rows import read_signature
from host.surroundings import Surroundings
from migrations import projections
from tools.audit.figures import WrongFigure, figure_of_host, figure_of_table
from tools.audit.jobs import Job, Outcome, Scope, check_signatures_counted, do_job
from tools.audit.night import NightAudit
from tools.audit.table import audit_table

Farm = Callable[[Iterable[Job]], Iterable[Outcome]]


class LogAudit:
    def __init__(
        self,
        db: Database,
        day: date | None,
        receipts: list[Receipt],
        advance: Callable[[], None],
        match: int | None = None,
    ) -> None:
        """With a `day` it audits only that date's Dailies, and with a `match` only that."""
        self.report = Report()
        self._db = db
        self._scope = Scope(
            day=day.isoformat() if day else None,
            match=match,
            figures=projections.are_current(db),
            now=Surroundings().now(),
        )
        self._advance = advance
        self._receipts = [receipt for receipt in receipts if match in (None, receipt.match)]
        self._by_match: dict[int, list[Receipt]] = {}
        for receipt in self._receipts:
            self._by_match.setdefault(receipt.match, []).append(receipt)
        self._running: dict[int, str] = {}
        self._first_attempts: dict[str, int] = {}
        self._unclaimed = bytearray(1)
        """By match: 1 until a table has been seen to start it."""
        self._take_backs: dict[int, tuple[TakeBackSeen, ...]] = {}
        """By match, to be held against its table's questions."""
        self._fixed: set[int] = set()
        """The fixed tables, until a night has been seen to open them."""
        self._wrong_figure: WrongFigure | None = None

    @property
    def _last_match(self) -> int:
        return len(self._unclaimed) - 1

    def run(self, farm: Farm | None = None) -> Report:
        """Raises Damaged at the first fault. A `farm` may audit the matches that have ended."""
        report, scope = self.report, self._scope
        with closing(in_memory()) as drawn:
            self._gather((farm or self._here)(self._ended_matches(drawn)))
            running = (
                self._job(number, head, None, None) for number, head in self._running.items()
            )
            self._gather(self._here(running))
            if scope.figures:
                self._note(figure_of_host(self._db, drawn, self._last_match))
        if scope.match is not None and not report.matches:
            raise Refusal.NO_MATCH(match=scope.match)
        if scope.is_whole:
            self._check_tables()
            self._check_nights()
        self._check_no_strays()
        self._check_receipts()
        if self._wrong_figure:
            raise self._wrong_figure
        report.checked = [
            *(report.checked or account_of_log(report)),
            account_of_figures(scope.figures),
        ]
        return report

    def _here(self, jobs: Iterable[Job]) -> Iterator[Outcome]:
        return (do_job(self._db, job) for job in jobs)

    def _job(self, number: int, head: str, ended: MatchEnded | None, closed: int | None) -> Job:
        receipts = self._by_match.get(number, [])
        return Job(self._scope, self._key, number, head, ended, closed, receipts)

    def _ended_matches(self, drawn: Database) -> Iterator[Job]:
        version = 0
        for row, event in host_events(self._db):
            version = row.version
            self._check_host_event(row, event)
            project_host_event(drawn, event, version)
            if isinstance(event, MatchStarted):
                self._unclaimed.append(0)
                if event.match != self._last_match:
                    raise Damaged(HOST_STREAM, version, f"match {self._last_match} is left out")
                self._running[event.match] = event.head
            elif isinstance(event, MatchEnded):
                if event.match not in self._running:
                    raise Damaged(HOST_STREAM, version, f"match {event.match} was not running")
                yield self._job(event.match, self._running.pop(event.match), event, version)
        if not version:
            raise Damaged(HOST_STREAM, 1, "it is missing or out of place")
        self.report.events += version if self._scope.match is None else 0
        check_signatures_counted(self._db, HOST_STREAM, version, version)

    def _check_host_event(self, row: Row, event: Event) -> None:
        try:
            if isinstance(event, Founded) != (row.version == 1):
                raise ValueError("the host's key must come first, and only there")
            if isinstance(event, Founded):
                self.report.host, self._key = event.signing_key, bytes.fromhex(event.signing_key)
        except ValueError as error:
            raise Damaged(HOST_STREAM, row.version, str(error)) from None
        check_signature(self._key, read_signature(self._db, row), row)

    def _gather(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            for attempt in outcome.first_attempts:
                earlier = self._first_attempts.setdefault(attempt, outcome.stream)
                if earlier != outcome.stream:
                    what = f"it counts as a player's first attempt, and so does match {earlier}"
                    raise Damaged(outcome.stream, 1, what)
            self._unclaimed[outcome.stream] = outcome.needs_table
            if outcome.take_backs:
                self._take_backs[outcome.stream] = outcome.take_backs
            self._note(outcome.wrong_figure)
            self.report.add(outcome.report)
            self._advance()

    def _note(self, wrong_figure: WrongFigure | None) -> None:
        self._wrong_figure = self._wrong_figure or wrong_figure

    def _check_tables(self) -> None:
        for number in table_numbers(self._db):
            events, table = audit_table(self._db, number, self._unclaimed, self._take_backs)
            if table.config.fixed:
                self._fixed.add(number)
            self.report.add(Report(events=events, tables=1))
            if self._scope.figures:
                self._note(figure_of_table(self._db, number, table.status == "closed"))
        if (match := self._unclaimed.find(1)) > 0:
            raise Damaged(match, 1, "no table's stream says that it started this match")

    def _check_nights(self) -> None:
        for number in night_numbers(self._db):
            self.report.add(Report(events=NightAudit(self._db, self._fixed).run(number), nights=1))
        if self._fixed:
            raise Damaged(Kind.TABLE.stream(min(self._fixed)), 1, "no night opened this table")

    def _check_no_strays(self) -> None:
        tables, nights = Kind.TABLE.streams, Kind.NIGHT.streams
        elsewhere = f"stream < 0 OR stream > :last AND stream < {tables.start} OR stream >= :stop"
        for table, stop in (("events", nights.stop), ("signatures", tables.start)):
            query = f"SELECT stream, version FROM {table} WHERE {elsewhere} LIMIT 1"
            bounds = {"last": self._last_match, "stop": stop}
            if stray := self._db.execute(query, bounds).fetchone():
                raise Damaged(stray[0], stray[1], "the host's own stream has no such match")
        if self._scope.is_whole and (extra := self._db["events"].count - self.report.events):
            raise Damaged(HOST_STREAM, 1, f"the log has {extra} events that belong to no stream")

    def _check_receipts(self) -> None:
        query = "SELECT hash FROM events WHERE stream = ? AND version = ?"
        for receipt in self._receipts:
            row = self._db.execute(query, [receipt.match, receipt.version]).fetchone()
            check_receipt(self.report.host, receipt, row and row[0])
        self.report.receipts = len(self._receipts)
