from pathlib import Path

import click

from host.log.copies import copies_of
from host.log.database import check_header, delete
from tools.arguments import database
from tools.stored import explained


@click.command("reset", epilog="Example: cardtable backup old.db && cardtable reset")
@database
@click.option("--yes", is_flag=True, help="Do not ask.")
def command(db: Path, yes: bool) -> None:
    """Delete the host's matches, players and keys, and its automatic copies, after asking."""
    if not (db.exists() or copies_of(db)):
        click.echo(f"There is nothing stored at {db}.")
        return
    with explained():
        check_header(db)
        if not yes:
            question = f"Delete {db} and its automatic copies, with every player, key and match?"
            click.confirm(question, abort=True, err=True)
        delete(db)
    click.echo("Deleted.")
