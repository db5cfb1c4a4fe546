"""The policy that was learned by self-play: a network with one hidden layer, which scores moves.

The hidden layer is a sum of rows of weights, one for each of the turn's `features`. The table and
the hand are summed once, and each move then takes away the set that it plays from.
"""

from typing import NamedTuple

from engine.bots.president.heuristics.players import choices_of
from engine.bots.president.position import Position
from engine.bots.president.rank_counts import PASS, count, held, of_rank, ranks_with, weakest
from engine.bots.president.search.features import (
    ANY_OUTPUT,
    OUTPUT,
    move_kind,
    move_rows,
    set_rows,
    table_rows,
)
from engine.bots.president.spot import Spot, play_of
from engine.bots.vectors import Array, Vector, dot, put_row, sum_rows, where_positive

UNITS = 32
MOST_MOVES = 32
"""In one turn: an opening for each card of the largest hand."""


class Network(NamedTuple):
    weights: Array
    scored: Array
    """Room for `MOST_MOVES` of `kernel.SCORED`, which each turn overwrites."""
    sets: Array
    """Room for a row for each rank: what the hand's cards of that rank add to the hidden layer."""


def before_moving(position: Position, spot: Spot, network: Network) -> Vector:
    sums, ranks = sum_rows(network.weights, table_rows(position, spot)), ranks_with(spot.hand, 1)
    while ranks:
        rank = weakest(ranks)
        ranks &= ranks - 1
        cards = sum_rows(network.weights, set_rows(spot, rank, held(spot.hand, rank)))
        put_row(network.sets, rank, cards)
        sums = sums + cards
    return sums


def after_moving(spot: Spot, move: int, network: Network, before: Vector) -> Vector:
    sums = before + sum_rows(network.weights, move_rows(spot, move))
    if move != PASS:
        rank = weakest(move)
        sums = sums - sum_rows(network.sets, (rank,))
        left = held(spot.hand - move, rank)
        if left:
            sums = sums + sum_rows(network.weights, set_rows(spot, rank, left))
    return sums


def output_rows(spot: Spot, move: int) -> tuple[int, ...]:
    return ANY_OUTPUT, OUTPUT + move_kind(spot, move)


def score_moves(position: Position, spot: Spot, network: Network) -> int:
    """Fill in `network.scored` with a `move` and a `score` each, and say how many there are.

    The best comes first. A score is the logarithm of the odds with which the policy moves so.
    """
    weights, scored = network.weights, network.scored
    before, choices, number = before_moving(position, spot, network), choices_of(spot), 0
    for number in range(1, count(choices) + (2 if spot.top else 1)):
        move = PASS
        if choices:
            rank = weakest(choices)
            move = play_of(spot, rank) if spot.top else of_rank(rank, held(choices, rank))
            choices -= of_rank(rank, 1)
        hidden = after_moving(spot, move, network, before)
        score = dot(where_positive(hidden, hidden), sum_rows(weights, output_rows(spot, move)))
        slot = number - 1
        if slot and score > scored[0].score:
            scored[slot], slot = scored[0], 0
        scored[slot].move, scored[slot].score = move, score
    return number


def best_move(position: Position, spot: Spot, network: Network) -> int:
    score_moves(position, spot, network)
    return int(network.scored[0].move)


def chance_of(position: Position, spot: Spot, network: Network, move: int) -> float:
    """How likely the policy is to make a move, where it does not always make its best."""
    scored, own, total = network.scored, 0.0, 0.0
    for index in range(score_moves(position, spot, network)):
        # A power of a ratio does what an exponential would, and rounds alike on every machine.
        odds = 1.0 / (1.0 + (scored[0].score - scored[index].score) / 8)
        for _ in range(3):
            odds *= odds
        total += odds
        own += odds if scored[index].move == move else 0.0
    return own / total
