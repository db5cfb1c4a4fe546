from contextlib import ExitStack
from pathlib import Path

import click

from client.protocol.invite import InviteError, read_invite
from engine.bots.roster import LEVELS
from engine.registry import GAMES
from host.domain.config import TableConfig, config_for
from host.limits import Limits, Waits
from host.log.database import writing
from host.net.addresses import with_port
from host.net.server import ListenError, listen
from host.services import Services
from tools.arguments import DEFAULT_PORT, GAME, database, json_flag
from tools.crashes import keep_secrets_out_of_crashes
from tools.hosting import Announcement, run_host
from tools.levels import check_installed
from tools.offered_bots import offered_level, read_outside_bots
from tools.rule_arguments import option_pairs, read_rules, rules_name
from tools.running import run_serving
from tools.stored import explained
from tools.value_types import Seconds, WholeNumber

EXAMPLES = """\b
Examples:
  cardtable host
  cardtable host --game spades --option rounds=5 --level sharp --wait-for 2
  cardtable host --bot mine="python my_bot.py"
  cardtable host --game spades --rules cutthroat --option trumps=jokers
"""


@click.command("host", epilog=EXAMPLES)
@database
@click.option("--listen", "address", default="0.0.0.0", metavar="ADDR", help="Listen only here.")
@click.option(
    "--port",
    type=WholeNumber(0, 65535),
    default=DEFAULT_PORT,
    help=f"{DEFAULT_PORT} by default; 0 takes a free one.",
)
@click.option("--advertise", metavar="ADDR", help="The address to put in the invite.")
@click.option("--no-browser", is_flag=True, help="Do not open the owner's link.")
@json_flag
@click.option("--game", "game_name", type=GAME, help="Also open a table of this game.")
@rules_name
@option_pairs
@click.option(
    "--level",
    metavar="LEVEL",
    shell_complete=lambda _, __, typed: [name for name in LEVELS if name.startswith(typed)],
    help=f"Of its bots: {', '.join(LEVELS)} or a --bot's NAME (default: steady).",
)
@click.option("--wait-for", type=WholeNumber(0), help="Start it with N guests (default: 1).")
@click.option(
    "--pace",
    type=Seconds(0, 60),
    default=Waits().pace,
    show_default=True,
    help="A bot's pause in seconds.",
)
@click.option(
    "--bot",
    "bot_pairs",
    metavar="NAME=COMMAND",
    multiple=True,
    help="Offer an outside bot as a level. Repeat it for more.",
)
@click.option(
    "--rate",
    type=WholeNumber(1),
    default=int(Limits().messages_per_second),
    help="Messages a second from one connection, after which it is slowed.",
)
def command(
    db: Path,
    address: str,
    port: int,
    advertise: str | None,
    no_browser: bool,
    as_json: bool,
    game_name: str | None,
    rules: str | None,
    pairs: tuple[str, ...],
    level: str | None,
    wait_for: int | None,
    pace: float,
    bot_pairs: tuple[str, ...],
    rate: int,
) -> None:
    """Serve tables, resume unfinished matches, and show the invite."""
    keep_secrets_out_of_crashes()
    try:
        if advertise is not None and read_invite(with_port(advertise, 1)).psk:
            raise InviteError
    except InviteError:
        raise click.UsageError(
            "--advertise takes a name or an address, such as 192.168.1.5."
        ) from None
    outside, table = read_outside_bots(bot_pairs), None
    level = None if level is None else offered_level(level, outside)
    if game_name:
        options, name = read_rules(game := GAMES[game_name], rules, pairs, db)
        config = config_for(game, options, level or "steady", name)
        table = _table(config, 1 if wait_for is None else wait_for)
    elif rules is not None or pairs or level or wait_for is not None:
        raise click.UsageError(
            "--rules, --option, --level and --wait-for describe a table; add --game."
        )

    async def run() -> None:
        services = Services(
            opened, Limits(messages_per_second=rate), Waits(pace=pace), outside=outside
        )
        await run_host(services, listener, advertise, table, Announcement(as_json, not no_browser))

    try:
        with explained(), ExitStack() as stack:
            # A second host is told of the first, and a port in use leaves no new file behind.
            existing = stack.enter_context(writing(db)) if db.exists() else None
            listener = stack.enter_context(listen(address, port))
            opened = existing or stack.enter_context(writing(db))
            run_serving(run())
    except ListenError as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        pass


def _table(config: TableConfig, wait_for: int) -> tuple[TableConfig, int]:
    check_installed(config.level)
    if wait_for > config.seats:
        raise click.UsageError(f"--wait-for can be at most {config.seats}, the number of seats.")
    return config, wait_for
