"""Working out par in the background, for as long as someone wants it, and only once."""

import asyncio
from concurrent.futures import BrokenExecutor
from functools import lru_cache, partial

from msgspec.structs import replace

from client.protocol.screen import Par
from engine.par import play_round
from engine.values import View
from engine.words import Fact
from host.history.par import Deals
from host.runtime.background import Background
from host.runtime.bots.pool import BotPool
from host.runtime.connection import Connection

_REMEMBERED = 200


class _Progress:
    def __init__(self, deals: Deals) -> None:
        self.state = deals.game.start(deals.options)


class Pars:
    def __init__(self, bots: BotPool, background: Background) -> None:
        self._bots = bots
        self._background = background
        self._progress = lru_cache(_REMEMBERED)(_Progress)
        self._turn = asyncio.Lock()
        """Matches take turns by the round, so that all of them together delay a review as one."""
        self._tasks: dict[Connection, asyncio.Task[object]] = {}

    def start(self, connection: Connection, par: Par, deals: Deals | None) -> None:
        self.stop(connection)
        connection.show(par=par)
        if deals:
            self._tasks[connection] = self._background.spawn(self._run(connection, par, deals))

    def stop(self, connection: Connection) -> None:
        if task := self._tasks.pop(connection, None):
            task.cancel()

    async def _run(self, connection: Connection, par: Par, deals: Deals) -> None:
        game, progress, ask = deals.game, self._progress(deals), partial(self._move, par.level)
        while True:
            shown = progress.state
            points = tuple(verdict["points"] for verdict in game.round_verdicts(shown))
            connection.show(par=replace(par, points=points))
            if shown.round == len(deals.hands):
                return
            try:
                async with self._turn:
                    # Otherwise another connection has played this round meanwhile.
                    if progress.state is shown:
                        hands = deals.hands[shown.round]
                        progress.state = await play_round(game, shown, hands, ask)
            except Exception as error:
                connection.show(par=replace(par, failed=Fact("host-par-stopped")))
                if isinstance(error, BrokenExecutor):
                    return
                raise

    async def _move(self, level: str, view: View, seed: int) -> str:
        return (await self._bots.choose_unhurried(view, level, seed)).move
