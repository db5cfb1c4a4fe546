"""Playing rounds to their end, with each seat played as its kind would."""

from engine.bots.president.heuristics.players import LEARNED, RANDOM, give_as, play_as, random_move
from engine.bots.president.heuristics.weights import Tuning
from engine.bots.president.position import Position, give, roll, spot_at, take_turn
from engine.bots.president.rank_counts import PASS
from engine.bots.president.search.policy import Network, best_move
from engine.bots.president.spot import answering
from engine.bots.vectors import Array

FREE_CHOICE = -1
"""In place of a move to try: whichever the seat's kind would make."""


def must_pass(position: Position) -> bool:
    """Most turns are forced passes, which are quicker seen from the hand alone."""
    hand, top = position.hands[position.turn], position.top
    return top != 0 and not answering(hand, top, position.step, position.wild)


def next_move(position: Position, tuning: Tuning, network: Network) -> int:
    if must_pass(position):
        return PASS
    spot, kind, luck = spot_at(position), position.kinds[position.turn], roll(position)
    if kind == LEARNED:
        return best_move(position, spot, network)
    return random_move(spot, luck) if kind == RANDOM else play_as(kind, spot, tuning, luck)


def play_out(
    deals: Array,
    seat: int,
    moves: Array,
    tuning: Tuning,
    network: Network,
    scratch: Array,
    places: Array,
) -> None:
    """Try each of a seat's `moves` in each deal, and fill in `places[deal, move, seat]`.

    Every move meets the same dice in a deal, so that luck cancels when moves are compared.
    """
    for deal in range(len(deals)):
        for index in range(len(moves)):
            scratch[0] = deals[deal]
            position, move = scratch[0], moves[index]
            if move != FREE_CHOICE and position.owes[seat]:
                give(position, seat, move)
            elif move != FREE_CHOICE:
                take_turn(position, move)
            for giver in range(position.seats):
                hand, owed = position.hands[giver], position.owes[giver]
                if owed:
                    give(position, giver, give_as(position.kinds[giver], hand, owed, tuning))
            while position.best_free < position.worst_free:
                take_turn(position, next_move(position, tuning, network))
            for other in range(position.seats):
                places[deal, index, other] = position.places[other]
