"""Playing rounds to their end, with each seat played as its kind would."""

from engine.bots.president.arrays import Array
from engine.bots.president.gifts import best_gift
from engine.bots.president.judgement import two_best, uncounted
from engine.bots.president.policy import Network, score_moves
from engine.bots.president.position import Position, give, roll, spot_at, take_turn
from engine.bots.president.rank_counts import PASS
from engine.bots.president.simple import casual_play, random_move, reference_play, weakest_cards
from engine.bots.president.spot import answering
from engine.bots.president.style import Habits

REFERENCE, CASUAL, STEADY, SHARP, LEARNED, RANDOM = range(6)
FREE_CHOICE = -1


def must_pass(position: Position) -> bool:
    """Most turns are forced passes, which are quicker seen from the hand alone."""
    hand, top = position.hands[position.turn], position.top
    return top != 0 and not answering(hand, top, position.step, position.wild)


def next_move(position: Position, habits: Habits, network: Network) -> int:
    if must_pass(position):
        return PASS
    spot, kind, luck = spot_at(position), position.kinds[position.turn], roll(position)
    if kind == LEARNED:
        score_moves(position, spot, network)
        return int(network.scored[0].move)
    if kind == REFERENCE:
        return reference_play(spot)
    if kind == CASUAL:
        return casual_play(spot, habits.casual_whims, luck)
    if kind == RANDOM:
        return random_move(spot, luck)
    if kind == STEADY:
        spot = uncounted(spot)
    best, second = two_best(spot, habits.steady if kind == STEADY else habits.sharp)
    return second if kind == STEADY and luck < habits.steady_slips else best


def play_out(
    worlds: Array,
    seat: int,
    moves: Array,
    habits: Habits,
    network: Network,
    scratch: Array,
    places: Array,
) -> None:
    """Try each of a seat's `moves` in each world, and fill in `places[world, move, seat]`.

    Every move meets the same dice in a world, so that luck cancels when moves are compared.
    """
    for world in range(len(worlds)):
        for index in range(len(moves)):
            scratch[0] = worlds[world]
            position, move = scratch[0], moves[index]
            if move != FREE_CHOICE and position.owes[seat]:
                give(position, seat, move)
            elif move != FREE_CHOICE:
                take_turn(position, move)
            for giver in range(position.seats):
                hand, owed = position.hands[giver], position.owes[giver]
                if owed and position.kinds[giver] <= CASUAL:
                    give(position, giver, weakest_cards(hand, owed))
                elif owed:
                    give(position, giver, best_gift(hand, owed, habits.gift_shed))
            while position.best_free < position.worst_free:
                take_turn(position, next_move(position, habits, network))
            for other in range(position.seats):
                places[world, index, other] = position.places[other]
