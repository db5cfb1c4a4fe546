"""A table's rules during a match: shuffling, dealing, moves, claims, hints, pausing and ending."""

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from client.protocol.replies import Refused
from engine.fairness import LINKS
from engine.match.events import (
    Abandoned,
    Claimed,
    HintTaken,
    Paused,
    Resumed,
    RoundClosed,
    ShuffleCommitted,
    ShuffleRevealed,
    StandInChanged,
)
from engine.match.state import Match
from engine.values import Event, IllegalMove
from host.domain import commands
from host.domain.now import Now
from host.domain.table_events import Ended, Readied, ShuffleOffered, WentIdle
from host.domain.table_state import Table


def own_seat(table: Table, now: Now) -> int:
    seat = table.seat_of(now.by)
    if seat is None:
        raise Refusal.NOT_SEATED()
    return seat


def playing(table: Table, now: Now) -> tuple[Match, int]:
    return table.running_match(), own_seat(table, now)


def interruption(match: Match, event: Event, now: Now) -> list[Event]:
    if match.interruptions >= now.host.limits.interruptions:
        raise Refusal.TOO_MANY_INTERRUPTIONS()
    return [event]


def _link(match: Match, round_number: int, now: Now) -> str | None:
    return None if match.day else now.host.link(match.chain_tag, round_number)


# The shuffle and the deal


def offer(table: Table, request: ask.Commit | ask.Reveal, now: Now) -> list[Event]:
    match, seat = playing(table, now)
    part = table.shuffle_of(match).accept(now.by, request)
    return [ShuffleOffered(seat, *part)] if part else []


def finish_shuffle_step(table: Table, command: commands.FinishShuffleStep, now: Now) -> list[Event]:
    shuffle = table.shuffle_of(table.running_match())
    if shuffle.step == "commit":
        return [ShuffleCommitted(shuffle.commitments)]
    return [ShuffleRevealed(shuffle.values)]


def ready(table: Table, request: ask.Ready, now: Now) -> list[Event]:
    seat, match = own_seat(table, now), table.match
    on_show = match and match.state.phase == "scored" and match.state.round == request.round
    return [Readied(seat, request.round)] if on_show and not table.is_ready(seat) else []


def deal(table: Table, command: commands.Deal, now: Now) -> list[Event]:
    match = table.running_match()
    number = match.state.round + 1
    if number > LINKS:
        return abandonment(match, None, now)
    return match.game.deal(match.state, match.hands_for(number, _link(match, number, now)))


# Moves


def is_repeat(match: Match, seat: int, request: ask.MakeMove) -> bool:
    return request.tag == match.opened.tag and request.token == match.seats[seat].done


def is_stale(match: Match, seat: int, request: ask.MakeMove | ask.ClaimRest) -> bool:
    current = match.asked.get(seat, match.seats[seat].moved_at) <= request.version <= match.version
    return request.tag != match.opened.tag or not current


def _match_to_play_in(table: Table, seat: int, request: ask.MakeMove | ask.ClaimRest) -> Match:
    if table.match and is_stale(table.match, seat, request):
        raise Refusal.STALE()
    match = table.running_match()
    if table.open_question:
        raise Refusal.QUESTION_OPEN()
    return match


def in_person(match: Match, seat: int, events: list[Event]) -> list[Event]:
    """Someone who acts for themselves has their seat back from a stand-in."""
    return [StandInChanged(seat, False), *events] if match.seats[seat].stood_in else events


def make_move(table: Table, request: ask.MakeMove, now: Now) -> list[Event]:
    seat, match = own_seat(table, now), table.match
    if match and is_repeat(match, seat, request):
        return []
    match = _match_to_play_in(table, seat, request)
    return in_person(match, seat, _move(match, seat, request.move, now))


def claim(table: Table, request: ask.ClaimRest, now: Now) -> list[Event]:
    seat, match = own_seat(table, now), table.match
    if match and match.claim and (match.claim.seat, match.opened.tag) == (seat, request.tag):
        return []
    match = _match_to_play_in(table, seat, request)
    if match.paused_by:
        raise Refusal.PAUSED()
    if not match.game.may_claim(match.game.view(match.state, seat)):
        raise Refusal.NO_CLAIM()
    events = [Claimed(seat), *_with_ending(match, match.game.play_out(match.state, seat), now)]
    return in_person(match, seat, events)


def bot_move(table: Table, command: commands.BotMove, now: Now) -> list[Event]:
    """The table may have moved on while the bot thought, and then nothing happens."""
    match, seat = table.match, command.seat
    if match is None or (match.opened.tag, match.asked.get(seat)) != (command.tag, command.asked):
        return []
    return _move(match, seat, command.move, now) if seat in table.bot_turns(now.attendance) else []


def _move(match: Match, seat: int, text: str, now: Now) -> list[Event]:
    if match.paused_by:
        raise Refusal.PAUSED()
    try:
        events = match.game.decide(match.state, seat, text)
    except IllegalMove as illegal:
        raise Refused(illegal.code, fact=illegal.fact) from None
    return _with_ending(match, events, now)


def _with_ending(match: Match, events: list[Event], now: Now) -> list[Event]:
    """The game's events, and then those that close the round and the match if they are over."""
    if len(events) > 1 and not (state := match.game.after(match.state, events)).in_round:
        events.append(RoundClosed(state.round, _link(match, state.round, now)))
        if state.phase == "finished":
            events.append(Ended())
    return events


def hint(table: Table, request: ask.Hint, now: Now) -> list[Event]:
    """Asking twice about one decision counts as one hint."""
    match, seat = playing(table, now)
    if not match.opened.hints:
        raise Refusal.NO_HINTS()
    if seat not in match.asked:
        raise Refusal.HINT_OUT_OF_TURN()
    return [HintTaken(seat)] if match.seats[seat].hinted_at < match.asked[seat] else []


def coach(table: Table, request: ask.Coach, now: Now) -> list[Event]:
    match, _ = playing(table, now)
    if not match.game.mode(match.opened.mode).coached:
        raise Refusal.NOT_COACHED()
    return []


def mark_idle(table: Table, command: commands.MarkIdle, now: Now) -> list[Event]:
    return [WentIdle(table.running_match().progress)]


# Pausing and ending


def pause(table: Table, request: ask.Pause, now: Now) -> list[Event]:
    match, _ = playing(table, now)
    return [] if match.paused_by else interruption(match, Paused(now.player), now)


def resume(table: Table, request: ask.Resume, now: Now) -> list[Event]:
    match, _ = playing(table, now)
    return [Resumed()] if match.paused_by else []


def end_match(table: Table, command: commands.EndMatch, now: Now) -> list[Event]:
    return abandonment(table.running_match(), now.by, now)


def abandonment(match: Match, by: str | None, now: Now) -> list[Event]:
    link = _link(match, match.state.round, now) if match.state.in_round else None
    return [Abandoned(by, link), Ended()]
