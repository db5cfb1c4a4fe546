import asyncio
import os
from collections.abc import Coroutine
from contextlib import ExitStack
from hashlib import sha256
from pathlib import Path
from typing import Any

import click

from client.bot_player import BotPlayer
from client.dialing import dial
from client.keyring import Keyring
from client.link import Shut
from client.protocol.invite import Invite, InviteError, read_invite
from client.protocol.names import clean_name, name_key, printable
from client.protocol.replies import Refused
from client.session import Session
from engine.bots import roster
from engine.values import View
from tools.arguments import DEFAULT_PORT, data_folder
from tools.crashes import keep_secrets_out_of_crashes, report_loop_fault
from tools.levels import LEVEL, LEVEL_HELP, cannot_play, outside_command
from tools.outside_bot import OutsideBot
from tools.value_types import Seconds

EXAMPLES = """\b
Examples:
  cardtable join 'http://192.168.1.5:8421/#...' --name Ana
  cardtable join 'http://192.168.1.5:8421/#...' --bot master
"""


@click.command("join", epilog=EXAMPLES)
@click.argument("invite")
@click.option("--name", help="What the others will call you.")
@click.option("--table", type=int, metavar="N", help="The number of the table to sit at.")
@click.option(
    "--keys",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where this player's identity and receipts are kept. By default, in your data folder.",
)
@click.option(
    "--bot",
    "level",
    type=LEVEL,
    help=f"Play one match, or one night, with no screen, as {LEVEL_HELP}.",
)
@click.option("--pace", type=Seconds(0, 60), default=0, help="The bot's pause in seconds.")
def command(
    invite: str,
    name: str | None,
    table: int | None,
    keys: Path | None,
    level: str | None,
    pace: float,
) -> None:
    """Play at a host from this terminal. A bare address knocks."""
    keep_secrets_out_of_crashes()
    if table is not None and not 0 < table < 2**53:
        raise click.UsageError(f"There can be no table {table}; tables are numbered from 1.")
    try:
        link = read_destination(invite)
        name = None if name is None else clean_name(name)
    except (InviteError, Refused) as error:
        raise click.UsageError(str(error)) from None
    try:
        if level:
            session = Session(link, Keyring(keys or _bot_keys(name)), dial)
            called = name or ("Outside bot" if outside_command(level) else f"{level.title()} bot")
            asyncio.run(_play_as_bot(session, level, called, table, pace))
        else:
            from client.terminal.app import play_in_terminal

            session = Session(link, Keyring(keys or data_folder() / "keys"), dial)
            play_in_terminal(session, name, table)
    except (Shut, Refused) as error:
        raise click.ClickException(printable(str(error))) from None


def read_destination(typed: str) -> Invite:
    """An address alone means the host's usual port. A link with no port means 80, as anywhere."""
    invite = read_invite(typed)
    has_port = ":" in invite.address.rpartition("]")[2]
    if has_port or invite.psk or "//" in typed:
        return invite
    return Invite(f"{invite.address}:{DEFAULT_PORT}")


def _bot_keys(name: str | None) -> Path | None:
    """Each named bot is a player of its own, and one with no name is new every time."""
    if name is None:
        return None
    return data_folder() / "bots" / sha256(name_key(name).encode()).hexdigest()[:16]


async def _play_as_bot(
    session: Session, level: str, name: str, table: int | None, pace: float
) -> None:
    asyncio.get_running_loop().set_exception_handler(report_loop_fault)
    with ExitStack() as stack:
        program = outside_command(level)
        outside = stack.enter_context(OutsideBot(program)) if program else None

        async def choose(view: View) -> str:
            if outside:
                return (await asyncio.to_thread(outside.choose, view)).move
            if reason := roster.why_unable(view.game, level, getattr(view, "options", None)):
                raise Shut(reason)
            seed = int.from_bytes(os.urandom(8), "big")
            return await asyncio.to_thread(roster.choose_move, view, level, seed)

        def check(game: str) -> None:
            if reason := cannot_play(level, game):
                raise Shut(reason)

        bot = BotPlayer(session, choose, pace, click.echo)
        bot.witness.on_verdict = lambda v: click.echo(f"Round {v.round}: {v.text}", err=not v.ok)
        ending = await _first_of(
            bot.play_match(name, table, check), session.run(), bot.witness.run()
        )
        click.echo(f"The {'night' if bot.night else 'match'} is {ending}.")


async def _first_of(*works: Coroutine[Any, Any, Any]) -> Any:
    tasks = [asyncio.create_task(work) for work in works]
    done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in pending:
        task.cancel()
    return done.pop().result()
