"""The floor: the host's sockets, cipher, fan-out and commit, with no game and no log's chain.

`python -m tools.bench.floor DB` serves it. Its keys are no secret, and it listens on loopback.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import suppress
from functools import partial
from hashlib import sha256

from aiohttp import web

from client.protocol.frames import CLIENT_SIZES, HOST_SIZES
from client.protocol.noise import Cipher
from client.protocol.wire import Closed
from host.limits import Limits
from host.net.outbox import Outbox
from host.net.server import listen
from host.net.websocket import SocketWire
from tools.bench.lean_socket import LeanSocket
from tools.bench.load import LoadTable, Meter
from tools.running import run_serving


def _ciphers(table: int, seat: int) -> tuple[Cipher, Cipher]:
    to_host, to_client = (sha256(f"{table}/{seat}/{way}".encode()).digest() for way in (0, 1))
    return Cipher(to_host), Cipher(to_client)


class _Echo:
    def __init__(self, path: str) -> None:
        self._db = sqlite3.connect(path)
        self._db.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
               CREATE TABLE moves (stream, version, data, PRIMARY KEY (stream, version))
               WITHOUT ROWID"""
        )
        self._outbox = Outbox(Limits().queued_bytes)
        self._seats: dict[int, list[tuple[SocketWire, Cipher]]] = {}
        self._waiting: list[tuple[int, int, bytes]] = []

    async def serve(self, request: web.Request) -> web.StreamResponse:
        table = int(request.match_info["table"])
        inward, outward = _ciphers(table, int(request.match_info["seat"]))
        wire = await SocketWire.accept(request, self._outbox)
        self._seats.setdefault(table, []).append((wire, outward))
        with suppress(Closed):
            while True:
                move = inward.open(await wire.receive())
                if not self._waiting:
                    asyncio.get_running_loop().call_soon(self._commit)
                self._waiting.append((table, int.from_bytes(move[:4], "big"), move))
        return await wire.finish()

    def _commit(self) -> None:
        batch, self._waiting = self._waiting, []
        with self._db:
            self._db.executemany("INSERT INTO moves VALUES (?,?,?)", batch)
        for table, _, move in batch:
            for wire, cipher in self._seats[table]:
                wire.send(cipher.seal(move.ljust(HOST_SIZES[0], b"\0")))


class FloorTable(LoadTable):
    def __init__(self, meter: Meter, number: int, sockets: list[LeanSocket]) -> None:
        super().__init__(meter)
        self.sockets = sockets
        self._ciphers = [_ciphers(number, seat) for seat in range(4)]
        self._sent = 0
        for seat, socket in enumerate(sockets):
            socket.on_frame = partial(self._take, seat)

    @classmethod
    async def open(cls, port: int, meter: Meter, number: int) -> "FloorTable":
        sockets = [await LeanSocket.connect(port, f"/{number}/{seat}") for seat in range(4)]
        return cls(meter, number, sockets)

    def _take(self, seat: int, frame: bytes) -> None:
        version = int.from_bytes(self._ciphers[seat][1].open(frame)[:4], "big")
        self.updated(seat, version, len(frame))

    def send_move(self) -> bool:
        self._sent += 1
        seat, move = self._sent % 4, self._sent.to_bytes(4, "big").ljust(CLIENT_SIZES[0], b"\0")
        self.sockets[seat].send(self._ciphers[seat][0].seal(move))
        return True


async def _serve(path: str) -> None:
    app, listener = web.Application(), listen("127.0.0.1", 0)
    app.router.add_get("/{table}/{seat}", _Echo(path).serve)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.SockSite(runner, listener, backlog=512).start()
    print(json.dumps({"port": listener.getsockname()[1]}), flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    run_serving(_serve(sys.argv[1]))
