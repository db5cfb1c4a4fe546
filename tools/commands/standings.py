from datetime import datetime
from pathlib import Path
from typing import get_args

import click
from msgspec.structs import asdict
from rich.cells import cell_len, set_cell_size

from client.protocol.names import printable
from client.protocol.standings import Placing, Span
from engine.registry import GAMES
from host.history.spreadsheet import standings_csv
from host.history.standings import read_ledger
from tools.arguments import GAME, database, json_flag
from tools.csv_options import check_csv_options, csv_options, write_csv
from tools.output import print_json
from tools.stored import browsing
from tools.value_types import Day, day_bounds

_LINE = "{:>3}  {}{:>9}{:>6}{:>8}{:>9}"


@click.command(
    "standings", epilog="Example: cardtable standings --span season --csv --output s.csv"
)
@database
@click.option("--game", type=GAME, help="Only this game.")
@click.option("--since", type=Day(), help="Only the matches begun on that day or later.")
@click.option(
    "--span",
    type=click.Choice(get_args(Span)),
    help="Tonight or this season, by wins; or all time, by rating, which is the default.",
)
@json_flag
@csv_options
def command(
    db: Path,
    game: str | None,
    since: datetime | None,
    span: Span | None,
    as_json: bool,
    csv: bool,
    output: str | None,
    separator: str | None,
) -> None:
    """Rank the players of each game, as the page does."""
    check_csv_options(as_json, csv, output, separator)
    if since and span:
        raise click.UsageError("Choose one of --since and --span.")
    with browsing(db) as opened:
        ledger = read_ledger(opened)
    tables = {
        name: ledger.since(name, day_bounds(since)[0])
        if since
        else ledger.standings(name, span or "all").rows
        for name in ([game] if game else GAMES)
    }
    rows = [{"game": name} | asdict(row) for name, table in tables.items() for row in table]
    if as_json:
        print_json({"standings": rows})
    elif csv:
        write_csv(standings_csv(tables, separator or ","), output)
    elif rows:
        click.echo("\n\n".join(_text(name, table) for name, table in tables.items() if table))
        if any(row["provisional"] for row in rows):
            click.echo("\nA rating with ? is provisional.")
        if span and (night := ledger.standings(game, span).night):
            click.echo(f"\nNight {night} has standings of its own: see 'cardtable nights'.")
    else:
        when = " in that span" if since or span else ""
        click.echo(f"No finished matches between two or more people{when}.", err=True)


def _text(game: str, table: tuple[Placing, ...]) -> str:
    cells = [("", GAMES[game].title, "Matches", "Wins", "Score", "Rating ")]
    for row in table:
        rating = f"{row.rating}{'?' if row.provisional else ' '}"
        figures = (str(row.matches), str(row.wins), f"{row.mean_score:.1f}%", rating)
        cells.append((str(row.place), printable(row.name), *figures))
    width = max(cell_len(line[1]) for line in cells)
    return "\n".join(
        _LINE.format(place, set_cell_size(name, width), *rest).rstrip()
        for place, name, *rest in cells
    )
