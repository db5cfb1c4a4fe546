"""Trains the network that plays Master's playouts: `python -m tools.tuning.spades_network`.

Its deals come from NumPy's generator, which the arena never uses.
"""

from collections import deque
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
from numpy.random import Generator

from engine.bots.spades.search import kernel
from engine.bots.spades.search.features import FEATURES, VALUES
from engine.bots.spades.search.judging import bag_costs
from engine.bots.spades.search.policy import MOST_CHOICES, UNITS
from engine.bots.vectors import Array
from tools.tuning.spades_practice import Scratch, compiled_learn, compiled_play_sharp
from tools.tuning.spades_rounds import dealt

TABLES: tuple[tuple[int, dict[str, object]], ...] = (
    (100, {}),
    (4, {"failed_nil_helps": True, "lead_spades_any_time": True, "min_contract": 4}),
    (5, {"trumps": "jokers", "bidding": "suicide", "nil_pass": 1}),
    (4, {"trumps": "jokers_deuces", "bidding": "whiz", "bag_limit": 5}),
    (10, {"partners": False}),
    (4, {"seats": 3}),
    (3, {"seats": 3, "trumps": "jokers", "lead_spades_any_time": True}),
    (1, {"first_hand_bids_itself": True}),
    (1, {"first_hand_bids_itself": True, "partners": False}),
)
"""How many of a step's deals are played under which options."""
SCALE = 64
"""A weight is kept as a whole number of sixty-fourths."""
COPYING_STEPS, COPYING_RATE, COPYING_SOFTNESS = 300, 0.015, 8.0
"""It begins by copying Sharp, which is quicker than learning from nothing."""
FIRST_RATE, LAST_RATE = 0.006, 0.0002
FIRST_SOFTNESS, LAST_SOFTNESS = 2.0, 0.5
SLOWING_STEPS = 5000
"""From the first rate and softness to the last."""
SNAPSHOT_STEPS, SNAPSHOTS = 250, 4
"""What is kept is the mean of the last few snapshots, which evens out the noise of the steps."""


def deals_for_a_step(dice: Generator) -> Array:
    """From all through a match. In a last round the totals are close enough to matter."""
    deals = np.concatenate([dealt(number, dice, options) for number, options in TABLES])
    deals["rounds_left"] = dice.integers(1, 10, len(deals))
    deals["totals"][:, 0] = dice.normal(0, 50, len(deals))
    return deals


def all_bag_costs() -> Array:
    costs = np.zeros((10, 11, 10))
    for rounds in range(1, 10):
        for limit in range(3, 11):
            costs[rounds, limit, :limit] = bag_costs(rounds, limit)
    return costs


def new_scratch() -> Scratch:
    return Scratch(
        np.empty(MOST_CHOICES + 1, kernel.POSITION),
        np.empty((2, MOST_CHOICES, 3), np.int64),
        np.empty((2, MOST_CHOICES)),
        np.empty(MOST_CHOICES),
        np.empty(FEATURES, np.int64),
        np.empty(UNITS, np.float32),
    )


def train(steps: int, dice: Generator) -> Iterator[tuple[Array, float]]:
    """After each step of Adam: the network, and how often it foresaw Sharp's card."""
    weights = dice.normal(0, 0.04, (FEATURES, VALUES, UNITS)).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    network = np.rint(weights * SCALE).astype(np.int16)
    costs, scratch = all_bag_costs(), new_scratch()
    for step in range(1, steps + 1):
        done, slopes = min(step / SLOWING_STEPS, 1.0), np.zeros_like(weights)
        softness = FIRST_SOFTNESS * (LAST_SOFTNESS / FIRST_SOFTNESS) ** done
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * done
        if copying := step <= COPYING_STEPS:
            rate, softness = COPYING_RATE, COPYING_SOFTNESS
        given = (deals_for_a_step(dice), network, slopes, costs, softness, copying, scratch, dice)
        choices, agreed = compiled_learn(*given)
        mean += 0.1 * (slopes - mean)
        square += 0.01 * (slopes * slopes - square)
        # The 5 slows the rows that are seldom used, which would otherwise wander with the noise.
        weights += rate * mean / (np.sqrt(square / (1 - 0.99**step)) + 5)
        weights *= 1 - rate / 50
        network = np.rint(weights * SCALE).astype(np.int16)
        yield network * square.any(axis=2, keepdims=True), agreed / choices


@click.command()
@click.option(
    "--steps", type=click.IntRange(min=SNAPSHOT_STEPS), default=4000, help="Of about 130 deals."
)
@click.option("--out", type=click.Path(path_type=Path), default=str(kernel.NETWORK_FILE))
def main(steps: int, out: Path) -> None:
    """Train the network by self-play, and write it out at each snapshot."""
    snapshots: deque[Array] = deque(maxlen=SNAPSHOTS)
    trial = dealt(30_000, np.random.default_rng(1), {})
    for step, (latest, foreseen) in enumerate(train(steps, np.random.default_rng(0)), 1):
        if step % SNAPSHOT_STEPS == 0:
            snapshots.append(latest)
            network = np.rint(np.mean(snapshots, axis=0)).astype(np.int16)
            dice = np.random.default_rng(2)
            lead = compiled_play_sharp(trial.copy(), network, all_bag_costs(), new_scratch(), dice)
            click.echo(f"Step {step}: {lead:+.1f} against Sharp's cards, {foreseen:.0%} foreseen")
            np.savez_compressed(out, network=network)


if __name__ == "__main__":
    main()
