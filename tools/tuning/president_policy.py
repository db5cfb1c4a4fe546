"""Teaches Master's playout policy by self-play: `python -m tools.tuning.president_policy`."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import click
import numpy as np

from engine.bots.compiling import compiled
from engine.bots.president.search import kernel
from engine.bots.president.search.features import ANY_OUTPUT, ROWS
from engine.bots.president.search.kernel import WEIGHT_STEP, aligned, network_of
from engine.bots.president.search.policy import UNITS
from engine.bots.vectors import Array
from engine.president.options import Options, pack, read_options
from engine.registry import GAMES
from tools.tuning import president_practice
from tools.tuning.combinations import any_combination
from tools.tuning.president_deals import first_rounds

ROUNDS = 32
"""At the usual table, in each step. About as much play again is at one other table."""
FIRST_RATE = 0.01
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.025, 0.012
"""A move that is worse by this much reward is made `e` times less often."""
HEAVIEST = 127 * WEIGHT_STEP

practise = compiled(
    president_practice.practise, *kernel.MODULES, president_practice, allocates=True, inlined=True
)


def other_table(dice: Random) -> Options:
    if dice.random() < 0.4:
        return read_options({"seats": dice.choice((3, 5))})
    return read_options(any_combination(GAMES["president"], dice))


def learn(steps: int) -> Iterator[Array]:
    """The weights after each step of Adam, from random ones."""
    dice, tables = np.random.default_rng(0), Random(0)
    weights = aligned(dice.normal(0, 0.05, (ROWS, UNITS)))
    weights[ANY_OUTPUT] *= 4
    gradient, drift, spread = (aligned(np.zeros_like(weights)) for _ in range(3))
    for step in range(steps):
        done = step / steps
        temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** done
        gradient[:] = 0
        for options in (read_options({}), other_table(tables)):
            deals = first_rounds(options, int(ROUNDS * (52 / len(pack(options))) ** 3), dice)
            practise(deals, network_of(weights), temperature, gradient)
        # The small constants keep the rows that are never used clear of slow, subnormal floats.
        drift += 0.1 * (gradient - drift) + 1e-12
        spread += max(0.003, 1 / (step + 1)) * (gradient * gradient - spread) + 1e-12
        weights += FIRST_RATE * (1 - done) * drift / (np.sqrt(spread) + 0.003)
        yield np.clip(weights, -HEAVIEST, HEAVIEST, out=weights)


def store(weights: Array, out: Path) -> None:
    np.savez_compressed(out, network=np.round(weights / WEIGHT_STEP).astype(np.int8))


@click.command()
@click.option("--steps", type=click.IntRange(min=1), default=8000)
@click.option("--out", type=click.Path(path_type=Path), default=str(kernel.NETWORK_FILE))
def main(steps: int, out: Path) -> None:
    """Learn the weights from nothing, and store them."""
    for step, weights in enumerate(learn(steps), 1):
        if step % 500 == 0 or step == steps:
            store(weights, out)
            click.echo(f"Step {step} of {steps}", err=True)


if __name__ == "__main__":
    main()
