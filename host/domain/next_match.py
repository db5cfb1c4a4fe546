"""Who has a seat once a match is over: those who are there, and the watchers who asked for one."""

from msgspec import Struct

from engine.values import Event
from host.domain.config import TableConfig
from host.domain.now import Attendance
from host.domain.seating import Seating
from host.domain.table_events import Configured, Seated, Unseated
from host.domain.table_state import Table


class NextMatch(Struct, frozen=True):
    config: TableConfig
    seating: Seating
    absent: tuple[str, ...] = ()
    """Those who lose their seats by not being there."""

    def events(self, table: Table) -> list[Event]:
        """What brings the table to this."""
        events: list[Event] = [Configured(self.config)] if self.config != table.config else []
        events += [Seated(self.seating)] if self.seating != table.seating else []
        return [*events, *(Unseated(player, "absent") for player in self.absent)]


def next_match(table: Table, attendance: Attendance) -> NextMatch:
    if table.match is None:
        return NextMatch(table.config, table.seating)
    # A glance at another app costs nobody their seat, unless a bot was already playing for them.
    playing = {seat.occupant.player for seat in table.match.seats if not seat.stood_in}
    there = (attendance.present | (attendance.connected & playing)) & set(table.company)
    seating = Seating(tuple(p if p in there else None for p in table.players), table.seating.levels)
    joining = [p for p in table.waiting if p in attendance.connected and p not in seating.players]
    config = table.config.grown_to(len(seating.people) + len(joining))
    seating = seating.resized(config.seats, config.level)
    for player in joining[: seating.players.count(None)]:
        seating = seating.with_player(player)
    absent = tuple(p for p in table.company if p in table.players and p not in there)
    return NextMatch(config, seating, absent)
