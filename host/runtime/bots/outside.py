"""Other people's programs in bots' seats.

The host knows one only by its name and a function that starts it. So no command is here to be
stored or sent.
"""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from engine.bots.advice import Advice
from engine.values import View
from engine.words import Fact, worded

logger = logging.getLogger("cardtable")


class BotFault(Exception):
    deed: Fact
    """It names no command or card, since the table is told it."""


def deed(what: str, **params: object) -> Fact:
    """What a bot did wrong, as yet without its name."""
    return Fact(f"host-bot-{what}", params)


class Program(Protocol):
    def choose(self, view: View) -> Advice:
        """Blocks. Raises BotFault, and has then ended."""

    def close(self, grace: float) -> None:
        """Gives it so many seconds to leave by itself."""


class OutsideBots:
    """Those that this host offers, and every process of theirs."""

    def __init__(self, starters: Mapping[str, Callable[[], Program]], most: int) -> None:
        self.names = tuple(starters)
        self._starters = starters
        self._most = most
        self._running: set[Program] = set()
        # Enough for every program to be asked and ended at once, so that none holds up another.
        self._threads = ThreadPoolExecutor(2 * most + 1, "outside bot")

    def start(self, name: str) -> Program | Fact:
        """Or else what is wrong, as `BotFault.deed` has it."""
        if name not in self._starters:
            return deed("gone")
        if len(self._running) >= self._most:
            return deed("too_many")
        try:
            program = self._starters[name]()
        except BotFault as fault:
            return fault.deed
        self._running.add(program)
        return program

    async def ask(self, program: Program, view: View) -> str:
        """Raises BotFault."""
        return (await asyncio.wrap_future(self._threads.submit(program.choose, view))).move

    def end(self, program: Program) -> None:
        if program in self._running:
            self._running.remove(program)
            self._threads.submit(program.close, 1.0)

    def close(self) -> None:
        while self._running:
            self._running.pop().close(0)
        self._threads.shutdown(wait=False)


class OutsideSeats:
    """One table's programs: a process for each seat, from its first move to the match's end."""

    def __init__(self, bots: OutsideBots) -> None:
        self.faults: dict[int, Fact] = {}
        """By seat, why Sharp is playing there."""
        self._bots = bots
        self._tag: str | None = None
        self._programs: dict[int, Program] = {}
        self._failed_in: dict[int, int] = {}

    def follow(self, tag: str | None) -> None:
        """`tag` is that of the match that is under way, if one is."""
        if tag != self._tag:
            for program in self._programs.values():
                self._bots.end(program)
            self._tag, self._programs, self._failed_in, self.faults = tag, {}, {}, {}

    async def choose(self, tag: str, name: str, view: View) -> str | None:
        """None if it cannot move. A program that has failed gets a new process in the next round,
        so that one that always stalls does not hold up every move."""
        seat = view.seat
        assert seat is not None
        if tag != self._tag or self._failed_in.get(seat) == view.round:
            return None
        program = self._programs.get(seat) or self._bots.start(name)
        if isinstance(program, Fact):
            self._failed(seat, name, view.round, program)
            return None
        self._programs[seat] = program
        try:
            move = await self._bots.ask(program, view)
        except BotFault as fault:
            # Otherwise the match has ended meanwhile, and the program with it.
            if tag == self._tag:
                self._bots.end(self._programs.pop(seat))
                self._failed(seat, name, view.round, fault.deed)
            return None
        self.faults = {other: why for other, why in self.faults.items() if other != seat}
        return move

    def _failed(self, seat: int, name: str, round_number: int, did: Fact) -> None:
        why = Fact(did.code, {**did.params, "bot": name.capitalize()})
        if why not in self.faults.values():
            logger.warning("%s", worded(why))
        self._failed_in[seat], self.faults = round_number, self.faults | {seat: why}
