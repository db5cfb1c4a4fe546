"""Comparing two moves that were played out on the same guesses at the unseen cards."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Samples = NDArray[np.float64]

CLEAR = 3.0
"""Standard errors. A review weighs a hundred moves, so two would accuse a few of them by chance."""


class Lead(Struct, frozen=True):
    mean: float
    error: float

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return 2 * self.error

    @property
    def beyond_noise(self) -> bool:
        return self.mean > CLEAR * self.error


def lead(first: Samples, second: Samples) -> Lead:
    """How far the first move is ahead, from a few dozen or more independent pairs of results."""
    gaps = first - second
    return Lead(float(gaps.mean()), float(gaps.std(ddof=1) / np.sqrt(len(gaps))))
