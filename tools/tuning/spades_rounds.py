"""Whole rounds of Spades between two pairs of heuristic bots, compiled for the tuner."""

import sys
from functools import lru_cache

import numpy as np
from numpy.random import Generator

from engine.bots.compiling import compiled
from engine.bots.spades import kernel
from engine.bots.spades.bidding import choose_bid
from engine.bots.spades.habits import Habits, rough_bid
from engine.bots.spades.inference import Array
from engine.bots.spades.playouts import BAGS, COLUMNS, NILS, POINTS, play_out, score
from engine.bots.spades.position import place_bid
from engine.bots.spades.reading import empty_position
from engine.bots.spades.weights import Weights
from engine.spades.options import read_options
from engine.spades.scoring import BAG_LIMIT, BAG_PENALTY

Pair = tuple[Weights, Habits]


def play_rounds(
    positions: Array, pairs: tuple[Pair, Pair], slips: Array, outcomes: Array, dice: Generator
) -> None:
    for number in range(len(positions)):
        position = positions[number]
        for _ in range(4):
            weights, habits = pairs[position.turn & 1]
            if habits.roughness:
                error = habits.roughness * (2 * dice.random() - 1)
                place_bid(position, rough_bid(position, error, weights))
            else:
                place_bid(position, choose_bid(position, weights)[0])
        play_out(position, slips, dice)
        score(position, outcomes[number])


_play_rounds = compiled(play_rounds, *kernel.MODULES, sys.modules[__name__])


@lru_cache(maxsize=1)
def dealt(number: int, seed: int) -> Array:
    """Rounds from the middle of matches. One in eight has no bag penalty."""
    dice = np.random.default_rng(seed)
    positions = kernel.record_of(empty_position(read_options({}), 1)).repeat(number)
    decks = dice.permuted(np.tile(1 << np.arange(52), (number, 1)), axis=1)
    positions["hands"] = decks.reshape(number, 4, 13).sum(axis=2)
    positions["turn"] = dice.integers(4, size=number)
    positions["bag_penalty"] = dice.integers(8, size=number) > 0
    positions["bags"] = (
        dice.integers(BAG_LIMIT, size=(number, 2)) * positions["bag_penalty"][:, None]
    )
    return positions


def margin(ours: Pair, theirs: Pair, positions: Array, caution: float = 0) -> float:
    """Our lead in points a round, with a bag carried out costing its share of the penalty."""
    outcomes = np.empty((len(positions), 2, COLUMNS), np.int64)
    slips = np.array([ours[1].slips, theirs[1].slips] * 2)
    _play_rounds(positions.copy(), (ours, theirs), slips, outcomes, np.random.default_rng(0))
    carried = (
        (positions["bags"] + outcomes[..., BAGS]) % BAG_LIMIT * positions["bag_penalty"][:, None]
    )
    points = outcomes[..., POINTS] - (carried - positions["bags"]) * BAG_PENALTY / BAG_LIMIT
    return float(np.mean(points[:, 0] - points[:, 1] - caution * (outcomes[:, 0, NILS] < 0)))
