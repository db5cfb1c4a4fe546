"""An aiohttp WebSocket as a wire that never makes the host wait."""

import asyncio
import struct
from contextlib import suppress

from aiohttp import WSMsgType, web

from client.protocol.frames import LARGEST_CLIENT_FRAME
from client.protocol.opening import Close
from client.protocol.wire import Closed
from host.net.outbox import Outbox

_HEARTBEAT_SECONDS = 6.0
_FAREWELL_SECONDS = 2.0
_SHORT = struct.Struct(">BB")
_LONG = struct.Struct(">BBH")
_BINARY = 0x80 | WSMsgType.BINARY


class SocketWire:
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, outbox: Outbox
    ) -> None:
        self._socket = socket
        self._transport = transport
        self._outbox = outbox
        self._closing: asyncio.Task[None] | None = None

    @classmethod
    async def accept(cls, request: web.Request, outbox: Outbox) -> "SocketWire":
        transport = request.transport
        if transport is None:
            raise web.HTTPBadRequest
        # aiohttp refuses a message of exactly its limit.
        socket = web.WebSocketResponse(
            compress=False, heartbeat=_HEARTBEAT_SECONDS, max_msg_size=LARGEST_CLIENT_FRAME + 1
        )
        await socket.prepare(request)
        return cls(socket, transport, outbox)

    async def receive(self) -> bytes:
        message = await self._socket.receive()
        if message.type is WSMsgType.BINARY:
            frame: bytes = message.data
            return frame
        raise Closed(Close.MALFORMED if message.type is WSMsgType.TEXT else None)

    def send(self, frame: bytes) -> None:
        # aiohttp's own send waits for a slow reader, and would need a task and a queue for each
        # connection. A server's frame is a header and the bytes, so the transport is the queue.
        if not self._closing:
            size = len(frame)
            header = _SHORT.pack(_BINARY, size) if size < 126 else _LONG.pack(_BINARY, 126, size)
            self._outbox.put(self._transport, header + frame)

    def close(self, code: int) -> None:
        self._closing = self._closing or asyncio.create_task(self._close(code))

    async def _close(self, code: int) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._socket.close(code=code), _FAREWELL_SECONDS)
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    async def finish(self) -> web.WebSocketResponse:
        if self._closing:
            await self._closing
        return self._socket
