"""How long a player who moves at once waits over a round, against three Steady bots.

The real host and client play on a virtual clock, so this counts the host's pauses and nothing
else: thinking, the disk and the network take no time.
"""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from statistics import fmean
from typing import Any

from msgspec import Struct

from client.keyring import Keyring
from client.protocol import requests as ask
from client.protocol.invite import read_invite
from client.protocol.screen import Speed
from client.protocol.wire import Closed, Wire
from client.session import Session
from client.verifier.rounds import typed_view
from engine.bots import roster
from engine.bots.advice import Advice
from engine.registry import GAMES
from engine.values import View
from host.domain.speed import TIME_SCALES
from host.host import Host
from host.log.database import in_memory
from host.runtime.bots.pool import BotPool
from host.services import Services
from host.surroundings import Surroundings
from tools.bench.virtual_clock import VirtualLoop

ROUNDS = 10
_LEVEL = "steady"


class Waited(Struct, frozen=True):
    game: str
    speed: Speed
    rounds: int
    mean_s: float
    longest_s: float


class _Seeded(Surroundings):
    """So that every speed has the same deals and the same play."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def random(self, size: int) -> bytes:
        return random.Random(self._seed).randbytes(size)


class _InstantBots(BotPool):
    """The virtual clock would run on while a thread thought."""

    async def choose(self, view: View, level: str, seed: int) -> Advice:
        return Advice(roster.choose_move(view, level, seed), "")


class _Pipe(Struct, frozen=True):
    """One end of a wire in memory."""

    inbox: asyncio.Queue[bytes | Closed]
    outbox: asyncio.Queue[bytes | Closed]

    async def receive(self) -> bytes:
        if isinstance(frame := await self.inbox.get(), Closed):
            raise frame
        return frame

    def send(self, frame: bytes) -> None:
        self.outbox.put_nowait(frame)

    def close(self, code: int) -> None:
        self.outbox.put_nowait(Closed(code))


def measure_waiting() -> list[Waited]:
    return [_measure(game, speed) for game in GAMES for speed in TIME_SCALES]


def _measure(game: str, speed: Speed) -> Waited:
    waits = []
    for seed in range(ROUNDS):
        with (
            closing(in_memory()) as db,
            asyncio.Runner(loop_factory=VirtualLoop) as runner,
            closing(Services(db, None, None, _Seeded(seed), _InstantBots())) as services,
        ):
            waits.append(runner.run(_visit(services, game, speed)))
    return Waited(game, speed, ROUNDS, round(fmean(waits), 1), round(max(waits), 1))


async def _visit(services: Services, game: str, speed: Speed) -> float:
    host = Host(services, ("bench.invalid:1",))

    @asynccontextmanager
    async def dial(address: str) -> AsyncIterator[Wire]:
        near = _Pipe(asyncio.Queue(), asyncio.Queue())
        services.background.spawn(host.serve(_Pipe(near.outbox, near.inbox)))
        yield near

    session = Session(read_invite(host.invites.link(services.keys.invite)), Keyring(None), dial)
    services.background.spawn(session.run())
    await session.connected()
    setup = ask.Setup(game, "house", {"rounds": 1, "seats": 4}, _LEVEL)
    for request in (ask.Name("Ana"), ask.Open(setup), ask.SetSpeed(speed), ask.Start()):
        await session.request(request)
    return await _time_a_round(session)


async def _time_a_round(session: Session) -> float:
    """From the deal to the score. The player plays as the bots do."""

    def is_not_waiting(screen: dict[str, Any]) -> bool:
        view = screen["play"]["view"]
        return view["seat"] in view["turn"] or view["phase"] == "finished"

    clock = asyncio.get_running_loop().time
    await session.until(lambda screen: screen["play"] and screen["play"]["view"]["round"])
    dealt = clock()
    while True:
        await session.until(is_not_waiting)
        view = typed_view(session.screen["play"]["view"])
        if view.phase == "finished":
            return clock() - dealt
        await session.move(roster.choose_move(view, _LEVEL, 0))
