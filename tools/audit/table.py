"""Auditing one table: that its life went in order, and that its matches are the ones it set up."""

from sqlite_utils import Database

from engine.log.rows import Damaged
from engine.match.state import Match
from engine.values import Event
from host.domain import table_events as happened
from host.domain.sources import source_of_match
from host.domain.table_state import Table
from host.log.reading import replay_match, replay_table

_STAGES: dict[type[Event], dict[str, str]] = {
    happened.Opened: {"closed": "lobby"},
    happened.Configured: {"lobby": "lobby", "over": "over"},
    happened.Seated: {"lobby": "lobby", "over": "over"},
    happened.Started: {"lobby": "playing", "over": "playing"},
    happened.Shelved: {"playing": "shelved"},
    happened.Unshelved: {"shelved": "playing"},
    happened.Ended: {"playing": "over"},
    happened.Reopened: {"over": "lobby"},
    happened.Closed: {"lobby": "closed", "over": "closed"},
}
"""For each event, the stages at which it can come, and the stage that follows."""
_WHILE_OPEN = {stage: stage for stage in ("lobby", "playing", "over")}


def audit_table(db: Database, number: int, unclaimed: bytearray) -> tuple[int, Table]:
    """How many events it has, and the table that they add up to. Raises Damaged.

    `unclaimed` has a byte for each match, and those of this table's are cleared.
    """
    stage, latest = "closed", 0
    for row, event, table in replay_table(db, number):
        following = _STAGES.get(type(event), _WHILE_OPEN)
        if stage not in following:
            raise Damaged(row.stream, row.version, f"'{event.name}' cannot come at that stage")
        stage = following[stage]
        if isinstance(event, happened.Started):
            is_new = latest < event.match < len(unclaimed)
            if not (is_new and _was_set_up(table, next(replay_match(db, event.match))[2])):
                what = f"match {event.match} is not the one that this table set up"
                raise Damaged(row.stream, row.version, what)
            latest = event.match
            unclaimed[latest] = 0
    return row.version, table


def _was_set_up(table: Table, match: Match) -> bool:
    opened, config = match.opened, table.config
    return (
        (opened.table, opened.game, opened.mode) == (table.id, config.game, config.mode)
        and opened.rules_name == config.rules_name
        and all(opened.options.get(key, value) == value for key, value in config.options.items())
        and bool(opened.shared) == config.shared
        and tuple(seat.player for seat in opened.seats)
        == source_of_match(match).seat_order(table.seating.players)
    )
