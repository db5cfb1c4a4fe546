"""The rules of a fixed table, which the host seats for one match that others are waiting for.

Its people play, pause and let bots stand in as at any table. They cannot change who sits where,
or end the match, and it goes on without them.
"""

from msgspec.structs import replace

from client.protocol import requests as ask
from engine.match.events import (
    Resumed,
    ShuffleCommitted,
    ShuffleRevealed,
    StandInChanged,
    StandInDelaySet,
)
from engine.values import Event
from host.domain import commands
from host.domain.lobby_rules import match_opening
from host.domain.next_match import NextMatch
from host.domain.now import Now
from host.domain.seating import Seating
from host.domain.sources import Shuffled
from host.domain.table_events import Arrived, Left, Opened, Seated, Started
from host.domain.table_state import Table

FORBIDDEN = frozenset(
    (
        *(ask.Configure, ask.SetLevel, ask.Swap, ask.Unseat, ask.Start, ask.Reopen),
        *(ask.JoinNext, ask.AskSeat, ask.AnswerSeat),
    )
)

HURRIED_SECONDS = 15


def open_fixed(table: Table, command: commands.OpenFixed, now: Now) -> list[Event]:
    config, shared = table.config, command.shared
    seating = Seating(command.players, (config.level,) * len(command.players))
    lobby = [Opened(config, None), Seated(seating), *map(Arrived, seating.people), Started()]
    plan = NextMatch(config, seating)
    opened = match_opening(table, plan, Shuffled(), now, config.rules.rules_version)
    if shared is None:
        return [*lobby, opened]
    opened = replace(opened, commitment=now.host.link(shared.tag, 0), shared=shared)
    return [*lobby, opened, ShuffleCommitted(command.commitments), ShuffleRevealed(command.values)]


def hurry(table: Table, command: commands.Hurry, now: Now) -> list[Event]:
    match = table.running_match()
    events: list[Event] = [Resumed()] if match.paused_by else []
    if (match.stand_in_after or HURRIED_SECONDS + 1) > HURRIED_SECONDS:
        events.append(StandInDelaySet(HURRIED_SECONDS))
    return events + [
        StandInChanged(seat, True)
        for seat in match.awaited
        if table.idle or table.players[seat] not in now.attendance.present
    ]


def excuse(table: Table, command: commands.Excuse, now: Now) -> list[Event]:
    match, player = table.running_match(), command.player
    leaving: list[Event] = [Left(player)] if command.gone and player in table.company else []
    if match.paused_by == player:
        return [*leaving, Resumed()]
    seat = match.seat_of(player)
    if seat is None or match.seats[seat].stood_in:
        return leaving
    return [*leaving, StandInChanged(seat, True)]
