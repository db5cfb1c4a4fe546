from concurrent.futures import BrokenExecutor
from contextlib import closing, nullcontext
from pathlib import Path
from typing import IO

import click
from msgspec import structs
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from engine.bots import roster
from engine.registry import GAMES
from engine.words import worded
from host.runtime.workers import cores
from tools.arena.contests import CONTESTS
from tools.arena.intervals import Estimate, percentage, ratio
from tools.arena.matches import Pairing, SetResult, results
from tools.arguments import GAME, database, json_flag
from tools.levels import LEVEL, LEVEL_HELP, cannot_play
from tools.output import print_json, refuse_to_overwrite
from tools.outside_bot import PATIENCE
from tools.rule_arguments import option_pairs, read_rules, rules_name
from tools.value_types import Seconds, WholeNumber

EXAMPLE = "Example: cardtable arena --game president --player sharp --against reference"


@click.command("arena", epilog=EXAMPLE)
@click.option("--game", "game_name", type=GAME, required=True, help="The game to play.")
@click.option("--player", type=LEVEL, required=True, help=f"Whom to measure: {LEVEL_HELP}.")
@click.option("--against", type=LEVEL, required=True, help="The level in the other seats.")
@rules_name
@option_pairs
@database
@click.option(
    "--matches",
    "sets",
    type=WholeNumber(1, 10**7),
    default=200,
    show_default=True,
    help="How many sets of deals. Each is played from every chair.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="For the deals and the dice.")
@click.option(
    "--record",
    type=click.Path(allow_dash=True),
    metavar="FILE",
    help="Write every match to this new file.",
)
@click.option("--jobs", type=WholeNumber(1, 61), help="Processes. The default is one a core.")
@click.option(
    "--timeout",
    type=Seconds(0, 86_400, min_open=True),
    default=PATIENCE,
    show_default=True,
    help="How long an outside bot may take over a move.",
)
@json_flag
def command(
    game_name: str,
    player: str,
    against: str,
    rules: str | None,
    pairs: tuple[str, ...],
    db: Path,
    sets: int,
    seed: int,
    record: str | None,
    jobs: int | None,
    timeout: float,
    as_json: bool,
) -> None:
    """Measure one level against another. Both play the same deals from every chair."""
    game, contest = GAMES[game_name], CONTESTS[game_name]
    if refusal := cannot_play(player, game.name) or cannot_play(against, game.name):
        raise click.UsageError(refusal)
    if record == "-" and as_json:
        raise click.UsageError("--json needs standard output to itself; give --record a file.")
    given = {"rounds": contest.rounds, **read_rules(game, rules, pairs, db)[0]}
    table = game.read_options(given)
    for level in (player, against):
        if refusal := roster.why_unable(game.name, level, table):
            raise click.UsageError(refusal)
    options = game.written(table)
    pairing = Pairing(game.name, player, against, options, seed, record is not None, timeout)
    with nullcontext() if record is None else _open_new(record) as file:
        played = _play(pairing, sets, jobs or cores(), file)

    score = ratio([(float(result.score), result.rounds) for result in played])
    won = percentage([(result.won, result.matches) for result in played])
    matches = sum(result.matches for result in played)
    rounds = sum(result.rounds for result in played)
    if as_json:
        heading = {"game": game.name, "player": player, "against": against, "options": options}
        counts = {"seed": seed, "sets": sets, "matches_played": matches, "rounds_played": rounds}
        print_json({**heading, **counts, **structs.asdict(score), "won_or_shared": won})
        return
    lines = (
        f"{game.title}, {player} against {against}",
        *map(worded, game.differences(options)),
        f"Sets of deals: {sets:,}; matches: {matches:,}; rounds: {rounds:,}; seed: {seed}",
        f"{contest.label}: {_written(score, contest.form)}",
        f"Matches won or shared: {_written(won, '{:.1f}%')}",
    )
    click.echo("\n".join(lines), err=record == "-")


def _open_new(file: str) -> IO[str]:
    if file != "-":
        refuse_to_overwrite(Path(file))
    return click.open_file(file, "w", encoding="utf-8")


def _play(pairing: Pairing, sets: int, jobs: int, file: IO[str] | None) -> list[SetResult]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    played = []
    with progress, closing(results(pairing, sets, jobs)) as coming:
        bar = progress.add_task("Sets of deals", total=sets)
        if {pairing.player, pairing.against} & set(roster.SEARCHING):
            # Compiled once here, the kernel is in the cache for every worker.
            roster.warm_up(pairing.game)
        try:
            for result in coming:
                if file:
                    file.writelines(line + "\n" for line in result.records)
                played.append(structs.replace(result, records=[]))
                progress.advance(bar)
        except BrokenExecutor:
            raise click.ClickException("A worker process died; try fewer --jobs.") from None
    return played


def _written(estimate: Estimate, form: str) -> str:
    figure = form.format(estimate.figure)
    if estimate.interval is None:
        return f"{figure} (one set gives no interval)"
    low, high = map(form.format, estimate.interval)
    return f"{figure} (95% interval {low} to {high})"
