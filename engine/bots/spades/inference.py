"""Guessing the unseen hands, and the kinds of player that hold them. Compiled by `kernel`.

A guess is as likely as the moves seen so far would have been with it. What a seat did depends on
its own hand alone, so each seat is weighed by itself, and swapping two cards between seats
(a Metropolis step) needs only those two weighed again.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from engine.bots.spades.bidding import choose_bid, nil_risk_here, tricks_bid
from engine.bots.spades.card_play import choose_card, equals, second_choice
from engine.bots.spades.habits import CASUAL, STEADY, may_slip
from engine.bots.spades.masks import SPADES, count, lowest
from engine.bots.spades.position import MIRROR, WHIZ, Position, legal_cards, my_partner
from engine.bots.spades.tuned import WEIGHTS
from engine.bots.spades.valuation import hand_tricks
from engine.spades.scoring import NIL

Array = Any
"""A NumPy array, whose elements numba reads as plain numbers or as `Position`s."""


class Kind(NamedTuple):
    """A kind of player, by how it departs from Sharp."""

    prior: float
    slips: float
    """How often it plays Sharp's second choice."""
    strays: float
    """How often it plays any legal card."""
    misbids: float
    """The odds of a bid, for each trick by which it differs from Sharp's."""


KINDS = (
    Kind(0.35, 0.0, 0.01, 0.01),
    Kind(0.15, STEADY.slips, 0.01, 0.01),
    Kind(0.15, CASUAL.slips, 0.01, 0.25),
    # Someone with ideas of their own, and someone whose cards tell nothing.
    Kind(0.3, 0.1, 0.3, 0.2),
    Kind(0.05, 0.0, 0.9, 0.3),
)
PRIORS, SLIPS, STRAYS, MISBIDS = np.array(KINDS).T.copy()


RULED_OUT = 8.0
"""In tricks, the gap for each spade by which a hand misses a bid that had to count them."""
SETTLING = 15
"""Swaps for each unseen card before a chain's first guess counts."""


class Evidence(NamedTuple):
    positions: Array
    """The round before each move so far, and last as it stands."""
    moves: Array
    """As `make_move` takes them. With none, a guess heeds only the suits that seats lack."""
    room: Array
    """By seat, the number of cards to guess."""
    hidden: int


def any_card(cards: int, dice: Generator) -> int:
    for _ in range(int(dice.random() * count(cards))):
        cards &= cards - 1
    return lowest(cards)


def can_be_dealt(position: Position, room: Array, cards: int) -> bool:
    """Hall's condition: no group of seats has more room than there are cards it may hold."""
    for group in range(1, 1 << position.seats):
        wanted = allowed = 0
        for seat in range(position.seats):
            if group >> seat & 1:
                wanted += room[seat] - count(position.hands[seat]) if room[seat] else 0
                allowed |= ~position.lacks[seat]
        if wanted > count(cards & allowed):
            return False
    return True


def deal_hidden(position: Position, room: Array, cards: int, dice: Generator) -> None:
    """Fill the unseen hands, giving no seat a suit that it has shown it lacks."""
    for seat in range(position.seats):
        if room[seat]:
            position.hands[seat] = 0
    for seat in range(position.seats):
        while count(position.hands[seat]) < room[seat]:
            card = any_card(cards & ~position.lacks[seat], dice)
            position.hands[seat] |= card
            if can_be_dealt(position, room, cards ^ card):
                cards ^= card
            else:
                position.hands[seat] ^= card


def bid_gap(position: Position, bid: int) -> float:
    """How far a bid is from Sharp's, in tricks. It shrinks as a hand nears one that fits."""
    if bid < NIL:  # A blind nil says nothing of the hand.
        return 0.0
    if position.style == MIRROR or (position.style == WHIZ and bid != NIL):
        return RULED_OUT * abs(bid - count(position.hands[position.turn] & SPADES))
    if bid == choose_bid(position, WEIGHTS)[0]:
        return 0.0
    worth = hand_tricks(position, WEIGHTS)
    if bid == NIL:
        return 1 + 3 * max(0.0, nil_risk_here(position, worth, WEIGHTS) - 1)
    return max(1.0, abs(bid - tricks_bid(position, worth, WEIGHTS)[0]))


def weigh(evidence: Evidence, seat: int, hand: int, odds: Array) -> float:
    """How likely a seat's moves were if it still holds this hand. `odds` gets each kind's part."""
    for k in range(len(odds)):
        odds[k] = PRIORS[k]
    for step in range(len(evidence.moves) - 1, -1, -1):
        position, move = evidence.positions[step], evidence.moves[step]
        if position.owes[position.turn]:
            hand ^= move if seat == position.turn or seat == my_partner(position) else 0
            continue
        if position.turn != seat:
            continue
        if position.bids_left:
            position.hands[seat] = hand
            gap = bid_gap(position, move)
            for k in range(len(odds)):
                odds[k] *= (MISBIDS[k] ** gap if gap else 1.0) * (1 - MISBIDS[k]) / (1 + MISBIDS[k])
            continue
        hand |= move
        position.hands[seat] = hand
        legal, alike = legal_cards(position), equals(position, move)
        if legal & ~alike:
            first = choose_card(position, legal)[0]
            obeyed = first & alike != 0
            slipped = not obeyed and second_choice(position, first) & alike != 0
            by_chance = count(alike) / count(legal)
            for k in range(len(odds)):
                slips = SLIPS[k] if may_slip(position) else 0.0
                meant = 1 - slips if obeyed else slips if slipped else 0.0
                odds[k] *= (1 - STRAYS[k]) * meant + STRAYS[k] * by_chance
    total = 0.0
    for k in range(len(odds)):
        total += odds[k]
    return total


def any_swap(position: Position, room: Array, dice: Generator) -> tuple[int, int, int]:
    """Two unseen hands, and a card from each that the other may hold: or none, if there is none."""
    one = other = 0
    while one == other or not room[one] or not room[other]:
        one, other = divmod(int(dice.random() * 16), 4)
    given = any_card(position.hands[one] & ~position.lacks[other], dice)
    got = any_card(position.hands[other] & ~position.lacks[one], dice)
    return one, other, given | got if given and got else 0


def any_kind(odds: Array, mark: float) -> int:
    for kind in range(len(odds) - 1):
        mark -= odds[kind]
        if mark < 0:
            return kind
    return len(odds) - 1


def guess(
    evidence: Evidence, hands: Array, kinds: Array, fits: Array, odds: Array, dice: Generator
) -> None:
    """Fill `hands` and `kinds`, by chain, guess and seat. Chains are independent of each other.

    `fits`, by seat, and `odds`, by kind, are space to work in.
    """
    position, cards = evidence.positions[len(evidence.positions) - 1], count(evidence.hidden)
    for chain in range(hands.shape[0]):
        deal_hidden(position, evidence.room, evidence.hidden, dice)
        for seat in range(position.seats):
            fits[seat] = weigh(evidence, seat, position.hands[seat], odds)
        for number in range(hands.shape[1]):
            swaps = cards * SETTLING if number == 0 else cards // 2
            for _ in range(swaps if position.tricks_left > 1 else 0):
                one, other, swap = any_swap(position, evidence.room, dice)
                fit = weigh(evidence, one, position.hands[one] ^ swap, odds)
                other_fit = weigh(evidence, other, position.hands[other] ^ swap, odds)
                if fit * other_fit >= dice.random() * fits[one] * fits[other]:
                    fits[one], fits[other] = fit, other_fit
                    position.hands[one] ^= swap
                    position.hands[other] ^= swap
            for seat in range(position.seats):
                hands[chain, number, seat] = position.hands[seat]
                fit = weigh(evidence, seat, position.hands[seat], odds)
                kinds[chain, number, seat] = any_kind(odds, fit * dice.random())
