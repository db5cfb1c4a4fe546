"""Casual, Steady and Sharp: one set of rules of thumb, followed more or less faithfully."""

from random import Random
from typing import NamedTuple

from engine.bots.advice import Advice
from engine.bots.spades.bidding import choose_bid, nearest_bid, needs_blind_nil, within_thirteen
from engine.bots.spades.card_play import choose_card, second_choice
from engine.bots.spades.position import Position, legal_cards
from engine.bots.spades.reading import bid_move, card_move, read_position
from engine.bots.spades.tuned import CASUAL_SLIPS, STEADY_SLIPS, WEIGHTS
from engine.bots.spades.valuation import hand_tricks
from engine.bots.spades.weights import Weights
from engine.bots.spades.wording import explain_bid, explain_card, shown
from engine.spades.view import SpadesView


class Habits(NamedTuple):
    slips: float
    """How often it plays its second choice."""
    roughness: float = 0.0
    """If any, it bids its hand's worth give or take this, and never nil."""


CASUAL, STEADY, SHARP = Habits(CASUAL_SLIPS, 0.8), Habits(STEADY_SLIPS), Habits(0.0)
HABITS = {"casual": CASUAL, "steady": STEADY, "sharp": SHARP}

LOOK = Advice("look", "Look at your cards: most blind nils fail, so one is a last resort.")
BLIND_NIL = Advice("blind nil", "The match is nearly lost, and only a blind nil makes up the gap.")


def rough_bid(position: Position, error: float, weights: Weights) -> int:
    return within_thirteen(
        position, nearest_bid(hand_tricks(position.hands[position.turn], weights) + error)
    )


def _bid(position: Position, habits: Habits, dice: Random) -> Advice:
    if habits.roughness:
        tricks = rough_bid(position, habits.roughness * (2 * dice.random() - 1), WEIGHTS)
        return Advice(bid_move(tricks), f"At a rough count, your hand is good for {tricks}.")
    tricks, why = choose_bid(position, WEIGHTS)
    return Advice(bid_move(tricks), explain_bid(position, tricks, why))


def _play(position: Position, habits: Habits, dice: Random) -> Advice:
    card, why = choose_card(position, legal_cards(position))
    if dice.random() < habits.slips and (slip := second_choice(position, card)) != card:
        said = f"{shown(slip)} is a second choice, on a whim; {shown(card)} looks better."
        return Advice(card_move(slip), said)
    return Advice(card_move(card), explain_card(position, card, why))


def advise(view: SpadesView, habits: Habits, dice: Random) -> Advice:
    position = read_position(view)
    if "look" in view.legal:
        dares = "blind nil" in view.legal and not habits.roughness and needs_blind_nil(position)
        return BLIND_NIL if dares else LOOK
    return (_bid if view.phase == "bidding" else _play)(position, habits, dice)
