"""Who may take back a move, and which of a match's events stand afterwards.

The host asks `take_back` what to log, and a verifier asks it what should have been logged.
"""

from collections.abc import Iterable, Iterator
from typing import Literal

from engine.log.rows import Row
from engine.match.events import TakenBack
from engine.match.state import Match
from engine.values import Event

Bar = Literal["daily", "turned_off", "no_move"]
"""Why nothing can be taken back. `no_move`: the seat's person has made no bid, play or pass in the
round under way, or since their last one another person has moved or hidden cards were shown."""


def match_bar(match: Match) -> Bar | None:
    """Why nobody can take back at any point of this match."""
    opened = match.opened
    if match.day and not all(player in opened.practising for player in match.sat):
        return "daily"
    return None if opened.take_backs and not opened.shared else "turned_off"


def may_take_back(match: Match, seat: int) -> bool:
    last = match.undoable
    if last is None or last.seat != seat:
        return False
    return match.state.in_round and not match.abandoned and not match_bar(match)


def take_back(match: Match, seat: int) -> TakenBack | Bar:
    """The one take-back that this seat may make now, with everyone whose yes it needs."""
    last = match.undoable
    if last is None or not may_take_back(match, seat):
        return match_bar(match) or "no_move"
    others = (held.occupant.player for index, held in enumerate(match.seats) if index != seat)
    return TakenBack(seat, last.version, tuple(filter(None, others)))


def standing(history: Iterable[tuple[Row, Event, Match]]) -> Iterator[tuple[Row, Event, Match]]:
    """A match's fold, without what lies between a move that was taken back and its `TakenBack`.

    An event is held back for as long as it might yet be undone, which is a round at the most.
    """
    held: list[tuple[Row, Event, Match]] = []
    for row, event, match in history:
        while isinstance(event, TakenBack) and held and held[-1][2].version >= event.since:
            held.pop()
        held.append((row, event, match))
        if match.undoable is None:
            yield from held
            held.clear()
    yield from held
