"""The least that can be a WebSocket client, so that the load costs little beside the server."""

import asyncio
from collections.abc import Callable
from typing import cast

from client.protocol.wire import Closed

TEXT, BINARY, _CLOSE, _PING, _PONG = 1, 2, 8, 9, 10
_UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class LeanSocket(asyncio.Protocol):
    """Frames queue up for `receive`, until `on_frame` is replaced."""

    def __init__(self) -> None:
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.on_frame: Callable[[bytes], None] = self._inbox.put_nowait
        self.lost = False
        self._upgraded = asyncio.Event()
        self._buffer = b""

    @classmethod
    async def connect(cls, port: int, path: str) -> "LeanSocket":
        _, socket = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        socket.transport.write(_UPGRADE.format(path=path, port=port).encode())
        await socket._upgraded.wait()
        return socket

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.lost = True
        self._upgraded.set()
        self._inbox.put_nowait(None)

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self._upgraded.is_set():
            if b"\r\n\r\n" not in data:
                self._buffer = data
                return
            data = data.partition(b"\r\n\r\n")[2]
            self._upgraded.set()
        while len(data) >= 2:
            size, start = data[1], 2
            if size >= 126:
                start = 4 if size == 126 else 10
                size = int.from_bytes(data[2:start], "big")
            if len(data) < start + size:
                break
            kind, frame, data = data[0] & 15, data[start : start + size], data[start + size :]
            if kind == _PING:
                self.send(frame, _PONG)
            elif kind == _CLOSE:
                self.transport.abort()
            else:
                self.on_frame(frame)
        self._buffer = data

    async def receive(self) -> bytes:
        if (frame := await self._inbox.get()) is None:
            raise Closed
        return frame

    def send(self, frame: bytes, kind: int = BINARY) -> None:
        size = len(frame)
        length = bytes([128 + size]) if size < 126 else b"\xfe" + size.to_bytes(2, "big")
        # A client must mask what it sends, and a mask of zeros leaves it as it is.
        if not self.transport.is_closing():
            self.transport.write(b"%c%b\0\0\0\0%b" % (128 + kind, length, frame))

    def close(self, code: int = 1000) -> None:
        self.transport.abort()
