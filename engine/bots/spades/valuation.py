"""What thirteen cards are worth: in tricks, and as a nil."""

from engine.bots.spades.masks import (
    ACES,
    JACKS,
    KINGS,
    QUEENS,
    SIDE_SUITS,
    SPADES,
    TENS,
    count,
    lowest,
    rank,
)
from engine.bots.spades.weights import Weights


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


def spade_tricks(spades: int, weights: Weights) -> float:
    honours, length = guarded_honours(spades), count(spades)
    tricks = weights.spade_middle * count(spades & ~honours & (KINGS | QUEENS | JACKS | TENS))
    tricks += 1.0 if honours & ACES else 0.0
    tricks += weights.spade_king if honours & KINGS else 0.0
    tricks += weights.spade_queen if honours & QUEENS else 0.0
    if length > 3:
        tricks += weights.fourth_spade + weights.later_spade * (length - 4)
    return min(tricks, float(length))


def suit_tricks(hand: int, suit: int, weights: Weights) -> float:
    if suit == SPADES:
        return spade_tricks(hand & SPADES, weights)
    return honour_tricks(hand & suit, weights) + ruff_tricks(hand, suit, weights)


def hand_tricks(hand: int, weights: Weights) -> float:
    tricks = spade_tricks(hand & SPADES, weights)
    for suit in SIDE_SUITS:
        tricks += suit_tricks(hand, suit, weights)
    return tricks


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
    spades = hand & SPADES
    extra = max(0, count(spades) - 2)
    risk += weights.many_spades * extra * extra
    while spades:
        height = rank(lowest(spades)) / 12
        risk += weights.high_spade * height * height * height
        spades ^= lowest(spades)
    return risk
