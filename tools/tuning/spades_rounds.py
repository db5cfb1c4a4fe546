"""Whole rounds of Spades between heuristic bots, compiled for the tuner."""

import sys
from collections.abc import Mapping

import numpy as np
from numpy.random import Generator

from engine.bots.compiling import compiled
from engine.bots.spades import kernel
from engine.bots.spades.bidding import choose_bid
from engine.bots.spades.habits import Habits, rough_bid
from engine.bots.spades.inference import Array
from engine.bots.spades.masks import each_card
from engine.bots.spades.playouts import BAGS, COLUMNS, NILS, POINTS, play_out, score
from engine.bots.spades.position import my_side, place_bid
from engine.bots.spades.reading import empty_position
from engine.bots.spades.weights import Weights
from engine.spades.options import read_options
from engine.spades.scoring import PENALTY_PER_BAG

Player = tuple[Weights, Habits]
"""The first side has one of these, and every other side another."""


def play_rounds(
    positions: Array, players: tuple[Player, Player], slips: Array, outcomes: Array, dice: Generator
) -> None:
    for number in range(len(positions)):
        position = positions[number]
        while position.bids_left:
            weights, habits = players[min(my_side(position), 1)]
            slips[position.turn] = habits.slips
            if habits.roughness:
                error = habits.roughness * (2 * dice.random() - 1)
                place_bid(position, rough_bid(position, error, weights))
            else:
                place_bid(position, choose_bid(position, weights)[0])
        play_out(position, slips, dice)
        score(position, outcomes[number])


_play_rounds = compiled(play_rounds, *kernel.MODULES, sys.modules[__name__])


def dealt(number: int, dice: Generator, options: Mapping[str, object]) -> Array:
    """Rounds from the middle of matches, with any bags. One in eight has no bag penalty."""
    empty = empty_position(read_options({"rounds": 50, **options}), 1)
    positions = kernel.record_of(empty).repeat(number)
    decks = dice.permuted(np.tile(list(each_card(empty.pack)), (number, 1)), axis=1)
    positions["hands"][:, : empty.seats] = decks.reshape(number, empty.seats, -1).sum(axis=2)
    positions["opener"] = positions["turn"] = dice.integers(empty.seats, size=number)
    positions["bag_penalty"] = dice.integers(8, size=number) > 0
    bags = dice.integers(empty.bag_limit, size=(number, empty.sides))
    positions["bags"][:, : empty.sides] = bags * positions["bag_penalty"][:, None]
    return positions


def margin(ours: Player, theirs: Player, positions: Array, caution: float = 0) -> float:
    """Our lead in points a round, with a bag carried out costing its share of the penalty."""
    outcomes = np.zeros((len(positions), 4, COLUMNS), np.int64)
    _play_rounds(positions.copy(), (ours, theirs), np.zeros(4), outcomes, np.random.default_rng(0))
    before, limits = positions["bags"][:, :4], positions["bag_limit"][:, None]
    carried = (before + outcomes[..., BAGS]) % limits * positions["bag_penalty"][:, None]
    points = outcomes[..., POINTS] - (carried - before) * PENALTY_PER_BAG
    leads = points[:, 0] - points[:, 1:].sum(axis=1) / (positions["sides"] - 1)
    return float(np.mean(leads + caution * np.minimum(outcomes[:, 0, NILS], 0)))
