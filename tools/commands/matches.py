from datetime import datetime
from pathlib import Path

import click

from client.protocol.names import name_key, printable
from client.protocol.replies import MatchSummary
from client.protocol.requests import ListMatches
from client.wording import listed, percentages, side_names
from engine.option_words import mode_label
from engine.registry import GAMES
from host.history.matches import list_matches
from tools.arguments import GAME, database, default_database, json_flag
from tools.output import print_json
from tools.stored import browsing
from tools.value_types import Day, day_bounds

_SHOWN = 50


def _complete_player(ctx: click.Context, _: click.Parameter, incomplete: str) -> list[str]:
    try:
        with browsing(ctx.params.get("db") or default_database()) as opened:
            names = [name for (name,) in opened.execute("SELECT name FROM players")]
    except (click.ClickException, OSError):
        return []
    # Guests choose their names, and bash puts a completion on the command line unquoted.
    return [n for n in names if n.isalnum() and name_key(n).startswith(name_key(incomplete))]


@click.command("matches", epilog="Example: cardtable matches --game spades --player Ana")
@database
@click.option("--game", type=GAME, help="Only this game.")
@click.option(
    "--player",
    metavar="NAME",
    shell_complete=_complete_player,
    help="Only those that this player took part in.",
)
@click.option("--date", "day", type=Day(), help="Only those begun that day.")
@click.option("--all", "everything", is_flag=True, help=f"Not only the newest {_SHOWN}.")
@json_flag
def command(
    db: Path,
    game: str | None,
    player: str | None,
    day: datetime | None,
    everything: bool,
    as_json: bool,
) -> None:
    """List past and running matches, newest first. With --json, all of them."""
    with browsing(db) as opened:
        found = None
        if player is not None:
            people = opened.execute("SELECT person, name FROM players ORDER BY id != person")
            found = next((who for who, name in people if name_key(name) == name_key(player)), None)
            if found is None:
                raise click.ClickException(f"Nobody called {printable(player)!r} has played here.")
        since, until = day_bounds(day) if day else (None, None)
        wanted = ListMatches(game=game, player=found, since=since, until=until)
        matches = list_matches(opened, wanted, None if everything or as_json else _SHOWN + 1)
    if as_json:
        print_json(matches)
        return
    for match in matches if everything else matches[:_SHOWN]:
        click.echo(_line(match))
    if len(matches) > _SHOWN and not everything:
        click.echo("There are older matches; add --all to list them.", err=True)
    elif not matches:
        click.echo("No matches.", err=True)


def _line(match: MatchSummary) -> str:
    game = GAMES[match.game]
    started = datetime.fromtimestamp(match.started / 1000)
    # A bot goes by its level, unless it stood in for somebody.
    names = [(not p.began and p.level) or p.name for p in match.players]
    sides = side_names(game.sides(game.read_options(match.options)), list(map(printable, names)))
    totals = ["?"] * len(sides) if match.locked else list(map(str, match.totals))
    if match.percents:
        totals = list(map("{} ({})".format, totals, percentages(match.percents)))
    scores = ", ".join(f"{side}: {total}" for side, total in zip(sides, totals, strict=True))
    if set(match.attempted_by) - {who.name for who in match.players}:
        scores += f"  (begun by {printable(listed(match.attempted_by))})"
    rules = printable(match.rules_name or mode_label(game.name, match.mode))
    what = f"{game.title}, {rules}" + " practice" * match.practice + " (par)" * match.par
    return f"{match.id:>5}  {started:%Y-%m-%d %H:%M}  {what:<25}  {match.status:<9}  {scores}"
