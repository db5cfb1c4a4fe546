"""Self-play for President's learned policy, in the Python that numba compiles.

At each turn of a round, every move that the policy would consider is played out in the true deal.
The policy then leans toward the moves that did better. It sees only what its seat knows, so over
many deals it learns what is best for a seat that cannot see the other hands.
"""

from math import exp

import numpy as np

from engine.bots.president.position import Position, roll, spot_at, take_turn
from engine.bots.president.rank_counts import JOKER, PASS, held, weakest
from engine.bots.president.search.features import move_rows, set_rows, table_rows
from engine.bots.president.search.kernel import POSITION, SCORED
from engine.bots.president.search.playouts import must_pass
from engine.bots.president.search.policy import (
    MOST_MOVES,
    Network,
    after_moving,
    before_moving,
    best_move,
    output_rows,
    score_moves,
)
from engine.bots.president.spot import Spot
from engine.bots.vectors import Array, Vector, put_row, repeated, sum_rows, where_positive

CONSIDERED = 0.3
"""A move with lower odds against the best is tried only now and then, and counts as this."""


def reward(position: Position, seat: int) -> float:
    """Half for coming first, and half for the points."""
    place = position.places[seat]
    return float((place == 0) + 1 - place / (position.seats - 1)) / 2


def add_to(gradient: Array, rows: tuple[int, ...], sums: Vector) -> None:
    for index in rows:
        put_row(gradient, index, sum_rows(gradient, (index,)) + sums)


def add_gradient(
    position: Position, spot: Spot, tried: Array, network: Network, gradient: Array
) -> None:
    """Backpropagate. Each of `tried` has as its `score` how hard that move's score should rise."""
    before, shared = before_moving(position, spot, network), repeated(0.0)
    for index in range(len(tried)):
        move, pull = tried[index].move, repeated(tried[index].score)
        hidden = after_moving(spot, move, network, before)
        add_to(gradient, output_rows(spot, move), where_positive(hidden, hidden * pull))
        back = where_positive(hidden, sum_rows(network.weights, output_rows(spot, move)) * pull)
        shared = shared + back
        add_to(gradient, move_rows(spot, move), back)
        if move != PASS:
            rank = weakest(move)
            add_to(gradient, set_rows(spot, rank, held(spot.hand, rank)), repeated(0.0) - back)
            left = held(spot.hand - move, rank)
            if left:
                add_to(gradient, set_rows(spot, rank, left), back)
    add_to(gradient, table_rows(position, spot), shared)
    for rank in range(JOKER + 1):
        if held(spot.hand, rank):
            add_to(gradient, set_rows(spot, rank, held(spot.hand, rank)), shared)


def try_moves(position: Position, tried: Array, network: Network) -> None:
    """Play each move out, and put its reward in place of its `score`."""
    copy, seat = np.empty(1, POSITION), position.turn
    for index in range(len(tried)):
        copy[0], move = position, tried[index].move
        trial = copy[0]
        while True:
            take_turn(trial, move)
            if not trial.hands[seat] or trial.best_free == trial.worst_free:
                break
            move = PASS if must_pass(trial) else best_move(trial, spot_at(trial), network)
        tried[index].score = reward(trial, seat)


def practise(deals: Array, network: Network, temperature: float, gradient: Array) -> None:
    """Play the rounds, and add up the gradient of the reward plus `temperature` times entropy."""
    tried, scores, odds = np.empty(MOST_MOVES, SCORED), np.empty(MOST_MOVES), np.empty(MOST_MOVES)
    for deal in range(len(deals)):
        position = deals[deal]
        while position.best_free < position.worst_free:
            if must_pass(position):
                take_turn(position, PASS)
                continue
            spot, kept, total = spot_at(position), 0, 0.0
            for index in range(score_moves(position, spot, network)):
                score = network.scored[index].score - network.scored[0].score
                if exp(score) > CONSIDERED * roll(position):
                    tried[kept], scores[kept] = network.scored[index], score
                    odds[kept] = max(exp(score), CONSIDERED)
                    kept, total = kept + 1, total + odds[kept]
            if kept > 1:
                try_moves(position, tried[:kept], network)
                mean = 0.0
                for index in range(kept):
                    tried[index].score -= temperature * scores[index]
                    mean += tried[index].score * odds[index] / total
                for index in range(kept):
                    tried[index].score = (tried[index].score - mean) * odds[index] / total
                add_gradient(position, spot, tried[:kept], network, gradient)
            chosen, luck = 0, roll(position) * total - odds[0]
            while luck > 0 and chosen + 1 < kept:
                chosen, luck = chosen + 1, luck - odds[chosen + 1]
            take_turn(position, tried[chosen].move)
