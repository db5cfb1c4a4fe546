"""What either end needs of a WebSocket, so that a simulation can stand in for the network."""

from typing import Protocol


class Closed(Exception):
    def __init__(self, code: int | None = None) -> None:
        super().__init__(code)
        self.code = code


class Wire(Protocol):
    async def receive(self) -> bytes:
        """The next frame. Raises Closed."""

    def send(self, frame: bytes) -> None:
        """Never waits and never fails. A frame for a closed wire is lost."""

    def close(self, code: int) -> None: ...
