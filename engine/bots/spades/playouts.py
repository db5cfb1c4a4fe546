"""Playing guessed deals out to the score. Compiled by `kernel`."""

from numpy.random import Generator

from engine.bots.spades.bidding import choose_bid
from engine.bots.spades.card_play import choose_card, second_choice
from engine.bots.spades.inference import Array, any_card
from engine.bots.spades.table import (
    BLIND_NIL,
    LOOK,
    UNBID,
    Table,
    bag_points,
    contract_points,
    ends_match,
    lay,
    legal_cards,
    new_bags,
    nil_points,
    place_bid,
)
from engine.bots.spades.tuned import WEIGHTS
from engine.spades.scoring import BLIND_NIL_POINTS, NIL

AT_RANDOM = -1.0
"""In place of a rate of slips: any legal card."""

# What is kept of a playout, for each side.
COLUMNS = 5
POINTS, CONTRACT, NILS, BAGS, ENDS = range(COLUMNS)


def make_move(table: Table, move: int) -> None:
    if table.bids[table.turn] != UNBID:
        lay(table, move)
    elif move == BLIND_NIL:
        table.stakes[table.turn] = BLIND_NIL_POINTS
        place_bid(table, NIL)
    elif move != LOOK:
        place_bid(table, move)


def play_out(table: Table, slips: Array, dice: Generator) -> None:
    while table.bids[table.turn] == UNBID:
        place_bid(table, choose_bid(table, WEIGHTS)[0])
    while table.tricks_left:
        rate = slips[table.turn]
        if rate == AT_RANDOM:
            card = any_card(legal_cards(table), dice)
        else:
            card = choose_card(table, legal_cards(table))[0]
            if rate and dice.random() < rate:
                card = second_choice(table, card)
        lay(table, card)


def score(table: Table, outcome: Array) -> None:
    for side in range(2):
        contract, nils = contract_points(table, side), nil_points(table, side)
        bags = new_bags(table, side)
        outcome[side, POINTS] = contract + nils + bag_points(table, side, bags)
        outcome[side, CONTRACT] = contract
        outcome[side, NILS] = nils
        outcome[side, BAGS] = bags
    first, second = table.totals[0] + outcome[0, POINTS], table.totals[1] + outcome[1, POINTS]
    outcome[0, ENDS] = outcome[1, ENDS] = ends_match(table, first, second)


def try_moves(
    tables: Array, moves: Array, hands: Array, slips: Array, outcomes: Array, dice: Generator
) -> None:
    """Play each move from `tables[0]` on each deal, at `tables[1]`, and fill `outcomes`."""
    for deal in range(len(hands)):
        for number in range(len(moves)):
            tables[1] = tables[0]
            table = tables[1]
            for seat in range(4):
                table.hands[seat] = hands[deal, seat]
            make_move(table, moves[number])
            play_out(table, slips[deal], dice)
            score(table, outcomes[number, deal])
