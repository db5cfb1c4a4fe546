"""A table that is given commands directly, with no host, clock or log. A player's id is a name."""

from datetime import date

import pytest

from client.protocol import requests as ask
from client.protocol.replies import Refused
from engine.fairness import chain_link
from host.domain import commands
from host.domain.config import config_from
from host.domain.due import due
from host.domain.now import Attendance, Lookups, Now
from host.domain.sources import Attempts, Viewer
from host.domain.table import after, handle
from host.domain.table_state import Table
from host.limits import Limits, Waits


class Scene:
    def __init__(self, *people, game="spades", mode="house", start=True, **options):
        self.today = date(2026, 1, 1)
        self.waits = Waits()
        self.attempts = {}
        """By player and date."""
        self.away, self.gone = set(), set()
        """Those whose page is hidden, and those who have no connection."""
        self.merged = {}
        setup = ask.Setup(game, mode, {"rounds": 1} | options)
        self.table = Table(1, config_from(setup, self.today))
        self.do(people[0], commands.OpenTable())
        for player in people[1:]:
            self.do(player, ask.Sit(1))
        if start:
            self.start()

    @property
    def attendance(self):
        connected = frozenset(self.table.company) - self.gone
        return Attendance(len(connected), connected, connected - self.away)

    @property
    def match(self):
        return self.table.match

    @property
    def due(self):
        """As (seconds, the order's class), or None."""
        found = due(self.table, self.attendance, self.waits)
        return found and (found.after, type(found.order))

    def _viewer(self, player):
        return Viewer(self.today, lambda daily: self.attempts.get((player, daily.day), Attempts()))

    def _person(self, player):
        return self.merged.get(player, player)

    def do(self, by, command, by_owner=False):
        host = Lookups(
            Limits(), str, self._person, self._viewer, lambda _, n: chain_link("00" * 32, n)
        )
        events = handle(
            self.table, command, Now(by, self.today, bytes(8), host, by_owner, self.attendance)
        )
        self.table = after(self.table, events, getattr(command, "token", ""))
        return events

    def refusal(self, by, command, by_owner=False):
        with pytest.raises(Refused) as caught:
            self.do(by, command, by_owner)
        return caught.value.code

    def start(self):
        """Up to the first deal, with nobody adding to the shuffle."""
        if self.table.config.mode == "daily" and not self.table.config.day and not self.match:
            for player in self.table.seating.people:
                self.do(player, ask.Agree(self.today))
        self.do(self.table.leader(self.attendance.present), ask.Start())
        while self.match.shuffling:
            self.do(None, commands.FinishShuffleStep())
        self.do(None, commands.Deal())

    def move(self):
        """Whoever is on turn makes a legal move."""
        match = self.match
        seat = match.game.turn(match.state)[0]
        legal, tag = match.game.view(match.state, seat).legal, match.opened.tag
        move = "bid 3" if "bid 3" in legal else legal[-1]
        if match.seats[seat].is_bot:
            self.do(None, commands.BotMove(seat, tag, match.asked[seat], move))
        else:
            self.do(
                self.table.players[seat],
                ask.MakeMove(f"t{match.version}", tag, match.version, move),
            )

    def finish_round(self):
        while self.match.state.in_round:
            self.move()

    def finish_match(self):
        self.finish_round()
        while self.table.running:
            self.do(None, commands.Deal())
            self.finish_round()
