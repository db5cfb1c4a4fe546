"""The compiled entry points. Importing this module imports numba."""

import numpy as np

from engine.bots.compiling import compiled, never_inline
from engine.bots.president import (
    features,
    gifts,
    judgement,
    lanes,
    playouts,
    policy,
    position,
    rank_counts,
    simple,
    spot,
    style,
    worlds,
)
from engine.bots.president.arrays import POSITION, Array
from engine.bots.president.position import MOST_SEATS, Position
from engine.bots.president.spot import Spot
from engine.bots.president.style import Habits
from engine.bots.president.tuned import HABITS
from engine.bots.president.weights import network_of
from engine.bots.president.worlds import PRIOR, Clues

_RULES = (rank_counts, spot, position)
PLAYING = (*_RULES, style, simple, judgement, gifts, lanes, features, policy, playouts)

never_inline(judgement.two_best, policy.score_moves, worlds.weigh_kinds, worlds.try_swap)
retrace = compiled(worlds.retrace, *PLAYING, worlds, inlined=True)
_draw_worlds = compiled(worlds.draw_worlds, *PLAYING, worlds, inlined=True)
play_out = compiled(playouts.play_out, *PLAYING, inlined=True)
_score_moves = compiled(policy.score_moves, *PLAYING, inlined=True)


def draw_worlds(clues: Clues, habits: Habits, settling: int, stride: int, positions: Array) -> None:
    odds = np.empty((MOST_SEATS + 2, len(PRIOR)))
    _draw_worlds(clues, habits, network_of(), settling, stride, odds, positions)


def places_after(
    positions: Array, seat: int, moves: list[int], habits: Habits, weights: Array | None = None
) -> Array:
    """For each position and each of the seat's moves, the place that every seat goes on to take."""
    places = np.empty((len(positions), len(moves), positions["seats"][0]), np.int64)
    network, scratch = network_of(weights), np.empty(1, POSITION)
    play_out(positions, seat, np.array(moves, np.int64), habits, network, scratch, places)
    return places


def learned_move(now: Position, seen: Spot) -> int:
    network = network_of()
    _score_moves(now, seen, network)
    return int(network.scored[0].move)


def warm_up() -> None:
    """Call each entry point with nothing to do, on a position with no seats."""
    none, position_alone = np.zeros(0, np.int64), np.zeros(1, POSITION)
    clues = Clues(0, none, none, none, none, none, none.reshape(0, 3), position_alone, none)
    retrace(position_alone, none)
    draw_worlds(clues, HABITS, 0, 0, position_alone[:0])
    places_after(position_alone, 0, [], HABITS)
    learned_move(position_alone[0], Spot._make([0] * len(Spot._fields)))
