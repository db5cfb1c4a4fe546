"""Choosing a face, and keeping every screen's list of faces up to date.

A change is added to the end of the list, so that its patch is one entry however many people there
are.
"""

from client.protocol.company import Face, NamedFace
from client.protocol.refusals import Refusal
from host.domain.people import Change, People
from host.runtime.allowance import Allowance
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.presence import Presence

_MOST_OUTDATED = 100
"""Entries that later ones have replaced, before the list is made afresh."""


class Faces:
    def __init__(self, directory: Directory, presence: Presence, changes: Allowance) -> None:
        self._directory = directory
        self._presence = presence
        self._changes = changes
        self._by_name = directory.people.faces_by_name()
        self.listed: tuple[NamedFace, ...] = tuple(self._by_name.items())
        directory.on_change = self._show_changes

    async def choose(self, connection: Connection, face: Face | None) -> None:
        def choosing(people: People) -> Change:
            player = people.person(connection.player())
            if people.faces.get(player) == face:
                return Change()
            if not self._changes.take(player):
                raise Refusal.TOO_MANY_FACES()
            return Change(faces={player: face})

        await self._directory.change(choosing, connection)

    def _show_changes(self) -> None:
        before, now = self._by_name, self._directory.people.faces_by_name()
        if now == before:
            return
        changed = [name for name in before | now if before.get(name) != now.get(name)]
        self._by_name = now
        self.listed += tuple((name, now.get(name)) for name in changed)
        if len(self.listed) > len(now) + _MOST_OUTDATED:
            self.listed = tuple(now.items())
        people = self._directory.people
        for connection in self._presence.connections:
            # Someone who has just been removed is about to be closed, and is shown nothing more.
            if connection.me.admitted and not people.is_removed(connection.me.player or ""):
                connection.show(faces=self.listed)
