from pathlib import Path

import click

from host.log.database import is_hosted, reading
from host.log.links import read_links
from tools.arguments import database, json_flag
from tools.invite_code import SCAN, with_code
from tools.output import print_json
from tools.stored import explained

EXAMPLES = """\b
Examples:
  cardtable invite
  cardtable invite --owner --db /var/lib/cardtable/cardtable.db
"""
_FOR_THE_OWNER = ("This makes one device the owner,", "so keep it to yourself.")


@click.command("invite", epilog=EXAMPLES)
@database
@click.option("--owner", is_flag=True, help="Print an unused owner's link instead.")
@json_flag
def command(db: Path, owner: bool, as_json: bool) -> None:
    """Print a running host's invite, as a link and a QR code."""
    with explained():
        with reading(db):
            links = read_links(db)
        if not (links and is_hosted(db)):
            advice = "start one with 'cardtable host', or name its database with --db"
            raise click.ClickException(f"No host is running on {db}; {advice}.")
    link = links.owner if owner else links.invite
    if as_json:
        print_json({"owner" if owner else "invite": link})
    else:
        click.echo(with_code(link, _FOR_THE_OWNER if owner else SCAN))
