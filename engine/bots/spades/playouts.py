"""Playing guessed deals out to the score. Compiled by `kernel`."""

from numpy.random import Generator

from engine.bots.spades.bidding import choose_bid
from engine.bots.spades.card_play import choose_card, second_choice
from engine.bots.spades.inference import Array, any_card
from engine.bots.spades.position import (
    BLIND_NIL,
    LOOK,
    UNBID,
    Position,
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


def make_move(position: Position, move: int) -> None:
    if position.bids[position.turn] != UNBID:
        lay(position, move)
    elif move == BLIND_NIL:
        position.stakes[position.turn] = BLIND_NIL_POINTS
        place_bid(position, NIL)
    elif move != LOOK:
        place_bid(position, move)


def play_out(position: Position, slips: Array, dice: Generator) -> None:
    while position.bids[position.turn] == UNBID:
        place_bid(position, choose_bid(position, WEIGHTS)[0])
    while position.tricks_left:
        rate = slips[position.turn]
        if rate == AT_RANDOM:
            card = any_card(legal_cards(position), dice)
        else:
            card = choose_card(position, legal_cards(position))[0]
            if rate and dice.random() < rate:
                card = second_choice(position, card)
        lay(position, card)


def score(position: Position, outcome: Array) -> None:
    for side in range(2):
        contract, nils = contract_points(position, side), nil_points(position, side)
        bags = new_bags(position, side)
        outcome[side, POINTS] = contract + nils + bag_points(position, side, bags)
        outcome[side, CONTRACT] = contract
        outcome[side, NILS] = nils
        outcome[side, BAGS] = bags
    first, second = position.totals[0] + outcome[0, POINTS], position.totals[1] + outcome[1, POINTS]
    outcome[0, ENDS] = outcome[1, ENDS] = ends_match(position, first, second)


def try_moves(
    positions: Array, moves: Array, hands: Array, slips: Array, outcomes: Array, dice: Generator
) -> None:
    """Play each move from `positions[0]` on each deal, at `positions[1]`, and fill `outcomes`."""
    for deal in range(len(hands)):
        for number in range(len(moves)):
            positions[1] = positions[0]
            position = positions[1]
            for seat in range(4):
                position.hands[seat] = hands[deal, seat]
            make_move(position, moves[number])
            play_out(position, slips[deal], dice)
            score(position, outcomes[number, deal])
