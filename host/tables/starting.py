"""Turning a table's seating into a match."""

from collections.abc import Sequence

from msgspec.structs import replace

from client.protocol.replies import Refused
from engine.bots.roster import SEARCHING
from engine.values import Event
from host.history.daily import has_attempted, is_attempting
from host.log.database import in_memory
from host.log.event_log import EventLog
from host.log.events import MatchOpened, Occupant, ShuffleRevealed
from host.log.match import Match
from host.log.recording import record, record_opening
from host.tables.seating import BOT_NAMES
from host.tables.table import Table


def warm_up_bots(table: Table) -> None:
    if any(level in SEARCHING for level in table.seating.levels):
        table.services.spawn(table.services.thinkers.warm_up(table.seating.plan.game.name))


def _opening(table: Table) -> MatchOpened:
    services, seating, plan = table.services, table.seating, table.seating.plan
    players = seating.players
    if plan.daily and len(seating.people) == 1:
        players = [*seating.people, *[None] * (len(players) - 1)]
    tag = services.around.random(8).hex()
    return MatchOpened(
        tag=tag,
        table=table.id,
        opener=table.opener,
        game=plan.game.name,
        mode=plan.mode.key,
        options=plan.options,
        level=plan.level,
        hints=plan.hints,
        seats=tuple(
            Occupant(player, services.people.names[player] if player else bot_name, level)
            for player, level, bot_name in zip(players, seating.levels, BOT_NAMES, strict=False)
        ),
        day=(plan.day or services.around.today()).isoformat() if plan.daily else None,
        commitment=None if plan.daily else services.keys.link(tag, 0),
        practising=tuple(seating.people) if plan.day else (),
    )


def _check_daily(table: Table, opened: MatchOpened, day: str) -> None:
    for seat in (seat for seat in opened.seats if seat.player):
        if is_attempting(table.services.db, seat.player, opened.game, day):
            advice = "finish or abandon it first"
            raise Refused(
                "daily", f"{seat.name} is still playing this Daily at another table; {advice}."
            )
        if not table.is_present(seat.player):
            advice = "wait for them, or free their seat"
            raise Refused("daily", f"{seat.name} is away, and would lose their attempt; {advice}.")


async def start_match(table: Table, position: Sequence[Event] = ()) -> None:
    """With the table's lock held. A table that stores nothing may start from a position."""
    services, opened = table.services, _opening(table)
    if opened.day:
        _check_daily(table, opened, opened.day)
    log = services.log
    if not table.stored:
        log = EventLog(in_memory(), services.keys.signing, services.around)

    def write() -> Match:
        # Asked inside the commit, so that two tables cannot both be someone's first attempt.
        again = tuple(
            seat.player
            for seat in opened.seats
            if seat.player
            and opened.day
            and has_attempted(log.db, seat.player, opened.game, opened.day)
        )
        match = record_opening(log, replace(opened, practising=opened.practising or again))
        if table.stored:
            return match
        return record(log, match, [ShuffleRevealed((None,) * len(opened.seats)), *position])

    match = await log.write(write)
    table.forget_match()
    table.match, table.log, table.wait_for = match, log, None
    warm_up_bots(table)
