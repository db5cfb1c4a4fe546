"""One table: who is at it, its match, and the path from a decision to everyone's screen.

The match changes only in `commit`, with `lock` held, and only after the log has the events. So
`match` is always what a replay of the log would give, and no screen is ever ahead of the disk.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from client.protocol.replies import Refused
from client.protocol.screen import Stage, Tally
from engine.values import Event, IllegalMove, View
from host.history.matches import evening_tally
from host.log.events import Abandoned, RoundClosed
from host.log.match import Match, is_of_the_game
from host.log.recording import record
from host.services import Services
from host.tables.dealer import Dealer
from host.tables.plays import play_for, show_move
from host.tables.seating import Plan, Seating
from host.tables.table_view import table_views
from host.visitor import Visitor


class Table:
    def __init__(
        self, services: Services, number: int, plan: Plan, on_change: Callable[["Table"], None]
    ) -> None:
        self.services = services
        self.id = number
        self.seating = Seating(plan)
        self.opener: str | None = None
        self.wait_for: int | None = None
        """The table starts by itself once this many people are seated."""
        self.match: Match | None = None
        self.log = services.log
        self.lock = asyncio.Lock()
        self.visitors: dict[Visitor, None] = {}
        self.seat_requests: dict[str, int] = {}
        self.tally: tuple[Tally, ...] = ()
        self.dealer = Dealer(self)
        self._on_change = on_change
        self._public: Any = None
        """The game's public view, as the visitors were last shown it."""

    @property
    def stage(self) -> Stage:
        if self.match is None:
            return "lobby"
        if self.match.status != "running":
            return "over"
        return "shuffling" if self.match.shuffling else "playing"

    @property
    def running(self) -> bool:
        return self.match is not None and self.match.status == "running"

    @property
    def stored(self) -> bool:
        return self.seating.plan.stored

    @property
    def players(self) -> list[str | None]:
        if self.match:
            return [seat.occupant.player for seat in self.match.seats]
        return self.seating.players

    def seat_of(self, player: str | None) -> int | None:
        if self.match:
            return self.match.seat_of(player)
        return self.players.index(player) if player and player in self.players else None

    def is_connected(self, player: str | None) -> bool:
        return self.services.people.online.get(player or "") in self.visitors

    def is_present(self, player: str | None) -> bool:
        visitor = self.services.people.online.get(player or "")
        return visitor is not None and visitor.here and visitor.table is self

    @property
    def leader(self) -> str | None:
        people = sorted(filter(None, self.players), key=lambda player: player != self.opener)
        return next(filter(self.is_present, people), people[0] if people else None)

    def running_match(self) -> Match:
        if self.match is None or self.match.status != "running":
            raise Refused("no_match", "No match is being played at this table.")
        return self.match

    def link(self, round_number: int) -> str | None:
        opened = self.running_match().opened
        return None if opened.day else self.services.keys.link(opened.tag, round_number)

    async def move(self, seat: int, text: str, token: str = "") -> None:
        match = self.running_match()
        if match.paused_by:
            raise Refused("paused", "The table is paused.")
        try:
            events = match.game.decide(match.state, seat, text)
        except IllegalMove as refusal:
            raise Refused(refusal.code, refusal.said_of("You")) from None
        if len(events) > 1 and not match.game.after(match.state, events).in_round:
            events.append(RoundClosed(match.state.round, self.link(match.state.round)))
        await self.commit(events, token)

    async def abandon(self, player: str | None) -> None:
        state = self.running_match().state
        await self.commit([Abandoned(player, self.link(state.round) if state.in_round else None)])

    async def commit(self, events: Sequence[Event], cause: str = "") -> None:
        match, log = self.running_match(), self.log
        self.match = await log.write(lambda: record(log, match, events, cause))
        if self.dealer.noticed(events) or not all(map(is_of_the_game, events)):
            if not self.running:
                self.count_evening()
            self.changed()
        else:
            before, self._public = self._public, match.game.public_view(self.match.state)
            show_move(self.visitors, self.match, before, self._public)
            self.dealer.look_ahead()

    def count_evening(self) -> None:
        self.tally = evening_tally(self.services.db, self.id)

    def changed(self) -> None:
        """Show everyone the table as it now is, and let it do whatever it now should."""
        self.seat_requests = {
            player: seat
            for player, seat in self.seat_requests.items()
            if self.running and self.is_connected(player) and self.players[seat] is None
        }
        match = self.match
        self._public = match and match.game.public_view(match.state)
        for visitor, view in table_views(self):
            visitor.show(table=view, play=match and play_for(visitor, match, self._public))
        self.dealer.look_ahead()
        self._on_change(self)

    def view(self, seat: int | None) -> View:
        assert self.match is not None
        view: View = self.match.game.view(self.match.state, seat)
        return view

    def forget_match(self) -> None:
        self.dealer.stop()
        if self.log is not self.services.log:
            self.log.close()
            self.log.db.close()
        self.match, self.log = None, self.services.log
