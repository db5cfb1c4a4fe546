"""Requests during a match."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from client.protocol import requests as ask
from client.protocol.replies import Refused
from engine.bots import roster
from engine.bots.advice import Advice, Worth
from engine.fairness import hashed
from engine.values import Event
from host.desks.desk import NO_REPLY, Desk, answers, check_leader, seat_of, table_of
from host.log.events import (
    HintTaken,
    Occupant,
    Paused,
    Resumed,
    SeatChanged,
    StandInChanged,
    StandInDelaySet,
)
from host.log.match import Match
from host.tables.room import take_back
from host.tables.seating import BOT_NAMES
from host.tables.table import Table
from host.visitor import Visitor

HINT_LEVEL = "sharp"


@asynccontextmanager
async def _seated(visitor: Visitor) -> AsyncIterator[tuple[Table, Match, int]]:
    table = table_of(visitor)
    async with table.lock:
        yield table, table.running_match(), seat_of(visitor, table)


async def _interrupt(table: Table, event: Event) -> None:
    if table.running_match().interruptions >= table.services.limits.interruptions:
        raise Refused("limit", "This match has had as many pauses and changes as it can take.")
    await table.commit([event])


def _stale() -> Refused:
    return Refused("stale", "The table has moved on since you chose that.")


def is_repeat(match: Match, seat: int, request: ask.MakeMove) -> bool:
    return request.tag == match.opened.tag and request.token == match.seats[seat].done


def is_stale(match: Match, seat: int, request: ask.MakeMove) -> bool:
    current = match.asked.get(seat, 0) <= request.version <= match.head.version
    return request.tag != match.opened.tag or not current


async def vacate(table: Table, player: str, by: str | None) -> None:
    """With the table's lock held, give a player's seat to a bot."""
    match = table.running_match()
    seat = match.seat_of(player)
    if seat is None:
        return
    if sum(map(bool, table.players)) == 1:
        await table.abandon(by)
    else:
        bot = Occupant(None, BOT_NAMES[seat], match.seats[seat].occupant.level)
        await table.commit([SeatChanged(seat, bot)])


def _check_may_take(match: Match, player: str, seat: int) -> None:
    if match.opened.day:
        raise Refused("daily", "Nobody can join a Daily once it has started.")
    if match.seat_of(player) is not None:
        raise Refused("seated", "You already have a seat.")
    if seat >= len(match.seats) or match.seats[seat].occupant.player:
        raise Refused("seat_taken", "No bot has that seat.")
    if match.state.in_round and match.saw.get(player, seat) != seat:
        word = match.game.round_word
        raise Refused("seen", f"You have seen other cards in this {word}; ask when it is over.")


class MatchDesk(Desk):
    @answers(ask.MakeMove)
    async def make_move(self, visitor: Visitor, request: ask.MakeMove) -> object:
        table = table_of(visitor)
        async with table.lock:
            seat = seat_of(visitor, table)
            match = table.match or table.running_match()
            if is_repeat(match, seat, request):
                return None
            if is_stale(match, seat, request):
                raise _stale()
            await table.move(seat, request.move, request.token)
        if match.seats[seat].stood_in:
            self.services.spawn(take_back(table, visitor.player()))
        return NO_REPLY

    @answers(ask.Commit)
    async def commit(self, visitor: Visitor, request: ask.Commit) -> None:
        async with _seated(visitor) as (table, match, seat):
            if request.tag != match.opened.tag or not match.shuffling or match.commitments:
                raise _stale()
            table.dealer.offered[seat] = request.commitment
            table.changed()

    @answers(ask.Reveal)
    async def reveal(self, visitor: Visitor, request: ask.Reveal) -> None:
        async with _seated(visitor) as (table, match, seat):
            if request.tag != match.opened.tag or not match.shuffling or not match.commitments:
                raise _stale()
            if hashed(request.value) != match.commitments[seat]:
                raise Refused("mismatch", "That is not the value that you committed to.")
            table.dealer.offered[seat] = request.value
            table.changed()

    @answers(ask.Ready)
    async def ready(self, visitor: Visitor, request: ask.Ready) -> None:
        table = table_of(visitor)
        async with table.lock:
            seat, match = seat_of(visitor, table), table.match
            if match and match.state.phase == "scored" and match.state.round == request.round:
                table.dealer.ready.add(seat)
                table.changed()

    @answers(ask.Hint, cost=5)
    async def hint(self, visitor: Visitor, request: ask.Hint) -> Advice:
        async with _seated(visitor) as (table, match, seat):
            if not match.opened.hints:
                raise Refused("no_hints", "This table plays without hints.")
            if seat not in match.asked:
                raise Refused("turn", "Hints are for when it is your turn.")
            advice = await self.services.thinkers.choose(table.view(seat), HINT_LEVEL, 0)
            if match.seats[seat].hinted_at < match.asked[seat]:
                await table.commit([HintTaken(seat)])
            return advice

    @answers(ask.Coach, cost=5)
    async def coach(self, visitor: Visitor, request: ask.Coach) -> tuple[Worth, ...]:
        async with _seated(visitor) as (table, _, seat):
            if not table.seating.plan.mode.coached:
                raise Refused("no_hints", "Hands are valued only in practice.")
            return await self.services.thinkers.aside(roster.value_hand, table.view(seat))

    @answers(ask.Pause, cost=10)
    async def pause(self, visitor: Visitor, request: ask.Pause) -> None:
        async with _seated(visitor) as (table, match, _):
            if not match.paused_by:
                await _interrupt(table, Paused(visitor.player()))

    @answers(ask.Resume, cost=10)
    async def resume(self, visitor: Visitor, request: ask.Resume) -> None:
        async with _seated(visitor) as (table, match, _):
            if match.paused_by:
                await table.commit([Resumed()])

    @answers(ask.Abandon)
    async def abandon(self, visitor: Visitor, request: ask.Abandon) -> None:
        table = table_of(visitor)
        async with table.lock:
            if not visitor.me.owner:
                check_leader(visitor, table)
            await table.abandon(visitor.me.player)

    @answers(ask.StandIn, cost=10)
    async def stand_in(self, visitor: Visitor, request: ask.StandIn) -> None:
        async with _seated(visitor) as (table, match, mine):
            seat = request.seat
            table.seating.check(seat)
            if match.seats[seat].is_bot:
                return
            idle = table.dealer.idle and seat in table.dealer.awaited(match)
            if seat != mine and not idle and table.is_present(table.players[seat]):
                raise Refused("present", "A bot can stand in only for someone who is away or idle.")
            await _interrupt(table, StandInChanged(seat, True))

    @answers(ask.AutoStandIn, cost=10)
    async def auto_stand_in(self, visitor: Visitor, request: ask.AutoStandIn) -> None:
        async with _seated(visitor) as (table, match, _):
            if match.stand_in_after != request.after:
                await _interrupt(table, StandInDelaySet(request.after))

    @answers(ask.TakeBack)
    async def take_back(self, visitor: Visitor, request: ask.TakeBack) -> None:
        await take_back(table_of(visitor), visitor.player())

    @answers(ask.GiveUp)
    async def give_up(self, visitor: Visitor, request: ask.GiveUp) -> None:
        async with _seated(visitor) as (table, _, _):
            await vacate(table, visitor.player(), visitor.player())
        self.room.leave(visitor)

    @answers(ask.AskSeat, cost=10)
    async def ask_seat(self, visitor: Visitor, request: ask.AskSeat) -> None:
        player, table = visitor.player(), table_of(visitor)
        async with table.lock:
            _check_may_take(table.running_match(), player, request.seat)
            if any(table.players):
                table.seat_requests[player] = request.seat
                table.changed()
            else:
                await self._give_seat(table, player, request.seat)

    @answers(ask.AnswerSeat)
    async def answer_seat(self, visitor: Visitor, request: ask.AnswerSeat) -> None:
        async with _seated(visitor) as (table, match, _):
            seat = table.seat_requests.pop(request.player, None)
            table.changed()
            if seat is None:
                raise Refused("no_request", "They are no longer asking for a seat.")
            if request.agree:
                try:
                    _check_may_take(match, request.player, seat)
                except Refused:
                    raise Refused("seen", "They cannot take that seat just now.") from None
                await self._give_seat(table, request.player, seat)

    async def _give_seat(self, table: Table, player: str, seat: int) -> None:
        name, level = self.services.people.names[player], table.seating.levels[seat]
        await _interrupt(table, SeatChanged(seat, Occupant(player, name, level)))
