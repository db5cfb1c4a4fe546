"""The compiled entry points. Importing this module imports numba."""

import numpy as np

from engine.bots.compiling import compiled
from engine.bots.president import (
    gifts,
    judgement,
    playouts,
    position,
    rank_counts,
    simple,
    spot,
    style,
    worlds,
)
from engine.bots.president.position import MOST_SEATS, POSITION, Array
from engine.bots.president.style import Habits
from engine.bots.president.tuned import HABITS
from engine.bots.president.worlds import PRIOR, Clues

_MODULES = (rank_counts, spot, style, simple, judgement, gifts, position, playouts, worlds)

retrace = compiled(worlds.retrace, *_MODULES, inlined=True)
_draw_worlds = compiled(worlds.draw_worlds, *_MODULES, inlined=True)
play_out = compiled(playouts.play_out, *_MODULES, inlined=True)


def draw_worlds(clues: Clues, habits: Habits, settling: int, stride: int, positions: Array) -> None:
    odds = np.empty((MOST_SEATS + 2, len(PRIOR)))
    _draw_worlds(clues, habits, settling, stride, odds, positions)


def places_after(positions: Array, seat: int, moves: list[int], habits: Habits) -> Array:
    """For each position and each of the seat's moves, the place that every seat goes on to take."""
    places = np.empty((len(positions), len(moves), positions["seats"][0]), np.int64)
    play_out(positions, seat, np.array(moves, np.int64), habits, np.empty(1, POSITION), places)
    return places


def warm_up() -> None:
    """Call each entry point with nothing to do, on a position with no seats."""
    none, position_alone = np.zeros(0, np.int64), np.zeros(1, POSITION)
    clues = Clues(0, none, none, none, none, none, none.reshape(0, 3), position_alone, none)
    retrace(position_alone, none)
    draw_worlds(clues, HABITS, 0, 0, position_alone[:0])
    places_after(position_alone, 0, [], HABITS)
