"""The peer: boardgame.io playing Spades in memory, driven by the same lean sockets as the host."""

import shutil
import subprocess
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiohttp
import click
import msgspec

from tools.bench.lean_socket import TEXT, LeanSocket
from tools.bench.load import LoadTable, Meter
from tools.bench.processes import cache_folder

_SOURCES = ("package.json", "server.mjs", "spades.mjs")
# Socket.IO over Engine.IO 4: "2" and "3" are ping and pong, "40" joins a namespace, "42" an event.
_JOIN, _EVENT = b"40/spades,", b"42/spades,"


def install() -> tuple[list[str], Path]:
    """The command that serves the peer, and the folder to run it in."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise click.ClickException("The peer needs Node and npm; install them, or drop --peer.")
    folder = cache_folder() / "peer"
    folder.mkdir(exist_ok=True)
    for name in _SOURCES:
        (folder / name).write_bytes((files(__name__) / name).read_bytes())
    if not (folder / "node_modules" / "boardgame.io").exists():
        command = [npm, "install", "--ignore-scripts", "--loglevel=error"]
        if subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL).returncode:
            raise click.ClickException("npm could not install boardgame.io; see above for why.")
    return [node, "server.mjs"], folder


class PeerTable(LoadTable):
    def __init__(self, meter: Meter, match: str) -> None:
        super().__init__(meter)
        self._match = match
        self._states: list[dict[str, Any]] = []

    @classmethod
    async def open(cls, port: int, meter: Meter, number: int) -> "PeerTable":
        url = f"http://127.0.0.1:{port}/games/spades/create"
        async with aiohttp.request("POST", url, json={"numPlayers": 4}) as response:
            table = cls(meter, (await response.json())["matchID"])
        for seat in range(4):
            socket = await LeanSocket.connect(port, "/socket.io/?EIO=4&transport=websocket")
            table.sockets.append(socket)
            await socket.receive()
            socket.send(_JOIN, TEXT)
            await socket.receive()
            table._emit(seat, "sync", table._match, str(seat), None, 4)
            while not (frame := await socket.receive()).startswith(_EVENT + b'["sync"'):
                pass
            table._states.append(msgspec.json.decode(frame[len(_EVENT) :])[2]["state"])
            socket.on_frame = partial(table._take, seat)
        return table

    def _emit(self, seat: int, *arguments: object) -> None:
        self.sockets[seat].send(_EVENT + msgspec.json.encode(arguments), TEXT)

    def _take(self, seat: int, frame: bytes) -> None:
        if frame == b"2":
            self.sockets[seat].send(b"3", TEXT)
        elif frame.startswith(_EVENT + b'["update"'):
            state = self._states[seat] = msgspec.json.decode(frame[len(_EVENT) :])[2]
            self.updated(seat, state["_stateID"], len(frame))

    def send_move(self) -> bool:
        player = self._states[0]["ctx"]["currentPlayer"]
        state = self._states[int(player)]
        legal = state["G"]["legal"]
        name, argument = ("play", legal[0]) if legal else ("bid", 3)
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": name, "args": [argument], "playerID": player},
        }
        self._emit(int(player), "update", action, state["_stateID"], self._match, player)
        return True
