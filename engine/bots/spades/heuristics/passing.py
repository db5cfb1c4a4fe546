"""Swapping cards on a nil: the bidder gives its dangers, and its partner gives back low cards."""

from engine.bots.spades.heuristics.valuation import nil_risk, spade_risk
from engine.bots.spades.heuristics.weights import Weights
from engine.bots.spades.masks import SPADES, SUITS, count, highest, lowest, rank
from engine.bots.spades.position import Position
from engine.spades.scoring import NIL

SPADES_AGAIN = 2.0
"""How many more times the risk from spades counts. The cards that come back can guard a high card
in a side suit, or it can be discarded, but a high spade must be played."""


def dangers(hand: int, number: int, weights: Weights) -> int:
    """The cards without which a hand is safest as a nil, taken one at a time."""
    kept = hand
    for _ in range(number):
        pick, least = 0, 0.0
        for suit in SUITS:
            card = highest(kept & suit)
            if card:
                # Where no card lowers the risk, the highest goes: it is the most use to a partner.
                risk = nil_risk(kept ^ card, weights) - 0.01 * rank(card)
                risk += SPADES_AGAIN * spade_risk((kept ^ card) & SPADES, weights)
                if not pick or risk < least:
                    pick, least = card, risk
        kept ^= pick
    return hand ^ kept


def harmless(hand: int, number: int) -> int:
    """Low cards for a nil to hold, by choice from a short suit, which the giver can then trump."""
    kept = hand
    for _ in range(number):
        pick, least = 0, 0
        for suit in SUITS:
            card = lowest(kept & suit)
            if card:
                harm = 2 * rank(card) + count(kept & suit) + (20 if suit == SPADES else 0)
                if not pick or harm < least:
                    pick, least = card, harm
        kept ^= pick
    return hand ^ kept


def choose_gift(position: Position, weights: Weights) -> int:
    seat = position.turn
    hand, number = position.hands[seat], position.owes[seat]
    if position.bids[seat] == NIL:
        return dangers(hand, number, weights)
    return harmless(hand, number)
