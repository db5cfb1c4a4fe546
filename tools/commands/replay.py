import os
import sys
from itertools import islice
from pathlib import Path

import click

from client.protocol.names import printable
from client.terminal.replay.telling import as_text
from engine.record import BadRecord, Record
from tools.arguments import database
from tools.record_input import records_in
from tools.value_types import WholeNumber

EXAMPLES = """\b
Examples:
  cardtable replay 12
  cardtable replay match.json --seat 0
  cardtable replay 12 > match.txt
"""


@click.command("replay", epilog=EXAMPLES)
@click.argument("source", type=click.Path(allow_dash=True, readable=False), metavar="MATCH|FILE")
@database
@click.option("--seat", type=WholeNumber(0), help="Show only what this seat, from 0, saw.")
@click.option(
    "--record",
    "which",
    type=WholeNumber(1, 10**9),
    help="The file's Nth record. The default is the first, or all of them when piped.",
)
@click.option("--spoil", is_flag=True, help="Allow today's Daily.")
def command(source: str, db: Path, seat: int | None, which: int | None, spoil: bool) -> None:
    """Step through a match, or print it when piped. A number is a match of the database."""
    if source.isascii() and source.isdigit():
        if which:
            raise click.UsageError(f"--record chooses from a file, and {source} is a match.")
        record = _stored(source, db, spoil)
    elif which or sys.stdout.isatty():
        record = _filed(source, which or 1)
    else:
        _print_each(source, seat)
        return
    _check_seat(record, seat)
    if sys.stdout.isatty() and record.events and _reach_keyboard():
        from client.terminal.replay.app import ReplayApp

        app = ReplayApp(record, seat)
        app.run()
        sys.exit(app.return_code)
    print(*as_text(record, seat), sep="\n")


def _stored(digits: str, db: Path, spoil: bool) -> Record:
    # A file needs none of the database's libraries.
    from engine.words import worded
    from host.history.matches import find_match
    from host.history.past import load_past
    from tools.stored import browsing, check_no_spoiler

    if len(digits) > 18:
        raise click.UsageError("No match has so long a number; write a file's name as ./NAME.")
    with browsing(db) as opened:
        match = find_match(opened, int(digits))
        check_no_spoiler(match, spoil)
        record = load_past(opened, match.id).whole()
    if not record.events:
        too_soon = f"No {record.game.round_word} of match {match.id} is over yet."
        raise click.ClickException(worded(match.why_locked) if match.why_locked else too_soon)
    return record


def _checked(line: int, record: Record | BadRecord) -> Record:
    if isinstance(record, BadRecord):
        raise click.ClickException(printable(f"Line {line}: {record.sentence()}"))
    return record


def _filed(file: str, which: int) -> Record:
    for count, (line, record) in enumerate(islice(records_in(file), which), 1):
        if count == which:
            return _checked(line, record)
    raise click.ClickException(f"There is no record {which}: the file holds {count}.")


def _check_seat(record: Record, seat: int | None) -> None:
    if seat is not None and seat >= record.state.seats:
        raise click.ClickException(f"That match has seats 0 to {record.state.seats - 1}.")


def _print_each(file: str, seat: int | None) -> None:
    """Goes on after a bad record, and then exits with 1."""
    bad, gap = False, ""
    for line, read in records_in(file):
        try:
            _check_seat(record := _checked(line, read), seat)
        except click.ClickException as error:
            bad = True
            error.show()
        else:
            print(gap + "\n".join(as_text(record, seat)))
            gap = "\n"
    if bad:
        sys.exit(1)


def _reach_keyboard() -> bool:
    """When the record came down a pipe, keys can still be read from the terminal itself."""
    if os.isatty(0):
        return True
    if sys.platform == "win32":
        return False
    try:
        os.dup2(os.open(os.ctermid(), os.O_RDONLY), 0)
    except OSError:
        return False
    return True
