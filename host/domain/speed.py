"""A table's speed: who may change it, and how long it makes a bot pause."""

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from client.protocol.screen import Speed
from engine.bots.roster import LEVELS, SEARCHING
from engine.values import Event
from host.domain.match_rules import own_seat
from host.domain.now import Now
from host.domain.table_events import SpeedSet
from host.domain.table_state import Table

TIME_SCALES: dict[Speed, float] = {"relaxed": 1.5, "normal": 1, "fast": 0.35}
"""What the bots' pauses and the page's movements are multiplied by."""

_LEAST_FOR_SLOW_THINKERS = 2 / 3
"""Of the pace. A move that came after its pause would show that the bot had a hard choice."""


def set_speed(table: Table, request: ask.SetSpeed, now: Now) -> list[Event]:
    own_seat(table, now)
    if request.speed == table.speed:
        return []
    # Each has a count of their own, so that nobody can use up the others' say.
    if table.speed_changes.get(now.player, 0) >= now.host.limits.speed_changes:
        raise Refusal.TOO_MANY_SPEED_CHANGES()
    return [SpeedSet(request.speed, now.player)]


def bot_pause(table: Table, level: str, pace: float, eventful: bool) -> float:
    """In seconds. It follows from what everyone can see, so it says nothing of a hand.

    `eventful` is whether there is more than a move to take in: a deal, or a trick or pile taken.
    """
    if table.is_private or _everyone_is_out(table):
        return 0
    scale = TIME_SCALES[table.speed] * (2 if eventful else 1)
    thinks_slowly = level in SEARCHING or level not in LEVELS
    return pace * max(scale, _LEAST_FOR_SLOW_THINKERS if thinks_slowly else 0)


def _everyone_is_out(table: Table) -> bool:
    """Whether the table has people, and they are only waiting for bots to finish the round."""
    if (match := table.match) is None or not match.game.players_go_out:
        return False
    hands = [hand for hand, player in zip(match.state.hands, table.players, strict=True) if player]
    return bool(hands) and not any(hands)
