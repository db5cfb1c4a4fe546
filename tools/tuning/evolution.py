"""Climbing a noisy score, by an evolution strategy with a step size for each weight."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]


def evolve(
    score: Callable[[Values, int], float],
    start: Sequence[float],
    steps: Sequence[float] | float,
    generations: int,
    population: int = 24,
    lowest: float = -np.inf,
    seed: int = 0,
) -> Iterator[tuple[Values, float]]:
    """After each generation: the weights so far, and the mean score of those that were tried.

    `score` gets the generation's number, and should deal the same cards for the same number.
    Then luck cancels within a generation, and no set of deals is fitted twice.
    """
    dice = np.random.default_rng(seed)
    centre = np.array(start, np.float64)
    spread = np.broadcast_to(np.array(steps, np.float64), centre.shape)
    shares = np.log(population / 2 + 0.5) - np.log(np.arange(population // 2) + 1)
    shares /= shares.sum()
    for generation in range(generations):
        half = dice.standard_normal((population // 2, len(centre)))
        draws = np.concatenate([half, -half])
        # The steps shrink to a third by the end, so that the last generations settle.
        tried = centre + draws * spread * 3 ** (-generation / generations)
        scores = np.array([score(np.maximum(weights, lowest), generation) for weights in tried])
        best = np.argsort(-scores, kind="stable")[: len(shares)]
        centre = np.maximum(shares @ tried[best], lowest)
        spread = spread * (0.85 + 0.15 * shares @ draws[best] ** 2) ** 0.5
        yield centre, float(scores.mean())
