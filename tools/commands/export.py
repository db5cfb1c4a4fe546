import sys
from pathlib import Path

import click

from client.protocol.requests import ListMatches
from engine.log.rows import Damaged
from host.history.matches import find_match, list_matches
from host.history.past import load_past
from tools.arguments import MATCH, database
from tools.output import print_json
from tools.stored import browsing, check_no_spoiler, is_todays_daily


@click.command("export", epilog="Example: cardtable export 12 > match.json")
@click.argument("numbers", metavar="[MATCH]...", type=MATCH, nargs=-1)
@database
@click.option("--spoil", is_flag=True, help="Include today's Daily.")
def command(numbers: tuple[int, ...], db: Path, spoil: bool) -> None:
    """Print matches as records, one a line. A round that is being played is left out."""
    failed = False
    with browsing(db) as opened:
        matches = [find_match(opened, number) for number in numbers]
        for match in matches:
            check_no_spoiler(match, spoil)
        for match in matches or reversed(list_matches(opened, ListMatches(), None)):
            if is_todays_daily(match) and not spoil:
                click.echo(f"Match {match.id} is today's Daily, and needs --spoil.", err=True)
                continue
            try:
                past = load_past(opened, match.id)
            except Damaged as damage:
                failed = True
                click.echo(f"{damage} It is left out.", err=True)
                continue
            if past.withheld:
                failed = failed or bool(numbers)
                click.echo(
                    f"Match {match.id} has deals that stay secret until every table has played "
                    "them; export it again when the sitting is over.",
                    err=True,
                )
            if past.heading.state.round or not past.withheld:
                print_json(past.written())
    if failed:
        sys.exit(1)
