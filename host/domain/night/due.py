"""What a night should do by itself next, and how many seconds from now."""

from collections.abc import Iterator

from host.domain.commands import AutoStart, EndMatch, Excuse, FinishShuffleStep, SeeOff
from host.domain.due import Due
from host.domain.night import commands
from host.domain.night.state import Night, Room, Sitting
from host.domain.table_state import Table
from host.limits import Waits

_PAUSED_PATIENCE = 5
"""A table that is paused waits this many times as long for someone."""


def due(night: Night, room: Room, waits: Waits) -> Due | None:
    """The soonest or, of those that are due now, the first."""
    if night.finished:
        return None
    return min(_all_due(night, room, waits), key=lambda one: max(0, one.after), default=None)


def _all_due(night: Night, room: Room, waits: Waits) -> Iterator[Due]:
    yield from (Due(0, SeeOff(player)) for player in room.former)
    if night.current is None:
        yield from _before_a_sitting(night, room, waits)
    elif night.stage == "shuffling":
        is_waiting = night.current.shuffle.awaits_someone(
            lambda player: player in room.connected or room.missing.get(player, 0) < waits.absent
        )
        wait = waits.shuffle if is_waiting else 0
        yield Due(wait - room.step_seconds, FinishShuffleStep())
    else:
        yield from _during_a_sitting(night, night.current, room, waits)
    # One that the host opened may wait all day for its first guests.
    awaits_guests = night.wait_for is not None and not night.gathered
    if not (room.connected or night.ending or awaits_guests):
        yield Due(waits.evening - room.empty_seconds, commands.End())


def _before_a_sitting(night: Night, room: Room, waits: Waits) -> Iterator[Due]:
    if night.stage == "drawing" and night.attending:
        yield Due(0, commands.MakeDraw())
    elif night.wait_for is None:
        return
    elif night.stage == "gathering" and len(night.people) >= night.wait_for:
        yield Due(0, commands.EndGathering())
    elif night.stage == "drawn" and room.connected:
        interval = waits.interval if waits.pace and night.past else 0
        yield Due(interval - room.step_seconds, AutoStart())


def _during_a_sitting(night: Night, sitting: Sitting, room: Room, waits: Waits) -> Iterator[Due]:
    playing = [number for number in sitting.begun.tables if number not in sitting.ended]
    if not playing:
        yield Due(0, commands.ScoreSitting())
    # Every table is opened before anything else is seen to, so that nobody waits for theirs.
    yield from (Due(0, commands.OpenTable(n)) for n in playing if n not in room.tables)
    for number in filter(room.tables.__contains__, playing):
        table = room.tables[number]
        if table is None or not table.running or number not in sitting.matches:
            yield Due(0, commands.NoteTable(number, table))
        elif _should_end(night, sitting, table):
            yield Due(0, commands.TellTable(number, EndMatch()))
        else:
            yield from _stand_ins(night, table, room, waits)


def _should_end(night: Night, sitting: Sitting, table: Table) -> bool:
    """Par plays on until it has every round that the other tables finished, and no further."""
    if table.id != sitting.par:
        return night.ending
    if not all(number in sitting.ended for number in sitting.tables):
        return False
    needed = max(len(sitting.ended[number].played.rounds) for number in sitting.tables)
    return table.running_match().rounds_over >= needed


def _stand_ins(night: Night, table: Table, room: Room, waits: Waits) -> Iterator[Due]:
    match = table.running_match()
    patience = waits.absent * (_PAUSED_PATIENCE if match.paused_by else 1)
    for seat in match.seats:
        if (player := seat.occupant.player) is None:
            continue
        is_awaited = not seat.stood_in or match.paused_by == player
        if player not in night.people and (is_awaited or player in table.company):
            yield Due(0, commands.TellTable(table.id, Excuse(player, gone=True)))
        elif is_awaited and player in room.missing:
            yield Due(patience - room.missing[player], commands.TellTable(table.id, Excuse(player)))
