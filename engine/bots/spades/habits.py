"""Casual, Steady and Sharp: one set of rules of thumb, followed more or less faithfully."""

from random import Random
from typing import NamedTuple

from engine.bots.advice import Choice
from engine.bots.spades.bidding import choose_bid, nearest_bid, needs_blind_nil, within_reach
from engine.bots.spades.card_play import choose_card, second_choice
from engine.bots.spades.endings import certain_wins
from engine.bots.spades.passing import choose_gift
from engine.bots.spades.position import Position, legal_cards, my_partner, nil_stands
from engine.bots.spades.reading import move_text, read_position
from engine.bots.spades.tuned import CASUAL_SLIPS, STEADY_SLIPS, WEIGHTS
from engine.bots.spades.valuation import hand_tricks
from engine.bots.spades.weights import Weights
from engine.spades.view import SpadesView


class Habits(NamedTuple):
    slips: float
    """How often it plays its second choice."""
    roughness: float = 0.0
    """If any, it bids its hand's worth give or take this, and nil only if it must."""


CASUAL, STEADY, SHARP = Habits(CASUAL_SLIPS, 0.8), Habits(STEADY_SLIPS), Habits(0.0)
HABITS = {"casual": CASUAL, "steady": STEADY, "sharp": SHARP}


def rough_bid(position: Position, error: float, weights: Weights) -> int:
    return within_reach(position, nearest_bid(hand_tricks(position, weights) + error))


def may_slip(position: Position) -> bool:
    """Not while its side has a nil to keep: one wrong card would throw that away."""
    return not (nil_stands(position, position.turn) or nil_stands(position, my_partner(position)))


def sharps_card(position: Position) -> int:
    cards = legal_cards(position)
    card = choose_card(position, cards)
    certain = certain_wins(position) if cards != card else 0
    return choose_card(position, certain) if certain and not card & certain else card


def _bid(position: Position, habits: Habits, dice: Random) -> int:
    if habits.roughness:
        return rough_bid(position, habits.roughness * (2 * dice.random() - 1), WEIGHTS)
    return choose_bid(position, WEIGHTS)


def _play(position: Position, habits: Habits, dice: Random) -> int:
    card = sharps_card(position)
    slips = dice.random() < habits.slips and may_slip(position)
    return second_choice(position, card) if slips else card


def advise(view: SpadesView, habits: Habits, dice: Random) -> Choice:
    position = read_position(view)
    if "look" in view.legal:
        dares = "blind nil" in view.legal and not habits.roughness and needs_blind_nil(position)
        return Choice("blind nil" if dares else "look")
    if view.phase == "exchange":
        move = choose_gift(position, WEIGHTS)
    else:
        move = (_bid if view.phase == "bidding" else _play)(position, habits, dice)
    return Choice(move_text(position, move))
