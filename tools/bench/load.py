"""Driving tables of four in a closed loop: a move goes out once all four have the last one.

A machine's speed drifts from one moment to the next, so the servers that are compared take short
turns, and each figure is over all of a server's turns.
"""

import asyncio
import gc
import math
import statistics
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence

import click
from msgspec import Struct

from tools.bench.lean_socket import LeanSocket
from tools.bench.processes import cores_apart, memory_mb

_WARM_UP_SECONDS = 2
_LONGEST_TURN_SECONDS = 1
_PATIENCE_SECONDS = 60
_OPENED_AT_ONCE = 10


class Result(Struct, frozen=True):
    server: str
    tables: int
    moves_per_s: int
    p50_ms: float
    p99_ms: float
    bytes_per_update: int
    memory_mb: float | None
    errors: int
    load_us_per_move: int
    """The load generator's own processor time."""


class Meter:
    def __init__(self) -> None:
        self.playing = False
        self.errors = 0
        self.reset()

    def reset(self) -> None:
        self.latencies: list[float] = []
        self.bytes = 0
        self.updates = 0
        self.seconds = 0.0
        self.own_seconds = 0.0


class LoadTable(ABC):
    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self.sockets: list[LeanSocket] = []
        self.has_moved = False
        self.pause = 0.0
        """Between moves, to load the server less than it can take."""
        self._versions = [0] * 4
        self._answered: int | None = None
        self._sent_at = 0.0

    @abstractmethod
    def send_move(self) -> bool:
        """Send the next move, if there is one to make yet."""

    def updated(self, seat: int, version: int, size: int) -> None:
        meter, versions = self.meter, self._versions
        meter.bytes += size
        meter.updates += 1
        versions[seat] = version
        if versions.count(version) < 4 or version == self._answered:
            return
        if self._sent_at:
            meter.latencies.append(time.perf_counter() - self._sent_at)
            self.has_moved = True
        self._answered, self._sent_at = version, 0.0
        if self.pause:
            asyncio.get_running_loop().call_later(self.pause, self.go)
        else:
            self.go()

    @property
    def is_waiting(self) -> bool:
        return bool(self._sent_at)

    def go(self) -> None:
        now = time.perf_counter()
        in_step = len(set(self._versions)) == 1
        if self.meter.playing and in_step and not self._sent_at and self.send_move():
            self._sent_at = now


Opener = Callable[[Meter, int], Awaitable[LoadTable]]


class Load:
    """The tables at one server."""

    def __init__(self, server: str, pid: int, opener: Opener) -> None:
        self.tables: list[LoadTable] = []
        self.meter = Meter()
        self._server = server
        self._pid = pid
        self._opener = opener

    async def open(self, count: int) -> None:
        while len(self.tables) < count:
            numbers = range(len(self.tables), min(count, len(self.tables) + _OPENED_AT_ONCE))
            async with asyncio.timeout(_PATIENCE_SECONDS):
                self.tables += await asyncio.gather(*(self._opener(self.meter, n) for n in numbers))

    async def take_turn(self, seconds: float) -> None:
        """Play for this long after every table has made a move, and let the last moves land."""
        meter = self.meter
        with cores_apart(self._pid):
            began, own_began = time.perf_counter(), time.process_time()
            meter.playing = True
            for table in self.tables:
                table.go()
            await self._until(lambda table: table.has_moved)
            await asyncio.sleep(seconds)
            meter.playing = False
            await self._until(lambda table: not table.is_waiting)
            meter.seconds += time.perf_counter() - began
            meter.own_seconds += time.process_time() - own_began

    async def _until(self, is_done: Callable[[LoadTable], bool]) -> None:
        deadline = time.perf_counter() + _PATIENCE_SECONDS
        while not all(map(is_done, self.tables)):
            if time.perf_counter() > deadline:
                raise click.ClickException(f"A table at {self._server} has stopped moving.")
            await asyncio.sleep(0.002)

    def result(self) -> Result:
        meter, moves = self.meter, len(self.meter.latencies)
        cuts = statistics.quantiles(meter.latencies, n=100) if moves > 1 else [0.0] * 99
        lost = sum(socket.lost for table in self.tables for socket in table.sockets)
        return Result(
            server=self._server,
            tables=len(self.tables),
            moves_per_s=round(moves / meter.seconds),
            p50_ms=round(cuts[49] * 1000, 3),
            p99_ms=round(cuts[98] * 1000, 3),
            bytes_per_update=round(meter.bytes / max(1, meter.updates)),
            memory_mb=memory_mb(self._pid),
            errors=meter.errors + lost + (not moves),
            load_us_per_move=round(meter.own_seconds * 1e6 / max(1, moves)),
        )

    def close(self) -> None:
        for table in self.tables:
            for socket in table.sockets:
                socket.close()


async def measure(loads: Sequence[Load], tables: int, seconds: float) -> list[Result]:
    turns = math.ceil(seconds / _LONGEST_TURN_SECONDS)
    # A collection in this process would be counted as the server's delay.
    gc.disable()
    try:
        for load in loads:
            await load.open(tables)
            await load.take_turn(min(seconds, _WARM_UP_SECONDS))
            load.meter.reset()
        for load in list(loads) * turns:
            await load.take_turn(seconds / turns)
        return [load.result() for load in loads]
    finally:
        gc.enable()
        for load in loads:
            load.close()
