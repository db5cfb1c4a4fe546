"""The owner's requests about the host itself."""

from collections.abc import Callable

from msgspec import Struct

from client.protocol import requests as ask
from host.runtime.connection import Connection
from host.runtime.copier import Copier


class Upkeep(Struct, frozen=True):
    copier: Copier
    stop: Callable[[], None]

    async def back_up(self, connection: Connection, request: ask.BackUp) -> str:
        # A folder's name need not be text that can be sent.
        return bytes(await self.copier.back_up()).decode(errors="replace")

    async def stop_host(self, connection: Connection, request: ask.StopHost) -> None:
        self.stop()
