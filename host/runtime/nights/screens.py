"""Showing each connection its night, and the list of nights.

A move changes nothing here. What does change is built once for the whole night, and goes out a
few connections at a time, less often the more people there are.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import asdict, replace

from client.protocol.night import NightCard, NightStanding, NightView, OwnPart
from host.domain.night.state import Night
from host.domain.night.views import card_of, own_part, places_in, shared_view, standings_of
from host.runtime.background import Background
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.nights.runner import NightRunner, par_level
from host.runtime.presence import HOME, Presence

_AT_A_TIME = 10
_SECONDS_PER_PERSON = 0.004
"""Between one showing and the next."""
_FEW_TABLES = 8
_NO_PLACE = OwnPart()


class _Shown(Struct, frozen=True):
    night: Night
    view: NightView
    places: dict[str, OwnPart]
    names: dict[str, str]


@dataclass(eq=False)
class NightScreens:
    runners: dict[int, NightRunner]
    night_for: Callable[[Connection], NightRunner | None]
    presence: Presence
    directory: Directory
    background: Background

    def __post_init__(self) -> None:
        self._shown: dict[int, _Shown] = {}
        self._fresh: set[int] = set()
        self._cards: tuple[NightCard, ...] | None = None
        self._is_behind = self._is_showing = False

    def changed(self, number: int) -> None:
        self._fresh.discard(number)
        if number not in self.runners:
            self._shown.pop(number, None)
        self._cards, self._is_behind = None, True
        if not self._is_showing:
            self._is_showing = True
            self.background.spawn(self._show_all())

    async def _show_all(self) -> None:
        try:
            while self._is_behind:
                self._is_behind = False
                for count, connection in enumerate(list(self.presence.connections), 1):
                    self.show(connection)
                    if count % _AT_A_TIME == 0:
                        await asyncio.sleep(0)
                people = sum(len(r.night.people) for r in self.runners.values())
                await asyncio.sleep(people * _SECONDS_PER_PERSON)
        finally:
            self._is_showing = False

    def show(self, connection: Connection) -> None:
        if not connection.me.admitted:
            return
        runner, screen = self.night_for(connection), connection.screen
        view = runner and self._view_for(connection, runner)
        is_listed = self.presence.place_of(connection) in (HOME, None) or connection.me.big_screen
        cards = self._open_nights() if is_listed else screen.nights
        if (view, cards) != (screen.night, screen.nights):
            connection.show(night=view, nights=cards)

    def _open_nights(self) -> tuple[NightCard, ...]:
        if self._cards is None:
            nights = (runner.night for runner in reversed(self.runners.values()))
            name = self.directory.name_of
            self._cards = tuple(card_of(night, name) for night in nights if not night.finished)
        return self._cards

    def _view_for(self, connection: Connection, runner: NightRunner) -> NightView:
        shown, player, me = self._current(runner), connection.looker, connection.me
        place = shown.places.get(player or "", _NO_PLACE)
        if not connection.seat_holder:
            place = replace(place, place_in_shuffle=None)
        owner = me.owner and not me.big_screen
        you = own_part(shown.night, place, player, owner, runner.organiser_is_gone)
        view, before = replace(shown.view, you=you), connection.screen.night
        if before and _is_busy(view, before):
            return replace(view, progress=before.progress, away=before.away)
        return view

    def _current(self, runner: NightRunner) -> _Shown:
        night, directory, before = runner.night, self.directory, self._shown.get(runner.night.id)
        if before and night.id in self._fresh:
            return before
        standings = self._standings(night, before)
        view = shared_view(night, runner.look(), directory.name_of, standings, par_level())
        if before:
            # Each connection then finds by identity alone that these have not changed.
            old = asdict(before.view)
            view = replace(view, **{k: old[k] for k, new in asdict(view).items() if new == old[k]})
        self._fresh.add(night.id)
        self._shown[night.id] = _Shown(night, view, places_in(night), directory.people.names)
        return self._shown[night.id]

    def _standings(self, night: Night, before: _Shown | None) -> tuple[NightStanding, ...]:
        directory = self.directory
        if before and before.night.past is night.past and before.names == directory.people.names:
            return before.view.standings
        return standings_of(night, directory.name_of, directory.person_of)


def _is_busy(view: NightView, before: NightView) -> bool:
    """In a large night, someone who is playing can wait for news of the other tables."""
    table, tables = view.you.table, len(view.progress)
    if not table or view.you.organising or not _FEW_TABLES < tables == len(view.draw):
        return False
    is_playing = view.progress[table - 1].status == "running"
    return is_playing and [t.id for t in before.progress[-1:]] == [view.progress[-1].id]
