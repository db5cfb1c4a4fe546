"""What a hand is worth: in tricks, and as a nil."""

from engine.bots.spades.heuristics.weights import Weights
from engine.bots.spades.masks import (
    ACES,
    JACKS,
    KINGS,
    QUEENS,
    SIDE_SUITS,
    SPADES,
    TENS,
    above,
    count,
    highest,
    lowest,
    rank,
)
from engine.bots.spades.position import Position, unseen

LONGEST_FOR_AN_ACE = 5
"""In a side suit no longer than this, an ace is hardly ever trumped on the first lead."""


def guarded_honours(cards: int) -> int:
    """Of one suit: the ace, a king with a card to spare, and a queen with two."""
    length = count(cards)
    return cards & (ACES | (KINGS if length > 1 else 0) | (QUEENS if length > 2 else 0))


def honour_tricks(cards: int, weights: Weights) -> float:
    """From one side suit. The longer it is, the sooner somebody else can trump it."""
    honours, length = guarded_honours(cards), count(cards)
    tricks = 0.0
    if honours & ACES:
        tricks += max(0.0, weights.ace - weights.ruffed * max(0, length - 5))
    if honours & KINGS:
        king = weights.king + (weights.backed if cards & ACES else 0.0)
        tricks += max(0.0, king - weights.ruffed * max(0, length - 3))
    if honours & QUEENS:
        queen = weights.queen + (weights.backed if cards & (ACES | KINGS) else 0.0)
        tricks += max(0.0, queen - weights.ruffed * max(0, length - 3))
    return tricks


def ruff_tricks(hand: int, suit: int, weights: Weights) -> float:
    """From a short side suit, with the spades not already counted as honours or for length."""
    length, spades = count(hand & suit), hand & SPADES
    if length > 2:
        return 0.0
    spare = min(count(spades), 3) - count(guarded_honours(spades))
    chances = (weights.void, weights.singleton, weights.doubleton)[length]
    return min(chances, spare * weights.ruffs_per_spade)


def sure_spade_tricks(spades: int, rivals: int) -> int:
    """However the cards lie and are played, since a higher spade can beat only one of these."""
    sure = 0
    while spades:
        sure = max(sure, count(spades) - count(rivals & above(lowest(spades))))
        spades ^= lowest(spades)
    return sure


def sure_tricks(position: Position) -> int:
    """What a hand should never bid below: its sure spades, and with them its side aces."""
    hand = position.hands[position.turn]
    tricks = sure_spade_tricks(hand & SPADES, unseen(position) & SPADES)
    for suit in SIDE_SUITS:
        if hand & suit & ACES and count(hand & suit) <= LONGEST_FOR_AN_ACE:
            tricks += 1
    return tricks


def long_spade_tricks(spades: int, rivals: int) -> int:
    """From so many spades that they outlast any other hand's, even one with most of the rest."""
    rounds = min(count(rivals), count(rivals) // 2 + 2)
    losers, left = 0, spades | rivals
    for _ in range(rounds):
        losers += highest(left) & rivals != 0
        left ^= highest(left)
    return count(spades) - losers if count(spades) > rounds else 0


def spade_tricks(spades: int, rivals: int, weights: Weights) -> float:
    honours, length = guarded_honours(spades), count(spades)
    tricks = weights.spade_middle * count(spades & ~honours & (KINGS | QUEENS | JACKS | TENS))
    tricks += 1.0 if honours & ACES else 0.0
    tricks += weights.spade_king if honours & KINGS else 0.0
    tricks += weights.spade_queen if honours & QUEENS else 0.0
    if length > 3:
        tricks += weights.fourth_spade + weights.later_spade * (length - 4)
    least = max(sure_spade_tricks(spades, rivals), long_spade_tricks(spades, rivals))
    return min(max(tricks, float(least)), float(length))


def side_suit_share(position: Position, weights: Weights) -> float:
    """Side suits are worth less where there are more trumps, and more at three seats."""
    share = 1 - weights.extra_trump * (count(position.pack & SPADES) - 13)
    return share * (weights.three_seats if position.seats == 3 else 1.0)


def suit_tricks(position: Position, suit: int, weights: Weights) -> float:
    hand = position.hands[position.turn]
    if suit == SPADES:
        return spade_tricks(hand & SPADES, position.pack & SPADES & ~hand, weights)
    tricks = honour_tricks(hand & suit, weights) + ruff_tricks(hand, suit, weights)
    return tricks * side_suit_share(position, weights)


def hand_tricks(position: Position, weights: Weights) -> float:
    """The worth of the mover's hand."""
    tricks = suit_tricks(position, SPADES, weights)
    for suit in SIDE_SUITS:
        tricks += suit_tricks(position, suit, weights)
    return tricks


def spade_risk(spades: int, weights: Weights) -> float:
    extra = max(0, count(spades) - 2)
    risk = weights.many_spades * extra * extra
    while spades:
        height = rank(lowest(spades)) / 12
        risk += weights.high_spade * height * height * height
        spades ^= lowest(spades)
    return risk


def nil_risk(hand: int, weights: Weights) -> float:
    """A side suit is as dangerous as its three lowest cards. Every spade must be played."""
    risk = 0.0
    for suit in SIDE_SUITS:
        cards = hand & suit
        risk -= weights.short_suit * max(0, 2 - count(cards))
        for weight in (weights.lowest_card, weights.second_card, weights.third_card):
            if cards:
                height = rank(lowest(cards)) / 12
                risk += weight * height * height * height
                cards ^= lowest(cards)
    return risk + spade_risk(hand & SPADES, weights)
