"""Passing a reaction to the others at a table.

It never reaches the table's runner, so it is not stored, waits for no commit and moves no timer.
"""

from itertools import count

from client.protocol.company import Reaction, SentReaction
from client.protocol.refusals import Refusal
from host.domain.table_state import Table
from host.runtime.allowance import Allowance
from host.runtime.connection import Connection
from host.runtime.presence import Presence


class Reactions:
    def __init__(self, presence: Presence, allowance: Allowance) -> None:
        self._presence = presence
        self._allowance = allowance
        self._numbers = count(1)

    def send(self, table: Table, by: Connection, reaction: Reaction) -> None:
        if table.match is None:
            raise Refusal.NO_MATCH_RUNNING()
        if (seat := table.seat_of(by.seat_holder)) is None:
            raise Refusal.NOT_SEATED()
        if not self._allowance.take(by.player()):
            raise Refusal.TOO_MANY_REACTIONS()
        sent = SentReaction(next(self._numbers), seat, reaction)
        for connection in self._presence.at(table.id):
            connection.show(reaction=sent)
