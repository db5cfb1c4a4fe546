"""Taking back at a table. `engine.match.taking_back` has the rule, and `question_rules` asks."""

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from engine.match.events import TakenBack
from engine.match.state import Match
from engine.match.taking_back import take_back
from engine.values import Event
from host.domain.match_rules import in_person
from host.domain.now import Now


def is_repeat(match: Match, seat: int, request: ask.Undo) -> bool:
    last = match.taken_back
    if last is None or request.version is None or request.tag not in (None, match.opened.tag):
        return False
    return last.seat == seat and request.version < match.taken_back_at


def check(match: Match, seat: int, request: ask.Undo, now: Now) -> None:
    """Raises Refused unless the seat may take back the very move that the asker saw as its last."""
    found = take_back(match, seat)
    if found == "daily":
        raise Refusal.UNDO_IN_DAILY()
    if found == "turned_off":
        raise Refusal.UNDO_TURNED_OFF()
    if not isinstance(found, TakenBack):
        raise Refusal.NOTHING_TO_UNDO()
    seen = match.version if request.version is None else request.version
    is_current = max(found.since, match.taken_back_at) <= seen <= match.version
    if not is_current or request.tag not in (None, match.opened.tag):
        raise Refusal.STALE()
    if match.paused_by:
        raise Refusal.PAUSED()
    if match.take_backs >= (most := now.host.limits.take_backs):
        raise Refusal.TOO_MANY_TAKE_BACKS(most=most)


def taking_back(match: Match, player: str, now: Now) -> list[Event]:
    """Nothing, if the player has lost their seat since they asked."""
    seat = match.seat_of(player)
    if seat is None or not isinstance(found := take_back(match, seat), TakenBack):
        return []
    # Otherwise their stand-in would make the move again at once.
    return in_person(match, seat, [found])
