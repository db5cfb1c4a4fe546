"""Driving tables of four in a closed loop: a move goes out once all four have the last one."""

import asyncio
import gc
import statistics
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from msgspec import Struct

from tools.bench.lean_socket import LeanSocket
from tools.bench.processes import cores_apart, memory_mb

_WARM_UP_SECONDS = 2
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
        self.latencies: list[float] = []
        self.bytes = 0
        self.updates = 0
        self.errors = 0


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

    def go(self) -> None:
        now = time.perf_counter()
        in_step = len(set(self._versions)) == 1
        if in_step and not self._sent_at and self.send_move():
            self._sent_at = now


Opener = Callable[[Meter, int], Awaitable[LoadTable]]


async def open_tables(opener: Opener, count: int, meter: Meter) -> list[LoadTable]:
    tables: list[LoadTable] = []
    while len(tables) < count:
        numbers = range(len(tables), min(count, len(tables) + _OPENED_AT_ONCE))
        async with asyncio.timeout(60):
            tables += await asyncio.gather(*(opener(meter, number) for number in numbers))
    return tables


async def warm_up(tables: list[LoadTable], seconds: float) -> None:
    """Start every table, see each make a move, and then let them run."""
    for table in tables:
        table.go()
    async with asyncio.timeout(120):
        while not all(table.has_moved for table in tables):
            await asyncio.sleep(0.05)
    await asyncio.sleep(seconds)


async def measure(server: str, pid: int, tables: list[LoadTable], seconds: float) -> Result:
    meter = tables[0].meter
    # A collection in this process would be counted as the server's delay.
    gc.disable()
    try:
        with cores_apart(pid):
            await warm_up(tables, min(seconds, _WARM_UP_SECONDS))
            meter.latencies, meter.bytes, meter.updates = [], 0, 0
            began, began_cpu = time.perf_counter(), time.process_time()
            await asyncio.sleep(seconds)
            elapsed, cpu = time.perf_counter() - began, time.process_time() - began_cpu
    finally:
        gc.enable()
    moves = len(meter.latencies)
    cuts = statistics.quantiles(meter.latencies, n=100) if moves > 1 else [0.0] * 99
    lost = sum(socket.lost for table in tables for socket in table.sockets)
    return Result(
        server=server,
        tables=len(tables),
        moves_per_s=round(moves / elapsed),
        p50_ms=round(cuts[49] * 1000, 3),
        p99_ms=round(cuts[98] * 1000, 3),
        bytes_per_update=round(meter.bytes / max(1, meter.updates)),
        memory_mb=memory_mb(pid),
        errors=meter.errors + lost + (not moves),
        load_us_per_move=round(cpu * 1e6 / max(1, moves)),
    )


async def run_load(server: str, pid: int, opener: Opener, count: int, seconds: float) -> Result:
    tables = await open_tables(opener, count, Meter())
    try:
        return await measure(server, pid, tables, seconds)
    finally:
        for table in tables:
            for socket in table.sockets:
                socket.close()
