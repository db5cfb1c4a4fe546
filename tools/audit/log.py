"""Auditing a whole log, by following the host's own stream to every match that it records.

It reads only events and signatures, never a projection, and holds one match at a time.
"""

from collections.abc import Callable
from datetime import date

from msgspec import Struct
from sqlite_utils import Database

from client.protocol.chain import Receipt
from engine.values import Event
from host.log.events import HOST_STREAM, Founded, MatchEnded, MatchStarted, decode
from host.log.match import Match, replay
from host.log.rows import Damaged, Row, read_stream
from tools.audit.match import MatchAudit, check_signature
from tools.audit.receipts import check_receipt


class Unfinished(Struct, frozen=True):
    match: int
    round: int
    """The last that was dealt, or 0."""
    by: str | None


class Withheld(Struct, frozen=True):
    """A person whose value the shuffle went without."""

    match: int
    seat: int
    name: str
    committed: bool
    """If so, someone chose between the deals with it and without it, or a phone dropped."""


class Attempt(Struct, frozen=True):
    match: int
    game: str
    name: str
    status: str
    score: int
    practice: bool
    helped: bool
    """By a hint, a stand-in, or a bot that took the seat."""


class Report(Struct):
    host: str = ""
    events: int = 0
    matches: int = 0
    deals: int = 0
    deals_in_play: int = 0
    """Their links are still secret, so they are checked against their seeds later."""
    receipts: int = 0
    abandoned: list[Unfinished] = []
    withheld: list[Withheld] = []
    played: list[Attempt] = []
    """Who played the Daily that was asked about."""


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

    def run(self) -> Report:
        """Raises Damaged at the first thing that is wrong."""
        version = 0
        for row in read_stream(self._db, HOST_STREAM):
            version = row.version
            self._take(row, self._decoded(row))
        if not version:
            raise Damaged(HOST_STREAM, 1, "it is missing or out of place")
        self.report.events += version
        self._check_nothing_cut(HOST_STREAM, version, version)
        for stream, first_head in self._running.items():
            self._audit_match(stream, first_head, None)
        self._check_no_strays()
        for receipt in self._receipts:
            check_receipt(self._db, self.report.host, receipt)
        self.report.receipts = len(self._receipts)
        return self.report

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

    def _take(self, row: Row, event: Event) -> None:
        if isinstance(event, MatchStarted):
            self._last_match += 1
            if event.match != self._last_match:
                raise Damaged(HOST_STREAM, row.version, f"match {self._last_match} is left out")
            self._running[event.match] = event.head
        elif isinstance(event, MatchEnded):
            if event.match not in self._running:
                raise Damaged(HOST_STREAM, row.version, f"match {event.match} was not running")
            self._audit_match(event.match, self._running.pop(event.match), event)

    def _audit_match(self, stream: int, first_head: str, ended: MatchEnded | None) -> None:
        self._advance()
        other_day = self._day and next(replay(self._db, stream))[2].opened.day != self._day
        if other_day and stream not in self._vouched_for:
            return
        audit = MatchAudit(self._db, self._key, stream)
        match = audit.run(first_head)
        last = match.head.version
        if ended and last < ended.version:
            raise Damaged(stream, last + 1, "it is missing, with all that came after it")
        if ended and (last, match.head.hash.hex()) != (ended.version, ended.head):
            raise Damaged(stream, last, "it is not the end that the host's own stream records")
        if (match.status == "running") == bool(ended):
            raise Damaged(
                stream, last, "the host's own stream disagrees on whether this is the end"
            )
        self._check_nothing_cut(stream, last, audit.signatures)
        self._check_first_attempts(match)
        self._count(match, audit.deals)

    def _check_first_attempts(self, match: Match) -> None:
        opened = match.opened
        for player in set(match.sat) - set(opened.practising) if opened.day else ():
            earlier = self._first_attempts.setdefault(
                f"{player} {opened.game} {opened.day}", match.id
            )
            if earlier != match.id:
                what = f"it counts as a player's first attempt, and so does match {earlier}"
                raise Damaged(match.id, 1, what)

    def _check_nothing_cut(self, stream: int, last: int, signatures: int) -> None:
        query = "SELECT count(*) FROM signatures WHERE stream = ?"
        if self._db.execute(query, [stream]).fetchone()[0] != signatures:
            raise Damaged(stream, last + 1, "the host signed events that are not in the log")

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

    def _count(self, match: Match, deals: int) -> None:
        report, opened = self.report, match.opened
        names = {o.player: o.name for o in (*opened.seats, *(s.occupant for s in match.seats))}
        report.matches += 1
        report.events += match.head.version
        report.deals += deals
        report.deals_in_play += match.state.round - deals
        if match.abandoned:
            by = names.get(match.abandoned.player) if match.abandoned.player else None
            report.abandoned.append(Unfinished(match.id, match.state.round, by))
        for seat, value in enumerate(match.values or ()):
            if value is None and opened.seats[seat].player and match.commitments:
                name, committed = opened.seats[seat].name, bool(match.commitments[seat])
                report.withheld.append(Withheld(match.id, seat, name, committed))
        for seat, occupant in enumerate(
            opened.seats if self._day and self._day == opened.day else ()
        ):
            if occupant.player:
                score = match.state.totals[match.game.side(seat)]
                practice = occupant.player in opened.practising
                helped = match.seats[seat].helped or seat in match.changed_seats
                who = (match.id, opened.game, occupant.name)
                report.played.append(Attempt(*who, match.status, score, practice, helped))
