"""Showing one table to the connections that are at it, and in the list of tables.

Most of a view is public, so that part is built once for the whole table and, after a move,
compared once. This relies on every connection having been shown the same position last, which
holds because each arrival is followed at once by `show_all`.
"""

from dataclasses import dataclass
from typing import Any

from client.protocol.frames import move_size
from client.protocol.patch import diff
from client.protocol.screen import Play
from engine.match.state import Match
from engine.values import View
from host.domain.now import Attendance, Lookups
from host.domain.table_state import Table
from host.domain.views import own_view, play_for, public_view, shared_view
from host.runtime.presence import HOME, Presence
from host.runtime.tables.listing import Listing


@dataclass(eq=False)
class Broadcast:
    presence: Presence
    listing: Listing
    lookups: Lookups
    _public: Any = None

    def take_attendance(self, table: Table, returned: frozenset[str]) -> Attendance:
        """Whoever may not see this table's match is sent home first, and so is shown none of it."""
        for connection in list(self.presence.at(table.id)):
            viewer = self.lookups.viewer(connection.looker)
            if not table.is_open_to(connection.seat_holder, viewer):
                self.presence.put(connection, HOME)
        audience = list(self.presence.at(table.id))
        here = {c.seat_holder: c.here for c in audience if c.seat_holder}
        present = frozenset(player for player in here if here[player])
        seats = table.match.seats if table.match else ()
        stood_in_for = (seat.occupant.player for seat in seats if seat.stood_in)
        returned = present.intersection(returned, stood_in_for)
        # A running match goes on knowing a merged player by the id that they began it with.
        seated = [p for p in table.players if p] if table.running else []
        former = (
            *filter(self.lookups.is_removed, seated),
            *(p for p in table.company if self.lookups.is_former(p) and p not in seated),
        )
        return Attendance(len(audience), frozenset(here), present, returned, former=former)

    def show_all(self, table: Table, attendance: Attendance) -> None:
        self.listing.update(table, attendance)
        if not attendance.screens:
            return
        match, today = table.match, self.lookups.viewer(None).today
        shared = shared_view(table, attendance, self.lookups, today)
        self._public = match and public_view(match, shared)
        for connection in self.presence.at(table.id):
            player = connection.seat_holder
            play = match and play_for(match, self._public, player)
            view = own_view(table, shared, player, self.lookups.viewer(player))
            connection.show(table=view, play=play)

    def show_move(self, table: int, match: Match) -> None:
        """After events that changed nothing but the game's own view."""
        if not (audience := self.presence.at(table)):
            return
        before, self._public = self._public, match.game.public_view(match.state)
        public = public_patch(before, self._public)
        size = move_size(sum(map(len, match.state.dealt)))
        for connection in audience:
            shown = connection.screen.play
            play = play_for(match, self._public, connection.seat_holder)
            assert shown is not None
            connection.show_play(play, seat_patch(shown, play, public), size)


def public_patch(before: View, after: View) -> dict[str, Any]:
    return {name: part for name, part in diff(before, after).items() if name not in after.own}


def seat_patch(before: Play, after: Play, public: dict[str, Any]) -> dict[str, Any]:
    old, new, view = before.view, after.view, public.copy()
    for name in new.own:
        if (value := getattr(new, name)) != getattr(old, name):
            view[name] = (value,)
    patch = {"version": (after.version,), "done": (after.done,), "view": view}
    # It goes changed or not, so that an offer can never be what makes a frame larger.
    patch["may_claim"] = (after.may_claim,)
    for name in ("may_undo", "undone"):
        if (value := getattr(after, name)) != getattr(before, name):
            patch[name] = (value,)
    return patch
