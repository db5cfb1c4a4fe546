"""Comparing moves that are played out on the same guesses at the unseen cards."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Outcomes = NDArray[np.int64]
"""How playouts ended: by move, by deal, and then as the game has it."""

CLEAR = 3.0
"""Standard errors. A review weighs a hundred moves, so two would accuse a few of them by chance."""


class Gap(Struct, frozen=True):
    mean: float
    error: float

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return 2 * self.error

    @property
    def beyond_noise(self) -> bool:
        return self.mean > CLEAR * self.error


def gap_between(first: Samples, second: Samples) -> Gap:
    """How far the first move is ahead, from a few dozen or more independent pairs of results."""
    ahead = first - second
    return Gap(float(ahead.mean()), float(ahead.std(ddof=1) / np.sqrt(len(ahead))))


def gap_by_chain(pair: Samples, chains: int) -> Gap:
    """By move and deal. The deals of one chain of guesses are alike, so they count as one."""
    return gap_between(*pair.reshape(2, chains, -1).mean(axis=2))


class Progress(Struct, frozen=True):
    """What a search has found so far."""

    best: int
    gaps: dict[int, Gap]
    """For each move that has not been dropped, how far the best is ahead of it."""
    outcomes: dict[int, Outcomes]
    """For every move, by deal. All met the deals in one order, until they were dropped."""

    def side_by_side(self, *moves: int) -> Outcomes:
        """On the deals that all of these moves met."""
        deals = min(len(self.outcomes[move]) for move in moves)
        return np.stack([self.outcomes[move][:deals] for move in moves])


def narrow_down(
    moves: list[int],
    batches: Iterable[int],
    play: Callable[[list[int], int], Outcomes],
    judge: Callable[[list[int], Outcomes], tuple[Samples, int]],
    behind: float,
) -> Iterator[Progress]:
    """Try the moves on batch after batch of fresh deals, until only one is left.

    `play` is given the size of a batch. `judge` gives the value of each outcome so far, and the
    index of the best move. A move is dropped once it is `behind` that by so many standard errors.
    """
    outcomes: dict[int, Outcomes] = {}
    for size in batches:
        for move, fresh in zip(moves, play(moves, size), strict=True):
            outcomes[move] = np.concatenate([outcomes[move], fresh]) if move in outcomes else fresh
        values, best = judge(moves, np.stack([outcomes[move] for move in moves]))
        gaps = {move: gap_between(values[best], values[row]) for row, move in enumerate(moves)}
        kept = {move: gap for move, gap in gaps.items() if gap.mean <= behind * gap.error}
        yield Progress(moves[best], kept, outcomes.copy())
        moves = list(kept)
        if len(moves) == 1:
            return
