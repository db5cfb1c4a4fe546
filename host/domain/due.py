"""What a table should do by itself next, and how long after it last made progress."""

from msgspec import Struct

from engine.match.state import Match
from host.domain import commands
from host.domain.now import Attendance
from host.domain.table_state import Table
from host.limits import Waits


class Due(Struct, frozen=True):
    after: float
    """In seconds."""
    order: commands.Order


def due(table: Table, attendance: Attendance, waits: Waits) -> Due | None:
    """Bots' moves are apart from this: see `Table.bot_turns`."""
    if table.status != "open":
        return None
    if attendance.former:
        return Due(0, commands.SeeOff(attendance.former[0]))
    if table.wait_for is not None:
        full = len(table.seating.people) >= table.wait_for
        return Due(0, commands.AutoStart()) if full else None
    match = table.match
    if match and match.status == "running" and table.is_attended(attendance):
        return _due_in_match(table, match, attendance, waits)
    if attendance.screens:
        return None
    awaited = table.company or (table.running and table.config.stored)
    return Due(waits.empty_table if awaited else 0, commands.PutAway())


def _due_in_match(table: Table, match: Match, attendance: Attendance, waits: Waits) -> Due | None:
    if attendance.returned:
        return Due(0, commands.SeatReturned())
    for player, seat in table.seat_requests.items():
        if not table.may_be_asked_for(seat, attendance):
            return Due(0, commands.DropSeatRequest(player))
    if question := table.open_question:
        is_awaited = question.asker in table.players and table.yet_to_answer(question)
        return Due(waits.question if is_awaited else 0, commands.CloseQuestion())
    if match.paused_by:
        return None
    if match.shuffling:
        # A fixed table may have opened just before a restart, so it waits for the others too.
        expected = table.company if table.config.fixed else attendance.connected
        waiting = table.shuffle_of(match).awaits_someone(expected.__contains__)
        return Due(waits.shuffle if waiting else 0, commands.FinishShuffleStep())
    if not match.state.in_round:
        wait = _time_to_read_the_score(table, match, attendance, waits)
        return None if wait is None else Due(wait, commands.Deal())
    delay = match.stand_in_after
    if delay is not None and (table.idle or delay <= waits.idle):
        return Due(delay, commands.StandInForIdle()) if match.awaited else None
    return None if table.idle else Due(waits.idle, commands.MarkIdle())


def _time_to_read_the_score(
    table: Table, match: Match, attendance: Attendance, waits: Waits
) -> float | None:
    """Someone who is alone with bots keeps nobody waiting, so they have no limit."""
    if not match.state.round or not waits.pace or table.is_private:
        return 0
    readers = [
        index
        for index, seat in enumerate(match.seats)
        if not seat.stood_in and seat.occupant.player in attendance.present
    ]
    if not readers:
        return waits.pace * 5
    if all(map(table.is_ready, readers)):
        # The others may be about to reconnect, as everyone does after a restart.
        return waits.reconnect if len(readers) < sum(not s.is_bot for s in match.seats) else 0
    if table.config.fixed:
        return min(waits.score, match.stand_in_after or waits.score)
    return waits.score if sum(map(bool, table.players)) > 1 else None
