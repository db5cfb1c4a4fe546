"""The match as each visitor at a table is shown it.

Most of a view is public, so that part is built once for the whole table and, after a move,
compared once. This relies on every visitor having been shown the same position last, which holds
because an arrival is followed at once by `Table.changed`.
"""

from collections.abc import Iterable
from typing import Any

from client.protocol.patch import diff
from client.protocol.screen import Play
from engine.values import View
from host.log.match import Match
from host.visitor import Visitor


def play_for(visitor: Visitor, match: Match, public: View) -> Play:
    seat = match.seat_of(visitor.screen.me.player)
    if seat is None:
        return Play(match.opened.tag, match.head.version, "", public)
    view = match.game.seat_view(public, match.state, seat)
    return Play(match.opened.tag, match.head.version, match.seats[seat].done, view)


def public_patch(before: View, after: View) -> dict[str, Any]:
    return {name: part for name, part in diff(before, after).items() if name not in after.own}


def seat_patch(before: Play, after: Play, public: dict[str, Any]) -> dict[str, Any]:
    old, new, view = before.view, after.view, public.copy()
    for name in new.own:
        if (value := getattr(new, name)) != getattr(old, name):
            view[name] = (value,)
    return {"version": (after.version,), "done": (after.done,), "view": view}


def show_move(visitors: Iterable[Visitor], match: Match, before: View, after: View) -> None:
    """After events of the game alone. `before` and `after` are the public views."""
    public = public_patch(before, after)
    for visitor in visitors:
        shown, play = visitor.screen.play, play_for(visitor, match, after)
        assert shown is not None
        visitor.show_play(play, seat_patch(shown, play, public))
