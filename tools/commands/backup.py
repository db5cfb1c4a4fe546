from pathlib import Path

import click

from host.log.database import copy, reading
from tools.arguments import database
from tools.stored import explained


@click.command("backup", epilog="Example: cardtable backup game-night.db")
@click.argument("file", type=click.Path(path_type=Path))
@database
def command(file: Path, db: Path) -> None:
    """Copy the database to FILE, also while the host runs. The copy holds the host's keys."""
    if str(file) == "-":
        raise click.UsageError("A backup cannot go to standard output; name a file.")
    if file.exists():
        raise click.ClickException(f"{file} already exists; choose another name, or delete it.")
    with explained(), reading(db) as opened:
        copy(opened, file)
    click.echo(f"Copied to {file}.")
