"""Writing to sockets without ever waiting for a reader."""

import asyncio


class Outbox:
    """What one pass of the event loop has to send is written after it, in one run.

    Going back and forth between Python and the kernel for each frame slows both down.
    """

    def __init__(self, most_queued: int) -> None:
        self._most_queued = most_queued
        self._waiting: list[tuple[asyncio.Transport, bytes]] = []

    def put(self, transport: asyncio.Transport, data: bytes) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._write)
        self._waiting.append((transport, data))

    def _write(self) -> None:
        batch, self._waiting = self._waiting, []
        for transport, data in batch:
            if not transport.is_closing():
                transport.write(data)
                if transport.get_write_buffer_size() > self._most_queued:
                    transport.abort()
