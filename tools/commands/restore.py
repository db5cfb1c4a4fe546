import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from client.protocol.names import printable
from client.wording import counted
from host.log.copies import copies_of
from host.log.database import DatabaseError, is_hosted
from host.log.restoring import Restored, check_replaceable, examine, restore
from tools.arguments import database
from tools.stored import explained

EXAMPLES = """\b
Examples:
  cardtable restore                  list the automatic copies
  cardtable restore game-night.db
"""


@click.command("restore", epilog=EXAMPLES)
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True), required=False)
@database
@click.option("--yes", is_flag=True, help="Do not ask.")
@click.option("--damaged", is_flag=True, help="Take a backup in which some matches are damaged.")
def command(file: Path | None, db: Path, yes: bool, damaged: bool) -> None:
    """Put a backup in the database's place, after asking, or list the automatic copies."""
    if file is None:
        _list(db)
        return
    if str(file) == "-" and not yes:
        raise click.UsageError("A backup on standard input leaves no way to ask; add --yes.")
    if file.exists() and db.exists() and file.samefile(db):
        raise click.ClickException(f"{file} is the database itself; name a backup of it.")
    with explained(), _on_disk(file) as backup:
        check_replaceable(db)
        if is_hosted(db):
            raise click.ClickException(f"A host is running on {db}; stop it first.")
        contents = examine(backup)
        if contents.damaged and not damaged:
            first = str(contents.damaged[0]).rstrip(".")
            advice = "choose another, or add --damaged to have all the rest of it"
            raise click.ClickException(f"Part of the backup {file} is damaged ({first}); {advice}.")
        if not yes:
            holds = f"{counted(contents.matches, 'match')}, up to {contents.written:%Y-%m-%d %H:%M}"
            keeping = " What is there now is kept beside it." if db.exists() else ""
            question = f"{file} holds {holds}. Put it in the place of {db}?{keeping}"
            click.confirm(question, abort=True, err=True)
        restored = restore(backup, db, datetime.now())
    for line in _told(restored, contents.matches):
        click.echo(line)


@contextmanager
def _on_disk(file: Path) -> Iterator[Path]:
    """SQLite cannot read a pipe."""
    if str(file) != "-" and not file.is_fifo():
        yield file
        return
    with TemporaryDirectory() as folder, click.open_file(file, "rb") as piped:
        with (spooled := Path(folder, "input")).open("wb") as written:
            shutil.copyfileobj(piped, written)
        yield spooled


def _list(db: Path) -> None:
    if not (copies := copies_of(db)):
        click.echo(f"There are no automatic copies of {db}; name a backup to restore.", err=True)
        return
    for each in copies:
        try:
            contents = examine(each.path)
            state = counted(contents.matches, "match") + ", some damaged" * bool(contents.damaged)
        except DatabaseError:
            state = "cannot be used"
        click.echo(f"{each.made:%Y-%m-%d %H:%M}  {state:<14}  {each.path}")
    click.echo("The newest is first. To restore one, give its file to this command.", err=True)


def _told(restored: Restored, matches: int) -> Iterator[str]:
    carried = restored.carried
    yield f"Restored, with {counted(matches, 'match')}."
    if restored.kept:
        yield f"The database that it replaced is kept as {restored.kept}"
    if carried.removed:
        yield f"Removed since the backup, and still out: {printable(', '.join(carried.removed))}."
    if carried.new_invite:
        yield "The invite is new, since the backup's may have been withdrawn."
    if not carried.complete:
        yield "If you removed anyone since the backup, check under People that they are out."
