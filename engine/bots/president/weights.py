"""The learned policy's weights, unpacked for the kernel."""

from base64 import b64decode
from functools import cache

import numpy as np

from engine.bots.president import learned
from engine.bots.president.arrays import SCORED, Array
from engine.bots.president.features import RANKS, ROWS
from engine.bots.president.lanes import WIDTH
from engine.bots.president.policy import MOST_MOVES, Network

STEP = 1 / 48
"""A weight is stored as one signed byte, which counts these."""
CACHE_LINE = 64


def aligned(table: Array) -> Array:
    """A copy in float32 whose rows start on cache lines, from which they load faster."""
    room = np.empty(table.size + CACHE_LINE, np.float32)
    start = -room.ctypes.data % CACHE_LINE // room.itemsize
    copy = room[start : start + table.size].reshape(table.shape)
    copy[:] = table
    return copy


@cache
def stored_weights() -> Array:
    steps = np.frombuffer(b64decode(learned.WEIGHTS), np.int8)
    return aligned(steps.reshape(ROWS, WIDTH) * STEP)


def network_of(weights: Array | None = None) -> Network:
    """Each caller has its own room to work in, so that searches can run side by side."""
    scored, sets = np.empty(MOST_MOVES, SCORED), np.empty((RANKS, WIDTH), np.float32)
    return Network(stored_weights() if weights is None else weights, scored, sets)
