"""Another program as a bot: it reads a view on each line, and answers with a move."""

import contextlib
import json
import shlex
import subprocess
import sys
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Self

import click
import msgspec

from engine.bots.advice import Advice
from engine.moves import as_listed, held_cards, split_move
from engine.values import IllegalMove, View
from engine.words import Fact
from host.runtime.bots.outside import BotFault, deed

PATIENCE = 10.0
LONGEST_ANSWER = 1 << 16


class OutsideBotError(click.ClickException, BotFault):
    """The program could not be started, stopped, stalled or gave no legal move."""

    def __init__(self, message: str, did: Fact) -> None:
        super().__init__(message)
        self.deed = did

    def __reduce__(self) -> tuple[type, tuple[str, Fact]]:
        """So that it can come back from the arena's worker processes."""
        return type(self), (self.message, self.deed)


def _start_reaper() -> "subprocess.Popen[bytes] | None":
    """The leader of a new process group, which kills the whole group when its input ends.

    That is when the bot is closed, or when this process dies, however suddenly. It takes the whole
    group, since the command may be a script that runs the real bot.
    """
    if sys.platform == "win32":
        return None
    script = ["/bin/sh", "-c", "read _; kill -s KILL 0"]
    return subprocess.Popen(script, stdin=subprocess.PIPE, process_group=0)


class OutsideBot:
    """One process, for one seat. After an error it has been closed."""

    def __init__(self, command: str, patience: float = PATIENCE, heard: bool = True) -> None:
        """Unless it is `heard`, what it writes to standard error is thrown away."""
        self._command = command
        self._patience = patience
        self._reaper = None
        try:
            self._reaper = _start_reaper()
            self._process = subprocess.Popen(
                # Windows splits a command line itself, and keeps its backslashes.
                command if sys.platform == "win32" else shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=None if heard else subprocess.DEVNULL,
                process_group=self._reaper.pid if self._reaper else None,
            )
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            self._reap()
            fault = f"cannot be started ({cause}); check the command"
            raise self._error(fault, deed("not_started")) from None
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._closed = False
        pipes = (self._process.stdin, self._process.stdout)
        Thread(target=self._converse, args=pipes, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def choose(self, view: View) -> Advice:
        """Blocks until the program answers. Raises OutsideBotError."""
        question = json.dumps({"view": view, "legal": view.legal}, default=msgspec.to_builtins)
        self._questions.put(question.encode() + b"\n")
        try:
            return self._read(self._next_answer(), view)
        except OutsideBotError:
            self.close(grace=0)
            raise

    def close(self, grace: float = 1.0) -> None:
        """End the program's input, and then the program if it has not left by itself."""
        if self._closed:
            return
        self._closed = True
        self._questions.put(b"")
        self._exit_status(grace)
        self._reap()
        self._process.kill()
        self._process.wait()

    def _reap(self) -> None:
        if self._reaper:
            self._reaper.communicate()

    def _converse(self, to_bot: IO[bytes], from_bot: IO[bytes]) -> None:
        # Either pipe can block for good, and only a thread can be given up on under Windows.
        with from_bot, contextlib.suppress(OSError), to_bot:
            while question := self._questions.get():
                to_bot.write(question)
                to_bot.flush()
                self._answers.put(from_bot.readline(LONGEST_ANSWER))
        self._answers.put(b"")

    def _exit_status(self, seconds: float) -> int | None:
        try:
            return self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None

    def _next_answer(self) -> bytes:
        try:
            line = self._answers.get(timeout=self._patience)
        except Empty:
            advice = "it must print one line for each that it reads, and flush its output"
            fault = f"gave no answer within {self._patience:g} s; {advice}"
            raise self._error(fault, deed("silent", seconds=self._patience)) from None
        if not line:
            status = self._exit_status(1.0)
            fate = "closed its pipes" if status is None else f"exited with status {status}"
            fault = f"{fate} before it answered; it must run until its input ends"
            raise self._error(fault, deed("stopped"))
        return line

    def _read(self, line: bytes, view: View) -> Advice:
        try:
            answer = json.loads(line)
        except (ValueError, RecursionError):
            answer = None
        if not isinstance(answer, dict) or not isinstance(text := answer.get("move"), str):
            shown = line.decode(errors="replace").strip()[:60]
            fault = f'answered {shown!r}, which is not a line like {{"move": "pass"}}'
            raise self._error(fault, deed("no_move"))
        move = _as_legal(text, view)
        if move is None:
            legal = ", ".join(view.legal[:8]) + (", …" if len(view.legal) > 8 else "")
            fault = f"chose the illegal move {text[:40]!r}; the legal ones were {legal}"
            raise self._error(fault, deed("illegal"))
        why = answer.get("why")
        return Advice(move, why if isinstance(why, str) and why else "The outside bot chose it.")

    def _error(self, fault: str, did: Fact) -> OutsideBotError:
        return OutsideBotError(f"The outside bot {self._command!r} {fault}.", did)


def _as_legal(text: str, view: View) -> str | None:
    """The move as a record writes it, if it is a legal one or differs from one only in suits."""
    try:
        verb, rest = split_move(text)
        plain = "nil" if (verb, rest) == ("bid", "0") else f"{verb} {rest}".strip()
        if plain in view.legal:
            return plain
        free = tuple(card for card, code in zip(view.hand, view.why_not, strict=False) if not code)
        move = " ".join([verb, *held_cards(rest, free)])
    except IllegalMove:
        return None
    return move if as_listed(move, view) else None
