"""The one owner of the host's people: it stores each change, and then makes it."""

import asyncio

from host.domain.events import PlayerNamed
from host.domain.people import Device
from host.log.event_log import EventLog
from host.log.keys import read_people, store_device
from host.log.recording import record_for_host


class Directory:
    def __init__(self, log: EventLog) -> None:
        self.people = read_people(log.db)
        self.lock = asyncio.Lock()
        """Held from choosing a name until it is stored, so that no two people get the same."""
        self._log = log

    def name_of(self, player: str) -> str:
        return self.people.names[player]

    async def store(self, *devices: Device, name: str | None = None) -> None:
        """The devices are one player's, and `name` is a new name for that player."""
        names = {device.player: name for device in devices if name}

        def write() -> None:
            for device in devices:
                store_device(self._log.db, device)
            for player, called in names.items():
                record_for_host(self._log, PlayerNamed(player, called))

        await self._log.write(write)
        self.people = self.people.with_devices(*devices).with_names(names)
