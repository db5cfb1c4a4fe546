from pathlib import Path

import click

from host.log.database import delete, reading
from tools.arguments import database
from tools.stored import explained


@click.command("reset", epilog="Example: cardtable backup old.db && cardtable reset")
@database
@click.option("--yes", is_flag=True, help="Do not ask.")
def command(db: Path, yes: bool) -> None:
    """Delete the host's matches, players and keys, after asking."""
    if not db.exists():
        click.echo(f"There is nothing stored at {db}.")
        return
    with explained():
        with reading(db) as opened:
            matches = opened.execute("SELECT max(stream) FROM events").fetchone()[0] or 0
        if not yes:
            question = f"Delete {db}, with every player, key and match in it ({matches})?"
            click.confirm(question, abort=True, err=True)
        delete(db)
    click.echo("Deleted.")
