"""Playing rounds to their end, with each seat played as its kind would."""

from engine.bots.president.bunches import PASS, count, from_rank, ranks_with, weakest
from engine.bots.president.gifts import best_gift
from engine.bots.president.judgement import two_best, uncounted
from engine.bots.president.simple import casual_play, random_move, reference_play, weakest_cards
from engine.bots.president.style import Habits
from engine.bots.president.table import Array, Table, give, roll, spot_at, take_turn

REFERENCE, CASUAL, STEADY, SHARP, RANDOM = range(5)
FREE_CHOICE = -1


def next_move(table: Table, habits: Habits) -> int:
    top = table.top
    # Most turns are forced passes, which are quicker seen from the hand alone.
    if top:
        enough = ranks_with(table.hands[table.turn], count(top))
        if not from_rank(enough, weakest(top) + table.step):
            return PASS
    spot, kind, luck = spot_at(table), table.kinds[table.turn], roll(table)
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
    worlds: Array, seat: int, moves: Array, habits: Habits, scratch: Array, places: Array
) -> None:
    """Try each of a seat's `moves` in each world, and fill in `places[world, move, seat]`.

    Every move meets the same dice in a world, so that luck cancels when moves are compared.
    """
    for world in range(len(worlds)):
        for index in range(len(moves)):
            scratch[0] = worlds[world]
            table, move = scratch[0], moves[index]
            if move != FREE_CHOICE and table.owes[seat]:
                give(table, seat, move)
            elif move != FREE_CHOICE:
                take_turn(table, move)
            for giver in range(table.seats):
                hand, owed = table.hands[giver], table.owes[giver]
                if owed and table.kinds[giver] <= CASUAL:
                    give(table, giver, weakest_cards(hand, owed))
                elif owed:
                    give(table, giver, best_gift(hand, owed, habits.gift_shed))
            while table.best_free < table.worst_free:
                take_turn(table, next_move(table, habits))
            for other in range(table.seats):
                places[world, index, other] = table.places[other]
