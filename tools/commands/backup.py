from pathlib import Path

import click

from host.log.database import check_pages, copy, reading
from tools.arguments import database
from tools.output import refuse_to_overwrite
from tools.stored import explained


@click.command("backup", epilog="Example: cardtable backup game-night.db")
@click.argument("file", type=click.Path(path_type=Path))
@database
def command(file: Path, db: Path) -> None:
    """Copy the database to FILE, also while the host runs. The copy holds the host's keys."""
    if str(file) == "-" or (file.exists() and not file.is_file()):
        raise click.UsageError("A backup cannot go to a folder, a pipe or a device; name a file.")
    refuse_to_overwrite(file)
    with explained(), reading(db) as opened:
        check_pages(opened, db)
        copy(opened, file)
    click.echo(f"Copied to {file}.")
