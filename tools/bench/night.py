"""A whole card night at a real host, whose guests are the Python client, and check every deal."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from msgspec import Struct

from client.bot_player import BotPlayer
from client.dialing import dial
from client.keyring import Keyring
from client.protocol.invite import Invite
from client.protocol.requests import GetNight
from client.protocol.wire import Wire
from client.session import Session
from engine.values import View
from host.domain.night.draws import Layout, draw_mixer
from tools.bench.draws import slowest_ms
from tools.bench.processes import hosting, memory_mb
from tools.running import run_serving

SITTINGS = 3
_NIGHT = ("--game", "spades", "--night", "mixer", "--option", "rounds=1", "--level", "casual")
_SECONDS_BETWEEN_ARRIVALS = 0.02


class _Metered(Struct, frozen=True):
    """A wire that counts what comes in."""

    wire: Wire
    counts: Counter[str]

    async def receive(self) -> bytes:
        frame = await self.wire.receive()
        self.counts["bytes"] += len(frame)
        return frame

    def send(self, frame: bytes) -> None:
        self.wire.send(frame)

    def close(self, code: int) -> None:
        self.wire.close(code)


def measure_night(people: int) -> dict[str, object]:
    waiting = ("--wait-for", str(people), "--sittings", str(SITTINGS))
    with hosting(*_NIGHT, *waiting) as (pid, invite):
        figures = run_serving(hold_night(invite, people))
        draw = partial(draw_mixer, list(map(str, range(people))), Layout(4, 4, partners=True))
        return {"slowest_draw_ms": slowest_ms(draw, SITTINGS), **figures, "host_mb": memory_mb(pid)}


async def hold_night(invite: Invite, people: int) -> dict[str, object]:
    counts: Counter[str] = Counter()

    @asynccontextmanager
    async def dial_metered(address: str) -> AsyncIterator[Wire]:
        async with dial(address) as wire:
            yield _Metered(wire, counts)

    async def choose(view: View) -> str:
        counts["moves"] += 1
        return "bid 3" if "bid 3" in view.legal else view.legal[0]

    began, helpers, playing = time.monotonic(), [], []
    async with asyncio.TaskGroup() as group:
        for number in range(people):
            session = Session(invite, Keyring(None), dial_metered, patience=60)
            bot = BotPlayer(session, choose, 0, lambda text: None)
            bot.witness.on_verdict = lambda verdict: counts.update([f"ok {verdict.ok}"])
            helpers += [group.create_task(session.run()), group.create_task(bot.witness.run())]
            playing.append(
                group.create_task(bot.play_match(f"Guest {number}", None, lambda _: None))
            )
            await asyncio.sleep(_SECONDS_BETWEEN_ARRIVALS)
        await asyncio.wait(playing)
        seconds, report = time.monotonic() - began, await session.insist(GetNight(1))
        for helper in helpers:
            helper.cancel()
    return {
        "people": len(report["standings"]),
        "sittings": report["summary"]["sittings"],
        "matches": sum(len(sitting["tables"]) for sitting in report["sittings"]),
        "moves": counts["moves"],
        "deals_verified": counts["ok True"],
        "deals_not_verified": counts["ok False"],
        "seconds": round(seconds, 1),
        "kb_per_guest": round(counts["bytes"] / people / 1000),
    }
