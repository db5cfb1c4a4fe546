"""What a table does by itself: it shuffles, deals, moves its bots and notices who is idle.

`look_ahead` runs after every change, and sees that one timer fires no later than the next duty.
Whatever fires decides afresh, under the table's lock, so nothing acts early or on a position that
has passed.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from math import inf
from typing import TYPE_CHECKING

from engine.bots.roster import seed_from
from engine.fairness import LINKS
from engine.values import Dealt, Event
from host.log.events import (
    HintTaken,
    ShuffleCommitted,
    ShuffleRevealed,
    StandInChanged,
)
from host.log.match import Match, is_of_the_game

if TYPE_CHECKING:
    from host.tables.table import Table

Duty = tuple[float, Callable[[Match], Awaitable[None]]]
"""How long after the last progress to act, and what to do."""


class Dealer:
    def __init__(self, table: "Table") -> None:
        self.offered: dict[int, str] = {}
        """By seat, the commitments or values that have come in for the shuffle's present step."""
        self.ready: set[int] = set()
        self.idle = False
        self._table = table
        self._services = table.services
        self._loop = asyncio.get_running_loop()
        self._since = self._loop.time()
        self._eventful = False
        self._attended = False
        self._timer: asyncio.TimerHandle | None = None
        self._wakes_at = inf
        self._thinking: dict[int, asyncio.Task[object]] = {}

    def noticed(self, events: Sequence[Event]) -> bool:
        """Restart the clock after progress. True if that changed what the table shows."""
        if isinstance(events[0], HintTaken):
            return False
        shown = self.idle
        self._since, self.idle = self._loop.time(), False
        self._eventful = len(events) > 1 or isinstance(events[0], Dealt)
        if is_of_the_game(events[-1]) and self.ready:
            self.ready, shown = set(), True
        if isinstance(events[0], (ShuffleCommitted, ShuffleRevealed)):
            self.offered = {}
        return shown

    def stop(self) -> None:
        self.offered, self.ready, self.idle, self._attended = {}, set(), False, False
        self._wake_at(inf)
        for task in self._thinking.values():
            task.cancel()
        self._thinking = {}

    def look_ahead(self) -> None:
        match = self._live_match()
        if match is None:
            return
        for seat in match.game.turn(match.state):
            if seat not in self._thinking and self._bot_plays(match, seat):
                self._thinking[seat] = self._services.spawn(self._move_bot(match, seat))
        duty = self._next_duty(match)
        if duty and self._since + duty[0] < self._wakes_at:
            self._wake_at(self._since + duty[0])

    def _wake_at(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._wakes_at = when
        self._timer = None if when == inf else self._loop.call_at(when, self._wake)

    def _live_match(self) -> Match | None:
        table = self._table
        match = table.match
        if match is None or not table.running or match.paused_by or table.log.trouble:
            self._attended = False
            return None
        # Nobody is kept waiting in an empty room, so the clock starts when somebody comes.
        attended = any(map(table.is_present, match.sat)) or not any(table.players)
        if attended and not self._attended:
            self._since = self._loop.time()
        self._attended = attended
        return match

    def _bot_plays(self, match: Match, seat: int) -> bool:
        held = match.seats[seat]
        return held.occupant.player is None or (held.stood_in and self._attended)

    def _next_duty(self, match: Match) -> Duty | None:
        waits = self._services.waits
        if not self._attended:
            return None
        if match.shuffling:
            missing = self._shufflers(match) - self.offered.keys()
            return (waits.shuffle if missing else 0, self._shuffle)
        if not match.state.in_round:
            if not match.state.round or not waits.pace:
                return (0, self._deal)
            readers = {
                s for s in self._people(match) if self._table.is_present(self._table.players[s])
            }
            if not readers:
                return (waits.pace * 5, self._deal)
            return (waits.score if readers - self.ready else 0, self._deal)
        if match.stand_in_after is not None and (self.idle or match.stand_in_after <= waits.idle):
            return (match.stand_in_after, self._stand_in) if self.awaited(match) else None
        return None if self.idle else (waits.idle, self._mark_idle)

    def _people(self, match: Match) -> list[int]:
        return [index for index, seat in enumerate(match.seats) if not seat.is_bot]

    def awaited(self, match: Match) -> list[int]:
        """The people who owe a move."""
        return [seat for seat in match.game.turn(match.state) if not match.seats[seat].is_bot]

    def _shufflers(self, match: Match) -> set[int]:
        if match.commitments is not None:
            return {seat for seat, commitment in enumerate(match.commitments) if commitment}
        return {
            s for s, player in enumerate(self._table.players) if self._table.is_connected(player)
        }

    def _wake(self) -> None:
        self._wake_at(inf)
        self._services.spawn(self._do_duty())

    async def _do_duty(self) -> None:
        async with self._table.lock:
            match = self._live_match()
            duty = match and self._next_duty(match)
            # A timer may fire up to a clock tick early.
            if match and duty and self._since + duty[0] <= self._loop.time() + 0.02:
                await duty[1](match)
            else:
                self.look_ahead()

    async def _shuffle(self, match: Match) -> None:
        offered = tuple(self.offered.get(seat) for seat in range(len(match.seats)))
        step = ShuffleCommitted if match.commitments is None else ShuffleRevealed
        await self._table.commit([step(offered)])

    async def _deal(self, match: Match) -> None:
        number = match.state.round + 1
        if number > LINKS:
            await self._table.abandon(None)
        else:
            hands = match.hands_for(number, self._table.link(number))
            await self._table.commit(match.game.deal(match.state, hands))

    async def _mark_idle(self, match: Match) -> None:
        self.idle = True
        self._table.changed()

    async def _stand_in(self, match: Match) -> None:
        await self._table.commit([StandInChanged(seat, True) for seat in self.awaited(match)])

    async def _move_bot(self, asked: Match, seat: int) -> None:
        table, held = self._table, asked.seats[seat]
        # The pause runs alongside the thinking, so its length says nothing of the hand.
        due = self._since + self._services.waits.pace * (2 if self._eventful else 1)
        if asked.opened.day:
            seed = seed_from(asked.opened.day, asked.state.round, seat, held.moves)
        else:
            seed = int.from_bytes(self._services.around.random(8), "big")
        try:
            view = asked.game.view(asked.state, seat)
            advice = await self._services.thinkers.choose(view, held.occupant.level, seed)
            await asyncio.sleep(due - self._loop.time())
            async with table.lock:
                match = self._live_match()
                still_asked = match and match.asked.get(seat) == asked.asked[seat]
                if match and still_asked and self._bot_plays(match, seat):
                    await table.move(seat, advice.move)
        finally:
            if self._thinking.get(seat) is asyncio.current_task():
                del self._thinking[seat]
        self.look_ahead()
