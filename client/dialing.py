"""A real WebSocket to a host, as a wire."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp

from client.protocol.wire import Closed


class _ClientWire:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    async def receive(self) -> bytes:
        message = await self._socket.receive()
        if message.type is aiohttp.WSMsgType.BINARY:
            frame: bytes = message.data
            return frame
        raise Closed(message.data if message.type is aiohttp.WSMsgType.CLOSE else None)

    def send(self, frame: bytes) -> None:
        self._outbox.put_nowait(frame)

    def close(self, code: int) -> None:
        self._outbox.put_nowait(None)

    async def write_all(self) -> None:
        with suppress(OSError, aiohttp.ClientError):
            while (frame := await self._outbox.get()) is not None:
                await self._socket.send_bytes(frame)
            await self._socket.close()


@asynccontextmanager
async def dial(address: str) -> AsyncIterator[_ClientWire]:
    """Raises Closed if the host cannot be reached within a second."""
    # A lost SYN is sent again only after ever longer waits, so starting afresh is quicker.
    timeout = aiohttp.ClientTimeout(sock_connect=1, sock_read=5)
    async with aiohttp.ClientSession(timeout=timeout) as http:
        try:
            socket = await http.ws_connect(f"http://{address}/ws")
        except (OSError, aiohttp.ClientError) as error:
            raise Closed from error
        wire = _ClientWire(socket)
        writer = asyncio.create_task(wire.write_all())
        try:
            yield wire
        finally:
            writer.cancel()
