"""Counting TCP connections, and dropping those that are too many or never finish a handshake."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import cast

from host.limits import Limits


class Gate:
    def __init__(self, limits: Limits, inner: Callable[[], asyncio.Protocol]) -> None:
        self.limits = limits
        self.inner = inner
        self.protocol = lambda: _Counted(self)
        self.connections: dict[asyncio.BaseTransport, _Counted] = {}
        self.open: Counter[str] = Counter()
        self.pending: Counter[str] = Counter()

    def has_room_for(self, address: str) -> bool:
        return (
            self.open[address] < self.limits.connections_per_address
            and self.pending[address] < self.limits.handshakes_per_address
            # Those just past the limit get far enough to be told so.
            and len(self.connections) < self.limits.connections + self.limits.handshakes_per_address
        )

    @property
    def is_full(self) -> bool:
        return len(self.connections) > self.limits.connections

    def opened(self, transport: asyncio.BaseTransport | None) -> None:
        """The handshake is done, so the connection may stay."""
        if transport in self.connections:
            self.connections[transport].stop_clock()

    def abort_all(self) -> None:
        for transport in list(self.connections):
            cast(asyncio.Transport, transport).abort()


class _Counted(asyncio.Protocol):
    """Passes everything on to aiohttp's protocol."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._inner = asyncio.Protocol()
        self._clock: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        gate, self._transport = self._gate, cast(asyncio.Transport, transport)
        self._address: str = (transport.get_extra_info("peername") or ("",))[0]
        if not gate.has_room_for(self._address):
            self._transport.abort()
            return
        gate.connections[transport] = self
        gate.open[self._address] += 1
        gate.pending[self._address] += 1
        # A second more than the handshake's own limit, so that a WebSocket is told why.
        wait = gate.limits.handshake_seconds + 1
        self._clock = asyncio.get_running_loop().call_later(wait, self._transport.abort)
        self._inner = gate.inner()
        self._inner.connection_made(transport)

    def stop_clock(self) -> None:
        if self._clock:
            self._clock.cancel()
            self._clock = None
            self._gate.pending -= Counter([self._address])

    def connection_lost(self, exc: Exception | None) -> None:
        if self._gate.connections.pop(self._transport, None):
            self.stop_clock()
            self._gate.open -= Counter([self._address])
            self._inner.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._inner.data_received(data)

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()
