"""The levels that a host offers: our own, and the outside bots that its command line names."""

import re
import shlex
import shutil
import sys
from collections.abc import Callable, Iterable
from functools import partial

import click

from engine.bots import roster
from tools.outside_bot import OutsideBot

_NAME = re.compile(r"[a-z][a-z0-9_-]{0,15}")
_TAKEN = (*roster.LEVELS, "reference", "sampler", "solver", "none", "mixed", "all")
"""The yardsticks are levels in a record too, and a player's statistics use the last three."""


def read_outside_bots(pairs: Iterable[str]) -> dict[str, Callable[[], OutsideBot]]:
    """From each NAME=COMMAND, a function that starts a process of it."""
    starters: dict[str, Callable[[], OutsideBot]] = {}
    for pair in pairs:
        typed, _, command = pair.partition("=")
        name = typed.strip().lower()
        if not (name and command.strip()):
            raise click.UsageError('--bot takes NAME=COMMAND, such as mine="python my_bot.py".')
        if not _NAME.fullmatch(name):
            rule = "up to 16 of the letters a to z, digits, - and _, beginning with a letter"
            raise click.UsageError(f"A bot cannot be called {typed[:40]!r}; use {rule}.")
        if name in _TAKEN:
            raise click.UsageError(f"The name '{name}' is built in; give your bot another.")
        if name in starters:
            raise click.UsageError(f"Two bots are called '{name}'; give each a name of its own.")
        _check_command(name, command)
        # What a bot prints could show its hand to the owner, or fill a pipe that nobody reads.
        starters[name] = partial(OutsideBot, command, heard=False)
    return starters


def _check_command(name: str, command: str) -> None:
    """So that a slip is heard of now, and not at the table. Windows finds programs its own way."""
    if sys.platform == "win32":
        return
    try:
        program = shlex.split(command)[0]
    except ValueError as error:
        fault = f"cannot be read ({str(error).lower()}); check its quotes"
        raise click.UsageError(f"The command of the bot '{name}' {fault}.") from None
    if not shutil.which(program):
        fault = f"needs the program {program[:80]!r}, which cannot be run; check its command"
        raise click.UsageError(f"The bot '{name}' {fault}.")


def offered_level(typed: str, outside: Iterable[str]) -> str:
    offered = (*roster.LEVELS, *outside)
    if typed.lower() not in offered:
        choices = f"choose from {', '.join(offered)}, or add it with --bot"
        raise click.UsageError(f"There is no level {typed[:40]!r}; {choices}.")
    return typed.lower()
