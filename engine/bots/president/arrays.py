"""The NumPy types that the kernel works on."""

from typing import Any

import numpy as np

from engine.bots.president.position import MOST_SEATS, BySeat, Position

Array = np.ndarray[Any, Any]


def _record(fields: list[tuple[Any, ...]]) -> np.dtype[Any]:
    return np.dtype((np.record, np.dtype(fields, align=True)))


POSITION = _record(
    [
        (field, np.int64, MOST_SEATS) if kind is BySeat else (field, np.int64)
        for field, kind in Position.__annotations__.items()
    ]
)
SCORED = _record([("move", np.int64), ("score", np.float64)])
