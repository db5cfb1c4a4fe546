"""The compiled entry points. Importing this module imports numba."""

import numpy as np

from engine.bots.compiling import compiled
from engine.bots.president import (
    bunches,
    gifts,
    judgement,
    playouts,
    simple,
    spot,
    style,
    table,
    worlds,
)
from engine.bots.president.style import Habits
from engine.bots.president.table import MOST_SEATS, TABLE, Array
from engine.bots.president.tuned import HABITS
from engine.bots.president.worlds import PRIOR, Clues

_MODULES = (bunches, spot, style, simple, judgement, gifts, table, playouts, worlds)

retrace = compiled(worlds.retrace, *_MODULES, inlined=True)
_draw_worlds = compiled(worlds.draw_worlds, *_MODULES, inlined=True)
play_out = compiled(playouts.play_out, *_MODULES, inlined=True)


def draw_worlds(clues: Clues, habits: Habits, settling: int, stride: int, tables: Array) -> None:
    odds = np.empty((MOST_SEATS + 2, len(PRIOR)))
    _draw_worlds(clues, habits, settling, stride, odds, tables)


def places_after(tables: Array, seat: int, moves: list[int], habits: Habits) -> Array:
    """For each table and each of the seat's moves, the place that every seat goes on to take."""
    places = np.empty((len(tables), len(moves), tables["seats"][0]), np.int64)
    play_out(tables, seat, np.array(moves, np.int64), habits, np.empty(1, TABLE), places)
    return places


def warm_up() -> None:
    """Call each entry point with nothing to do, on a table with no seats."""
    none, table_alone = np.zeros(0, np.int64), np.zeros(1, TABLE)
    clues = Clues(0, none, none, none, none, none, none.reshape(0, 3), table_alone, none)
    retrace(table_alone, none)
    draw_worlds(clues, HABITS, 0, 0, table_alone[:0])
    places_after(table_alone, 0, [], HABITS)
