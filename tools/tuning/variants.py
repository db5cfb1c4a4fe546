"""Measures the top levels under every variant: `python -m tools.tuning.variants --game G`.

It prints a Markdown table of the arena's figure, with 95% intervals. Each variant is played by
itself, and then random combinations of all the options are pooled in one row.
"""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

import click
from msgspec import json

from engine.game import AnyGame
from engine.options import Option, OptionError, Value, without_defaults
from engine.registry import GAMES
from tools.arena.contests import CONTESTS
from tools.arena.intervals import ratio
from tools.arena.matches import Pairing, play_sets
from tools.arguments import GAME
from tools.tuning.combinations import LENGTHS, any_combination, values_of

Table = dict[str, Value]
Sets = list[tuple[float, int]]
"""For each set of deals, the score and the rounds."""

PAIRINGS = (("sharp", "casual"), ("master", "sharp"))
ROUNDS = {"president": 1, "spades": 2}
"""Two hands of Spades, since the first may bid itself."""
NEW_TABLES: dict[str, list[Table]] = {"president": [{"seats": 10}], "spades": []}
"""Variants that are only a wider range of an older option."""


def _tried_values(option: Option) -> list[Value]:
    """Every other word or setting, and of numbers the one farthest from the default."""
    values = [value for value in values_of(option) if value != option.default]
    if option.limits and isinstance(usual := option.default, int):
        return [max(option.limits, key=lambda value: abs(value - usual))]
    return values


def _by_itself(game: AnyGame, option: Option, value: Value) -> Table:
    """The variant, with one other option changed if it needs that to be allowed or to count."""
    others = [o for o in game.options if o is not option and o.key not in LENGTHS]
    helps: list[Table] = [{o.key: other} for o in others for other in values_of(o)]
    for table in [{option.key: value} | changed for changed in [{}, *helps]]:
        with suppress(OptionError):
            values = {o.key: getattr(game.read_options(table), o.key) for o in game.options}
            if not any(when.holds(values) for when in option.ignored_when):
                return table
    raise ValueError(f"No table plays {option.key}={value}.")


def single_variants(game: AnyGame) -> list[Table]:
    variants = [option for option in game.options if option.variant]
    tables = [_by_itself(game, o, value) for o in variants for value in _tried_values(o)]
    return tables + NEW_TABLES[game.name]


def named(game: AnyGame, table: Table) -> str:
    changed = without_defaults(game.options, table)
    return " ".join(f"`{key}={json.encode(value).decode()}`" for key, value in changed.items())


def measure(pairing: Pairing, rounds: int, fewest_sets: int) -> Sets:
    """Whole sets of deals, until about that many rounds are played."""
    game = GAMES[pairing.game]
    rounds_in_a_set = len(set(game.sides(game.read_options(pairing.options)))) * ROUNDS[game.name]
    played = play_sets(pairing, range(max(fewest_sets, round(rounds / rounds_in_a_set))))
    return [(float(result.score), result.rounds) for result in played]


def cell(game: AnyGame, sets: Sets) -> str:
    estimate, form = ratio(sets), CONTESTS[game.name].form.replace(".1f", ".0f")
    assert estimate.interval is not None
    figure, low, high = map(form.format, (estimate.figure, *estimate.interval))
    return f"{figure} ({low} to {high})"


def report(game: AnyGame, rounds: tuple[int, int], combinations: int, seed: int) -> Iterator[str]:
    def measured(table: Table, number: int, share: int = 1) -> list[Sets]:
        options = table | {"rounds": ROUNDS[game.name]}
        pairings = (Pairing(game.name, *pair, options, 1000 * seed + number) for pair in PAIRINGS)
        fewest_sets = 2 if share == 1 or combinations == 1 else 1  # An interval needs two.
        sizes = zip(pairings, rounds, strict=True)
        return [measure(pairing, size // share, fewest_sets) for pairing, size in sizes]

    def row(*cells: str) -> str:
        return f"| {' | '.join(cells)} |"

    titles = [f"{player.title()} against {rival.title()}" for player, rival in PAIRINGS]
    yield row("variant", *titles)
    yield row("---", "---", "---")
    for number, table in enumerate(single_variants(game)):
        yield row(named(game, table), *(cell(game, sets) for sets in measured(table, number)))
    dice = Random(seed)
    tables = [any_combination(game, dice) for _ in range(combinations)]
    results = [measured(table, 100 + number, share=4) for number, table in enumerate(tables)]
    columns = list(zip(*results, strict=True))
    pooled = (cell(game, [one for sets in column for one in sets]) for column in columns)
    yield row(f"{combinations} random combinations, pooled", *pooled)
    # The worst of many small samples is mostly bad luck, so it is measured again on fresh deals.
    for title, column in zip(titles, columns, strict=True):
        worst = min(range(combinations), key=lambda number: ratio(column[number]).figure)
        cells = (cell(game, sets) for sets in measured(tables[worst], 500 + worst))
        yield row(f"The worst for {title}, on fresh deals: {named(game, tables[worst])}", *cells)


@click.command()
@click.option("--game", type=GAME, required=True)
@click.option("--sharp", type=click.IntRange(min=1), default=240, help="Its rounds in each row.")
@click.option("--master", type=click.IntRange(min=1), default=40, help="Its rounds in each row.")
@click.option("--combinations", type=click.IntRange(1, 400), default=20)
@click.option("--seed", type=click.IntRange(min=0), default=1)
def main(game: str, sharp: int, master: int, combinations: int, seed: int) -> None:
    """Measure Sharp against Casual, and Master against Sharp. A combination gets a quarter row."""
    for line in report(GAMES[game], (sharp, master), combinations, seed):
        click.echo(line)


if __name__ == "__main__":
    main()
