"""Rounds of President for the kernel, from NumPy's generator, which the arena never uses."""

import numpy as np

from engine.bots.president.position import DICE_STATES
from engine.bots.president.reading import rank_counts_of
from engine.bots.president.search.evidence import fresh_positions
from engine.bots.vectors import Array
from engine.president.options import Options, pack


def first_rounds(options: Options, number: int, dice: np.random.Generator) -> Array:
    """The deal starts at each seat in turn, and the holder of a three opens."""
    cards = np.sort([rank_counts_of([card]) for card in pack(options)])
    order = dice.permuted(np.tile(np.arange(len(cards)), (number, 1)), axis=1)
    holders = (order.T + range(number)).T % options.seats
    positions = fresh_positions(options, number)
    for seat in range(options.seats):
        positions["hands"][:, seat] = (holders == seat) @ cards
    positions["turn"] = holders[:, 0]
    positions["dice"] = dice.integers(1, DICE_STATES, number)
    return positions
