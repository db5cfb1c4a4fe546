"""The one owner of the host's people: it stores each change, and then makes it."""

import asyncio
from collections.abc import Callable

from msgspec.structs import replace

from client.protocol.refusals import Refusal
from host.domain.events import (
    FaceChosen,
    PlayerNamed,
    PlayerReadmitted,
    PlayerRemoved,
    PlayersMerged,
)
from host.domain.people import Change, People
from host.log.event_log import EventLog
from host.log.keys import read_people, store_devices, store_secret
from host.log.recording import record_for_host
from host.runtime.background import Background
from host.runtime.connection import Connection

_HOUR = 3_600_000


class Directory:
    def __init__(self, log: EventLog, background: Background) -> None:
        self.people = read_people(log.db)
        self.on_change: Callable[[], None] = lambda: None
        self._log = log
        self._background = background
        self._lock = asyncio.Lock()

    def name_of(self, player: str) -> str:
        return self.people.names[self.people.person(player)]

    def person_of(self, player: str) -> str:
        return self.people.person(player)

    def is_removed(self, player: str) -> bool:
        return self.people.is_removed(player)

    async def change(
        self,
        decide: Callable[[People], Change],
        by: Connection | None = None,
        also: Callable[[], None] = lambda: None,
    ) -> Change:
        """One at a time, so that no two people get one name. `also` runs in the same commit."""
        async with self._lock:
            # The change before this one may have shut the asker out.
            if by and by.closed:
                raise Refusal.STRANGER()
            change = decide(self.people)
            if change != Change():
                await self._log.write(lambda: self._store(change, also))
                self.people = self.people.after(change)
                self.on_change()
            return change

    def _store(self, change: Change, also: Callable[[], None]) -> None:
        store_devices(self._log.db, change)
        if change.invite:
            store_secret(self._log.db, "invite", change.invite)
        for player, name in change.names.items():
            record_for_host(self._log, PlayerNamed(player, name))
        for player, face in change.faces.items():
            record_for_host(self._log, FaceChosen(player, face))
        for player, into in change.merged.items():
            record_for_host(self._log, PlayersMerged(player, into))
        for event in (
            *map(PlayerRemoved, change.removed),
            *map(PlayerReadmitted, change.readmitted),
        ):
            record_for_host(self._log, event)
        also()

    # Nobody waits for these two, and a full disk only leaves them unnoted.

    def note_seen(self, key: bytes, label: str, now: int) -> None:
        def seen(people: People) -> Change:
            device = people.devices.get(key)
            if device is None or now - (device.seen or 0) < _HOUR:
                return Change()
            return Change((replace(device, label=label or device.label, seen=now),))

        self._background.spawn(self.change(seen))

    def note_playing(self, key: bytes) -> None:
        def playing(people: People) -> Change:
            return people.linking(people.devices[key]) if key in people.devices else Change()

        if key in self.people.devices and not self.people.devices[key].plays:
            self._background.spawn(self.change(playing))
