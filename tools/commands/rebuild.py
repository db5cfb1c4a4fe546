import sys
from pathlib import Path

import click

from client.wording import counted
from host.log.database import reading, writing
from host.log.projections import rebuild
from tools.arguments import database
from tools.stored import explained


@click.command("rebuild", epilog="Example: cardtable rebuild && cardtable audit")
@database
def command(db: Path) -> None:
    """Make the lists, boards and records afresh from the log."""
    with explained():
        # Opening for writing would create a file that is not there.
        with reading(db):
            pass
        with writing(db, briefly=True) as opened:
            damaged = rebuild(opened)
            matches = opened["matches"].count
    for damage in damaged:
        click.echo(f"{damage} It is left out.", err=True)
    click.echo(f"Rebuilt the lists, boards and records from {counted(matches, 'match')}.")
    if damaged:
        sys.exit(1)
