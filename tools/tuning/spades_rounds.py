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
from engine.bots.spades.reading import empty_table
from engine.bots.spades.table import place_bid
from engine.bots.spades.weights import Weights
from engine.spades.options import read_options
from engine.spades.scoring import BAG_LIMIT, BAG_PENALTY

Pair = tuple[Weights, Habits]


def play_rounds(
    tables: Array, pairs: tuple[Pair, Pair], slips: Array, outcomes: Array, dice: Generator
) -> None:
    for number in range(len(tables)):
        table = tables[number]
        for _ in range(4):
            weights, habits = pairs[table.turn & 1]
            if habits.roughness:
                error = habits.roughness * (2 * dice.random() - 1)
                place_bid(table, rough_bid(table, error, weights))
            else:
                place_bid(table, choose_bid(table, weights)[0])
        play_out(table, slips, dice)
        score(table, outcomes[number])


_play_rounds = compiled(play_rounds, *kernel.MODULES, sys.modules[__name__])


@lru_cache(maxsize=1)
def dealt(number: int, seed: int) -> Array:
    """Rounds from the middle of matches. One in eight has no bag penalty."""
    dice = np.random.default_rng(seed)
    tables = kernel.record_of(empty_table(read_options({}), 1)).repeat(number)
    decks = dice.permuted(np.tile(1 << np.arange(52), (number, 1)), axis=1)
    tables["hands"] = decks.reshape(number, 4, 13).sum(axis=2)
    tables["turn"] = dice.integers(4, size=number)
    tables["bag_penalty"] = dice.integers(8, size=number) > 0
    tables["bags"] = dice.integers(BAG_LIMIT, size=(number, 2)) * tables["bag_penalty"][:, None]
    return tables


def margin(ours: Pair, theirs: Pair, tables: Array, caution: float = 0) -> float:
    """Our lead in points a round, with a bag carried out costing its share of the penalty."""
    outcomes = np.empty((len(tables), 2, COLUMNS), np.int64)
    slips = np.array([ours[1].slips, theirs[1].slips] * 2)
    _play_rounds(tables.copy(), (ours, theirs), slips, outcomes, np.random.default_rng(0))
    carried = (tables["bags"] + outcomes[..., BAGS]) % BAG_LIMIT * tables["bag_penalty"][:, None]
    points = outcomes[..., POINTS] - (carried - tables["bags"]) * BAG_PENALTY / BAG_LIMIT
    return float(np.mean(points[:, 0] - points[:, 1] - caution * (outcomes[:, 0, NILS] < 0)))
