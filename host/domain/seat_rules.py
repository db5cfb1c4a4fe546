"""A table's rules for who holds a seat during a match: stand-ins, leavers and latecomers."""

from msgspec.structs import replace

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from client.protocol.replies import Refused
from engine.match.events import Occupant, Resumed, SeatChanged, StandInChanged, StandInDelaySet
from engine.match.state import Match
from engine.values import Event
from host.domain import commands, lobby_rules
from host.domain.match_rules import abandonment, interruption, playing
from host.domain.now import Now
from host.domain.seating import BOT_NAMES
from host.domain.table_events import (
    Arrived,
    NextAsked,
    SeatAnswered,
    SeatAsked,
    Seated,
    SeatRequestLapsed,
    Unseated,
)
from host.domain.table_state import Table

# A stand-in is a bot that plays for someone who keeps their seat.


def stand_in(table: Table, request: ask.StandIn, now: Now) -> list[Event]:
    (match, mine), seat = playing(table, now), request.seat
    table.seating.check(seat)
    if match.seats[seat].is_bot:
        return []
    idle = table.idle and seat in match.awaited
    if seat != mine and not idle and table.players[seat] in now.attendance.present:
        raise Refusal.PLAYER_PRESENT()
    return interruption(match, StandInChanged(seat, True), now)


def auto_stand_in(table: Table, request: ask.AutoStandIn, now: Now) -> list[Event]:
    match, _ = playing(table, now)
    unchanged = match.stand_in_after == request.after
    return [] if unchanged else interruption(match, StandInDelaySet(request.after), now)


def stand_in_for_idle(table: Table, command: commands.StandInForIdle, now: Now) -> list[Event]:
    return [StandInChanged(seat, True) for seat in table.running_match().awaited]


def take_back(table: Table, request: ask.TakeBack, now: Now) -> list[Event]:
    return _stand_ins_ended(table.running_match(), frozenset([now.player]))


def seat_returned(table: Table, command: commands.SeatReturned, now: Now) -> list[Event]:
    return _stand_ins_ended(table.running_match(), now.attendance.returned)


def _stand_ins_ended(match: Match, players: frozenset[str]) -> list[Event]:
    return [
        StandInChanged(index, False)
        for index, seat in enumerate(match.seats)
        if seat.stood_in and seat.occupant.player in players
    ]


# Leaving for good


def give_up(table: Table, request: ask.GiveUp, now: Now) -> list[Event]:
    return _vacated(table, playing(table, now)[1], now)


def see_off(table: Table, command: commands.SeeOff, now: Now) -> list[Event]:
    """Someone who was removed. A merged player's place goes to the person that they are."""
    player, person = command.player, now.host.person(command.player)
    seat = table.seat_of(player)
    if table.running and seat is not None:
        return _vacated(table, seat, now)
    events: list[Event] = []
    if not now.host.is_former(person) and now.host.table_of(person) in (None, table.id):
        table, events = _joined_by(table, person, seat)
        # Their devices are about to become that person's.
        connected = now.attendance.connected | {person}
        now = replace(now, attendance=replace(now.attendance, connected=connected))
    return [*events, *lobby_rules.leave(table, ask.Leave(), replace(now, by=player))]


def _joined_by(table: Table, person: str, seat: int | None) -> tuple[Table, list[Event]]:
    events: list[Event] = []
    if person not in table.company:
        table, events = replace(table, company=(*table.company, person)), [Arrived(person)]
    if seat is None or table.seat_of(person) is not None or table.config.fixed:
        return table, events
    if table.match:
        return replace(table, waiting=(*table.waiting, person)), [*events, NextAsked(person, True)]
    seating = table.seating.without(table.players[seat]).with_player(person, seat)
    return replace(table, seating=seating), [*events, Seated(seating)]


def _vacated(table: Table, seat: int, now: Now) -> list[Event]:
    match = table.running_match()
    if sum(map(bool, table.players)) == 1 and not table.config.fixed:
        return abandonment(match, now.by, now)
    bot = Occupant(None, BOT_NAMES[seat], match.seats[seat].occupant.level)
    # There may be nobody left to end their pause.
    resuming = [Resumed()] if table.config.fixed and match.paused_by == table.players[seat] else []
    return [*resuming, SeatChanged(seat, bot)]


# Joining late


def ask_seat(table: Table, request: ask.AskSeat, now: Now) -> list[Event]:
    player, match = now.player, table.running_match()
    _check_may_take(table, player, request.seat, now)
    if not any(table.players):
        return _seat_given(match, player, request.seat, now)
    repeated = table.seat_requests.get(player) == request.seat
    return [] if repeated else [SeatAsked(player, request.seat)]


def answer_seat(table: Table, request: ask.AnswerSeat, now: Now) -> list[Event]:
    (match, _), player = playing(table, now), request.player
    seat = table.open_requests(now.attendance).get(player)
    if seat is None:
        raise Refusal.NO_SEAT_REQUEST()
    if not request.agree:
        return [SeatAnswered(player, False)]
    try:
        _check_may_take(table, player, seat, now)
    except Refused:
        raise Refusal.CANNOT_TAKE_SEAT() from None
    return [SeatAnswered(player, True), *_seat_given(match, player, seat, now)]


def drop_seat_request(table: Table, command: commands.DropSeatRequest, now: Now) -> list[Event]:
    """Otherwise the table would be asked again each time that the seat's player looked away."""
    return [SeatRequestLapsed(command.player)]


def _check_may_take(table: Table, player: str, seat: int, now: Now) -> None:
    match, person = table.running_match(), now.host.person
    if match.day:
        raise Refusal.DAILY_STARTED()
    if match.seat_of(player) is not None:
        raise Refusal.ALREADY_SEATED()
    if seat >= len(match.seats) or not table.may_be_asked_for(seat, now.attendance):
        raise Refusal.SEAT_IN_USE()
    seen = {at for viewer, at in match.saw.items() if person(viewer) == player}
    if match.state.in_round and seen - {seat}:
        raise Refusal.SEEN_OTHER_CARDS(round=match.game.round_word)


def _seat_given(match: Match, player: str, seat: int, now: Now) -> list[Event]:
    occupant = Occupant(player, now.host.name(player), match.seats[seat].occupant.level)
    absent = match.seats[seat].occupant.player
    told = [Unseated(absent, "handed_on")] if absent else []
    return [*told, *interruption(match, SeatChanged(seat, occupant), now)]
