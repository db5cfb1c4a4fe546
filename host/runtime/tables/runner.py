"""The one owner of a table: its lock, its commit, its broadcast, its timer and its bots.

The table changes only in `_run`, with the lock held, and only after the log has the events. So it
is always what a replay of the log would give, and no screen is ever ahead of the disk.
"""

import asyncio
from collections.abc import Callable
from math import inf

from msgspec.structs import replace

from client.protocol.requests import MakeMove
from engine.bots.roster import LEVELS, SEARCHING, UNDERSTUDY
from engine.match.events import MATCH_EVENTS
from engine.match.state import Match
from engine.values import Dealt, Event, View
from host.domain.commands import BotMove, Command
from host.domain.due import Due, due
from host.domain.lobby_rules import check_may_watch
from host.domain.table import after, handle
from host.domain.table_events import TABLE_EVENTS
from host.domain.table_state import Attendance, Lookups, Now, Table
from host.limits import Waits
from host.log.event_log import EventLog
from host.log.reading import Stored
from host.log.recording import record
from host.runtime.background import Background
from host.runtime.bots.outside import OutsideSeats
from host.runtime.bots.pool import BotPool
from host.runtime.tables.broadcast import Broadcast
from host.surroundings import Surroundings

_MORE_THAN_A_MOVE = frozenset((*TABLE_EVENTS, *MATCH_EVENTS, Dealt))
_CLOCK_TICK = 0.02


class TableRunner:
    def __init__(
        self,
        stored: Stored,
        *,
        log: EventLog,
        broadcast: Broadcast,
        bots: BotPool,
        outside: OutsideSeats,
        background: Background,
        lookups: Lookups,
        surroundings: Surroundings,
        waits: Waits,
        on_change: Callable[["TableRunner", Table], None],
        quiet_for: float = 0,
    ) -> None:
        """`on_change` gets the table as it was, after any commit but a move's, before it is shown.

        `quiet_for` is how many seconds have already passed without progress.
        """
        self.table = stored.table
        self.attendance = Attendance()
        self._stored = stored
        self._log = log
        self._broadcast = broadcast
        self._bots = bots
        self._outside = outside
        self._background = background
        self._lookups = lookups
        self._surroundings = surroundings
        self._waits = waits
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._loop = asyncio.get_running_loop()
        self._since = self._loop.time() - quiet_for
        """When the table last made progress, or what it is waiting for changed."""
        self._waiting_on = self._what_holds_it_up()
        self._eventful = False
        self._entropy = surroundings.random(8)
        """For the next match's tag."""
        self._timer: asyncio.TimerHandle | None = None
        self._wakes_at = inf
        self._thinking: set[int] = set()
        self._warming: dict[str, asyncio.Task[object]] = {}

    # Commands

    async def submit(self, by: str | None, command: Command) -> bool:
        """Whether it changed anything. Raises Refused."""
        async with self._lock:
            return await self._run(by, command)

    def check(self, by: str | None, command: Command) -> None:
        """Raises Refused if `submit` would just now."""
        handle(self.table, command, self._now(by))

    def check_onlooker(self, player: str | None) -> None:
        """Raises Refused unless a device that plays no seat may watch. It may be this player's."""
        check_may_watch(self.table, self._now(None), self._lookups.viewer(player))

    def _now(self, by: str | None) -> Now:
        return Now(by, self._surroundings.today(), self._entropy, self.attendance, self._lookups)

    async def _run(self, by: str | None, command: Command) -> bool:
        before = self.table
        events = handle(before, command, self._now(by))
        if not events:
            return False
        self._stored = await self._commit(events, command)
        table = self.table = self._stored.table
        if table.match and (not before.match or table.match.progress != before.match.progress):
            self._since = self._loop.time()
            self._eventful = len(events) > 1 or isinstance(events[0], Dealt)
        if table.match and not before.idle and _MORE_THAN_A_MOVE.isdisjoint(map(type, events)):
            self._broadcast.show_move(table.id, table.match)
            self._look_ahead()
        else:
            self._entropy = self._surroundings.random(8)
            self._on_change(self, before)
            self.refresh()
        return True

    async def _commit(self, events: list[Event], command: Command) -> Stored:
        token, stored = command.token if isinstance(command, MakeMove) else "", self._stored
        if not stored.table.config.stored:
            table = after(stored.table, events, token)
            if not table.config.stored:
                return replace(stored, table=table)
        return await self._log.write(lambda: record(self._log, stored, events, token))

    def refresh(self, returned: str | None = None) -> None:
        """Show everyone the table as it now is, and let it do whatever it now should.

        `returned` is a player who has just come back to it.
        """
        back = self.attendance.returned | {returned} if returned else self.attendance.returned
        under_way = self.table.running and self.table.status == "open"
        self._outside.follow(self.table.running_match().opened.tag if under_way else None)
        attendance = self._broadcast.take_attendance(self.table, back)
        self.attendance = replace(attendance, bot_faults=self._outside.faults)
        self._broadcast.show_all(self.table, self.attendance)
        # Nobody is kept waiting in an empty room, so the clock starts afresh when somebody comes.
        if self._waiting_on != (waiting_on := self._what_holds_it_up()):
            self._since, self._waiting_on = self._loop.time(), waiting_on
        self._warm_up_bots()
        self._look_ahead()

    def _what_holds_it_up(self) -> tuple[bool, ...]:
        attendance = self.attendance
        return (self.table.is_attended(attendance), not attendance.screens, self._is_stuck())

    def _is_stuck(self) -> bool:
        return self._log.trouble is not None and self.table.config.stored

    # What it does by itself

    def _due(self) -> Due | None:
        return None if self._is_stuck() else due(self.table, self.attendance, self._waits)

    def _look_ahead(self) -> None:
        """Set the bots thinking, and see that the timer fires no later than what is due."""
        for seat in self.table.bot_turns(self.attendance):
            if seat not in self._thinking and not self._is_stuck():
                self._thinking.add(seat)
                self._background.spawn(self._move_bot(self.table.running_match(), seat))
        if self.table.status != "open":
            self._wake_at(inf)
        elif (next_due := self._due()) and self._since + next_due.after < self._wakes_at:
            self._wake_at(self._since + next_due.after)

    def _wake_at(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._wakes_at = when
        self._timer = None if when == inf else self._loop.call_at(when, self._wake)

    def _wake(self) -> None:
        self._wake_at(inf)
        self._background.spawn(self._do_what_is_due())

    async def _do_what_is_due(self) -> None:
        """It decides afresh, so nothing acts early or on a position that has passed."""
        async with self._lock:
            next_due = self._due()
            if next_due and self._since + next_due.after <= self._loop.time() + _CLOCK_TICK:
                await self._run(None, next_due.order)
            else:
                self._look_ahead()

    async def _move_bot(self, match: Match, seat: int) -> None:
        held, state, tag = match.seats[seat], match.state, match.opened.tag
        # The pause runs alongside the thinking, so its length says nothing of the hand.
        pace = 0 if self.table.is_private else self._waits.pace
        moves_at = self._since + pace * (2 if self._eventful else 1)
        seed = match.daily_dice(seat)
        if seed is None:
            seed = int.from_bytes(self._surroundings.random(8), "big")
        try:
            # Others are measured against these bots, so no understudy moves while they get ready.
            if self.table.is_private and (warming := self._warming.get(match.opened.game)):
                await asyncio.wait([warming])
            move = await self._choose(tag, held.occupant.level, match.game.view(state, seat), seed)
            await asyncio.sleep(moves_at - self._loop.time())
            await self.submit(None, BotMove(seat, tag, match.asked[seat], move))
        finally:
            self._thinking.remove(seat)
        self._look_ahead()

    async def _choose(self, tag: str, level: str, view: View, seed: int) -> str:
        if level not in LEVELS:
            move = await self._outside.choose(tag, level, view)
            if self._outside.faults != self.attendance.bot_faults:
                self.refresh()
            if move:
                return move
            level = UNDERSTUDY
        return (await self._bots.choose(view, level, seed)).move

    def _warm_up_bots(self) -> None:
        game, levels = self.table.config.game, self.table.seating.levels
        if game not in self._warming and any(level in SEARCHING for level in levels):
            self._warming[game] = self._background.spawn(self._bots.warm_up(game))
