"""Times Master: `python -m tools.tuning.speed --game president`.

The times are CPU time on one core, so other work on the machine changes them little.
"""

import statistics
from collections.abc import Callable
from importlib import import_module
from time import process_time
from typing import Any
from unittest import mock

import click

from engine.bots import roster
from engine.values import View
from tools.arena.matches import Pairing, play_set
from tools.arguments import GAME

PLAYOUTS: dict[str, tuple[str, Callable[..., int]]] = {
    "president": ("play_out", lambda deals, seat, moves, *_: len(deals) * len(moves)),
    "spades": ("try_moves", lambda positions, moves, hands, *_: len(hands) * len(moves)),
}
"""The kernel's entry point for playouts, and how many a call to it makes."""


def decisions(game: str, number: int) -> list[View]:
    """Views with more than one legal move, from two-round matches between Sharps."""
    views: dict[int, View] = {}

    def ask(view: View, level: str, seed: int) -> str:
        if len(view.legal) > 1:
            views[seed] = view
        return roster.choose_move(view, level, seed)

    deals = 0
    while len(views) < number:
        play_set(Pairing(game, "sharp", "sharp", {"rounds": 2}), deals, ask)
        deals += 1
    return list(views.values())[:number]


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = process_time()
    work(*arguments)
    return process_time() - started


@click.command()
@click.option("--game", type=GAME, required=True)
@click.option("--moves", type=click.IntRange(min=20), default=500, help="How many to time.")
def main(game: str, moves: int) -> None:
    """Time Master's moves and its playouts, and the moves of Sharp."""
    views = decisions(game, moves)
    click.echo(f"Compiling or loading the kernel: {seconds(roster.warm_up, game):.1f} s")
    kernel, (name, made_by) = import_module(f"engine.bots.{game}.search.kernel"), PLAYOUTS[game]
    entry, calls = getattr(kernel, name), []

    def timed(*arguments: Any) -> None:
        calls.append((made_by(*arguments), seconds(entry, *arguments)))

    with mock.patch.object(kernel, name, timed):
        master = [seconds(roster.choose, view, "master", 0) for view in views]
    sharp = [seconds(roster.choose, view, "sharp", 0) for view in views]
    playouts, playing = map(sum, zip(*calls, strict=True))
    click.echo(f"Playouts a second: {playouts / playing:,.0f} ({playouts / moves:,.0f} a move)")
    click.echo(f"With the guessing of hands and all else: {playouts / sum(master):,.0f}")
    for level, times in (("Master", master), ("Sharp", sharp)):
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        spread = f"median {1000 * median:.2f}, 95th percentile {1000 * p95:.2f}"
        click.echo(f"{level}'s move in ms: {spread}, longest {1000 * max(times):.2f}")


if __name__ == "__main__":
    main()
