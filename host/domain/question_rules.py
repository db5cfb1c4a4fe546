"""Asking the table: whatever needs a yes from everyone else who has a seat.

Play waits while a question is open. One no, or too long a silence, refuses it.
"""

from collections.abc import Callable

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from client.protocol.screen import Matter
from engine.match.state import Match
from engine.values import Event
from host.domain import commands, undo_rules
from host.domain.match_rules import abandonment, playing
from host.domain.now import Now
from host.domain.table_events import Asked, Consented, Dropped, Granted
from host.domain.table_state import Asking, Table

_GRANTED: dict[Matter, Callable[[Match, str, Now], list[Event]]] = {
    "end": abandonment,
    "undo": undo_rules.taking_back,
}
"""What happens once nobody is left to ask. Each takes the asker, and gives nothing if too late."""


def abandon(table: Table, request: ask.Abandon, now: Now) -> list[Event]:
    match = table.running_match()
    if now.by_owner and all(now.host.person(player) != now.by for player in match.sat):
        return abandonment(match, now.by, now)
    if table.config.fixed:
        raise Refusal.FIXED_TABLE()
    if now.by_owner and table.seat_of(now.by) is None:
        raise Refusal.OWNER_HAS_SAT()
    return _ask(table, "end", now)


def undo(table: Table, request: ask.Undo, now: Now) -> list[Event]:
    (match, seat), question = playing(table, now), table.open_question
    if table.config.fixed:
        raise Refusal.UNDO_AT_NIGHT()
    if undo_rules.is_repeat(match, seat, request):
        return []
    # To ask for one's own move back is no yes to another's.
    if question and question.asker != now.by:
        raise Refusal.QUESTION_OPEN()
    undo_rules.check(match, seat, request, now)
    return _ask(table, "undo", now)


def _ask(table: Table, about: Matter, now: Now) -> list[Event]:
    match, _ = playing(table, now)
    if question := table.open_question:
        if question.about != about:
            raise Refusal.QUESTION_OPEN()
        return _yes(table, question, now)
    others = [player for player in table.players if player and player != now.by]
    if not others:
        return _GRANTED[about](match, now.player, now)
    if table.refused_at.get((now.player, about)) == _moves_of(match, now.player):
        raise Refusal.ASKED_ALREADY()
    for other in others:
        if other not in now.attendance.present:
            raise Refusal.OTHER_AWAY(name=now.host.name(other))
    return [Asked(now.player, about)]


def answer(table: Table, request: ask.Answer, now: Now) -> list[Event]:
    (match, _), question = playing(table, now), table.open_question
    if question is None or question.number != request.question:
        raise Refusal.STALE()
    if request.yes:
        return _yes(table, question, now)
    return [Dropped(now.player, _moves_of(match, question.asker))]


def _yes(table: Table, question: Asking, now: Now) -> list[Event]:
    if now.player in question.agreed:
        return []
    if table.yet_to_answer(question) != [now.player]:
        return [Consented(now.player)]
    return [Consented(now.player), *_granted(table.running_match(), question, now)]


def _granted(match: Match, question: Asking, now: Now) -> list[Event]:
    events = _GRANTED[question.about](match, question.asker, now)
    return [Granted(), *events] if events else [Dropped(None, _moves_of(match, question.asker))]


def close_question(table: Table, command: commands.CloseQuestion, now: Now) -> list[Event]:
    """Time is up, or the asker or the last who had yet to answer has left their seat."""
    match, question = table.running_match(), table.open_question
    assert question
    if question.asker in table.players and not table.yet_to_answer(question):
        return _granted(match, question, now)
    return [Dropped(None, _moves_of(match, question.asker))]


def _moves_of(match: Match, player: str) -> int:
    """With those that were taken back, so that it changes when they move and at no other time."""
    seat = match.seat_of(player)
    return -1 if seat is None else match.seats[seat].own_moves + match.seats[seat].taken_back
