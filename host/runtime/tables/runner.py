"""The one owner of a table: its commit, its broadcast and its bots."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from client.protocol.requests import ClaimRest, MakeMove
from engine.bots.roster import LEVELS, SEARCHING, UNDERSTUDY
from engine.fairness import LINKS
from engine.match import causes
from engine.match.events import MATCH_EVENTS
from engine.match.state import Match
from engine.values import Dealt, Event, View
from host.domain.commands import BotMove, Command, Order
from host.domain.due import due
from host.domain.lobby_rules import check_may_watch
from host.domain.now import Attendance, Lookups, Now
from host.domain.speed import bot_pause
from host.domain.table import after, handle
from host.domain.table_events import TABLE_EVENTS
from host.domain.table_state import Table
from host.limits import Waits
from host.log.event_log import EventLog
from host.log.reading import Stored
from host.log.recording import record
from host.runtime.background import Background
from host.runtime.bots.outside import OutsideSeats
from host.runtime.bots.pool import BotPool
from host.runtime.runner import Runner
from host.runtime.tables.broadcast import Broadcast
from host.surroundings import Surroundings

_MORE_THAN_A_MOVE = frozenset((*TABLE_EVENTS, *MATCH_EVENTS, Dealt))


@dataclass(eq=False)
class TableRunner(Runner):
    stored: Stored
    broadcast: Broadcast
    outside: OutsideSeats
    log: EventLog
    bots: BotPool
    background: Background
    lookups: Lookups
    surroundings: Surroundings
    waits: Waits
    on_change: Callable[["TableRunner", Table], None]
    """Gets the table as it was, after any commit but a move's, before it is shown."""
    quiet_for: float = 0
    """How many seconds have already passed without progress."""

    def __post_init__(self) -> None:
        super().__init__()
        self.table = self.stored.table
        self.attendance = Attendance()
        self._since = self._loop.time() - self.quiet_for
        """When the table last made progress, or what it is waiting for changed."""
        self._waiting_on = self._what_holds_it_up()
        self._eventful = False
        self._refreshed: asyncio.Future[None] = self._loop.create_future()
        """Done at the next change that is more than a move, such as one of speed."""
        self._entropy = self.surroundings.random(8)
        """For the next match's tag."""
        self._thinking: set[int] = set()
        self._warming: dict[str, asyncio.Task[object]] = {}

    # Commands

    def check(self, by: str | None, command: Command) -> None:
        """Raises Refused if `submit` would just now."""
        handle(self.table, command, self._now(by))

    def check_onlooker(self, player: str | None) -> None:
        """Raises Refused unless a device that plays no seat may watch. It may be this player's."""
        check_may_watch(self.table, self._now(None), self.lookups.viewer(player))

    def _now(self, by: str | None, by_owner: bool = False) -> Now:
        today = self.surroundings.today()
        return Now(by, today, self._entropy, self.lookups, by_owner, self.attendance)

    async def _run(self, by: str | None, command: Command, by_owner: bool) -> bool:
        before = self.table
        events = handle(before, command, self._now(by, by_owner))
        if not events:
            return False
        self.stored = await self._commit(events, command)
        table = self.table = self.stored.table
        if table.match and (not before.match or table.match.progress != before.match.progress):
            self._since = self._loop.time()
            self._eventful = len(events) > 1 or isinstance(events[0], Dealt)
        if table.match and not before.idle and _MORE_THAN_A_MOVE.isdisjoint(map(type, events)):
            self.broadcast.show_move(table.id, table.match)
            self._look_ahead()
        else:
            self._entropy = self.surroundings.random(8)
            self.on_change(self, before)
            self.refresh()
        return True

    async def _commit(self, events: list[Event], command: Command) -> Stored:
        cause, stored = _cause_of(command), self.stored
        if not stored.table.config.stored:
            table = after(stored.table, events, cause)
            if not table.config.stored:
                return replace(stored, table=table)
        return await self.log.write(lambda: record(self.log, stored, events, cause))

    def refresh(self, returned: str | None = None) -> None:
        """Show everyone the table as it now is, and let it do whatever it now should.

        `returned` is a player who has just come back to it.
        """
        back = self.attendance.returned | {returned} if returned else self.attendance.returned
        under_way = self.table.running and self.table.status == "open"
        self.outside.follow(self.table.running_match().opened.tag if under_way else None)
        attendance = self.broadcast.take_attendance(self.table, back)
        self.attendance = replace(attendance, bot_faults=self.outside.faults)
        # Nobody is kept waiting in an empty room, so the clock starts afresh when somebody comes.
        if self._waiting_on != (waiting_on := self._what_holds_it_up()):
            self._since, self._waiting_on = self._loop.time(), waiting_on
        if self.table.open_question:
            left = self._since + self.waits.question - self._loop.time()
            self.attendance = replace(self.attendance, seconds_to_answer=max(left, 0))
        self.broadcast.show_all(self.table, self.attendance)
        self._refreshed.set_result(None)
        self._refreshed = self._loop.create_future()
        self._warm_up_bots()
        self._look_ahead()

    def _what_holds_it_up(self) -> tuple[object, ...]:
        table, attendance = self.table, self.attendance
        asked = table.open_question and table.open_question.number
        return (table.is_attended(attendance), not attendance.screens, self._is_stuck(), asked)

    def _is_stuck(self) -> bool:
        return self.log.trouble is not None and self.table.config.stored

    # What it does by itself

    def _next_due(self) -> tuple[float, Order] | None:
        found = None if self._is_stuck() else due(self.table, self.attendance, self.waits)
        return (self._since + found.after, found.order) if found else None

    def _look_ahead(self) -> None:
        """Set the bots thinking, and see that the timer fires no later than what is due."""
        for seat in self.table.bot_turns(self.attendance):
            if seat not in self._thinking and not self._is_stuck():
                self._thinking.add(seat)
                self.background.spawn(self._move_bot(self.table.running_match(), seat))
        if self.table.status != "open":
            self._stop_timer()
        elif found := self._next_due():
            self._wake_by(found[0])

    async def _move_bot(self, match: Match, seat: int) -> None:
        held, state, tag = match.seats[seat], match.state, match.opened.tag
        # The pause runs alongside the thinking, so its length says nothing of the hand.
        since, eventful = self._since, self._eventful
        # The chain's last link stays secret until the last round that a match can have is over.
        seed = match.dice(seat, self.lookups.link(match.chain_tag, LINKS))
        try:
            # Others are measured against these bots, so no understudy moves while they get ready.
            if self.table.is_private and (warming := self._warming.get(match.opened.game)):
                await asyncio.wait([warming])
            view = match.game.view(state, seat)
            move, level = await self._choose(tag, held.occupant.level, view, seed)
            await self._pause(held.occupant.level, since, eventful)
            cause = match.cause_of_bot(seat, level)
            await self.submit(None, BotMove(seat, tag, match.asked[seat], move, cause))
        finally:
            self._thinking.remove(seat)
        self._look_ahead()

    async def _pause(self, level: str, since: float, eventful: bool) -> None:
        """Its length is worked out afresh whenever the table changes."""
        while True:
            ends = since + bot_pause(self.table, level, self.waits.pace, eventful)
            left = ends - self._loop.time()
            if left <= 0 or not (await asyncio.wait([self._refreshed], timeout=left))[0]:
                return

    async def _choose(self, tag: str, level: str, view: View, seed: int) -> tuple[str, str]:
        """The move, and the level that really chose it."""
        if level not in LEVELS:
            move = await self.outside.choose(tag, level, view)
            if self.outside.faults != self.attendance.bot_faults:
                self.refresh()
            if move:
                return move, level
            level = UNDERSTUDY
        advice = await self.bots.choose(view, level, seed)
        return advice.move, advice.level or level

    def _warm_up_bots(self) -> None:
        game, levels = self.table.config.game, self.table.seating.levels
        if game not in self._warming and any(level in SEARCHING for level in levels):
            self._warming[game] = self.background.spawn(self.bots.warm_up(game))


def _cause_of(command: Command) -> str:
    if isinstance(command, MakeMove):
        return command.token
    if isinstance(command, ClaimRest):
        return causes.CLAIM
    return command.cause if isinstance(command, BotMove) else ""
