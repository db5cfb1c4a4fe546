"""The compiled side of a search, and the arrays that go in and out of it."""

from functools import cache
from importlib.resources import files

import numpy as np

from engine.bots.compiling import compiled, never_inline
from engine.bots.president import position, rank_counts, spot
from engine.bots.president.heuristics import judgement, players, weights
from engine.bots.president.heuristics.tuned import TUNED
from engine.bots.president.heuristics.weights import Tuning
from engine.bots.president.position import MOST_SEATS, BySeat, Position
from engine.bots.president.search import features, inference, playouts, policy
from engine.bots.president.search.inference import PRIOR, Clues
from engine.bots.president.search.policy import MOST_MOVES, UNITS, Network
from engine.bots.president.spot import Spot
from engine.bots.vectors import Array

_RULES = (rank_counts, spot, position)
MODULES = (*_RULES, weights, judgement, players, features, policy, playouts, inference)

never_inline(judgement.two_best, policy.score_moves, inference.weigh_kinds, inference.try_swap)
retrace = compiled(inference.retrace, *MODULES, inlined=True)
_guess_deals = compiled(inference.guess_deals, *MODULES, inlined=True)
play_out = compiled(playouts.play_out, *MODULES, inlined=True)
_best_move = compiled(policy.best_move, *MODULES, inlined=True)

NETWORK_FILE = files(__package__) / "network.npz"
WEIGHT_STEP = 1 / 48
"""A weight is stored as one signed byte, which counts these."""
CACHE_LINE = 64

_FIELDS = [
    (field, np.int64, (MOST_SEATS,) if kind is BySeat else ())
    for field, kind in Position.__annotations__.items()
]
POSITION = np.dtype((np.record, np.dtype(_FIELDS, align=True)))
SCORED = np.dtype((np.record, np.dtype([("move", np.int64), ("score", np.float64)], align=True)))


def aligned(table: Array) -> Array:
    """A copy in float32 whose rows start on cache lines, from which they load faster."""
    room = np.empty(table.size + CACHE_LINE, np.float32)
    start = -room.ctypes.data % CACHE_LINE // room.itemsize
    copy = room[start : start + table.size].reshape(table.shape)
    copy[:] = table
    return copy


@cache
def trained_network() -> Array:
    """Written by `python -m tools.tuning.president_policy`."""
    with NETWORK_FILE.open("rb") as file:
        return aligned(np.load(file)["network"] * WEIGHT_STEP)


def network_of(table: Array) -> Network:
    """Each caller has its own room to work in, so that searches can run side by side."""
    sets = np.empty((features.RANKS, UNITS), np.float32)
    return Network(table, np.empty(MOST_MOVES, SCORED), sets)


def guess_deals(clues: Clues, burn_in: int, stride: int, deals: Array) -> None:
    odds = np.empty((MOST_SEATS + 2, len(PRIOR)))
    _guess_deals(clues, TUNED, network_of(trained_network()), burn_in, stride, odds, deals)


def places_after(positions: Array, seat: int, moves: list[int], tuning: Tuning) -> Array:
    """For each position and each of the seat's moves, the place that every seat goes on to take."""
    places = np.empty((len(positions), len(moves), positions["seats"][0]), np.int64)
    network, scratch = network_of(trained_network()), np.empty(1, POSITION)
    play_out(positions, seat, np.array(moves, np.int64), tuning, network, scratch, places)
    return places


def learned_move(now: Position, seen: Spot) -> int:
    return _best_move(now, seen, network_of(trained_network()))


def warm_up() -> None:
    """Call each entry point with nothing to do, on a position with no seats."""
    none, position_alone = np.zeros(0, np.int64), np.zeros(1, POSITION)
    clues = Clues(0, none, none, none, none, none, none.reshape(0, 3), position_alone, none)
    retrace(position_alone, none)
    guess_deals(clues, 0, 0, position_alone[:0])
    places_after(position_alone, 0, [], TUNED)
    learned_move(position_alone[0], Spot._make([0] * len(Spot._fields)))
