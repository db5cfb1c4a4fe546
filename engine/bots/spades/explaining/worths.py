"""Telling a bidder what each suit is worth."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from engine.bots.advice import Worth
from engine.bots.spades import masks
from engine.bots.spades.heuristics.tuned import WEIGHTS
from engine.bots.spades.heuristics.valuation import (
    guarded_honours,
    honour_tricks,
    ruff_tricks,
    suit_tricks,
)
from engine.bots.spades.masks import ACES, JACKS, KINGS, QUEENS, SPADES, TENS, count
from engine.bots.spades.position import Position
from engine.bots.spades.reading import names_of
from engine.cards import SUITS
from engine.words import Fact


def _about(code: str, position: Position, cards: int) -> Fact:
    """Highest first."""
    return Fact(code, {"cards": tuple(reversed(names_of(position, cards)))})


def worths(position: Position) -> tuple[Worth, ...]:
    """The mover's, in tenths of a trick. The running total is rounded, so the suits add up."""
    # In the order of `hand_tricks`, so that a total on the edge rounds as it does in a hint.
    suits = (SPADES, *masks.SIDE_SUITS)
    totals = accumulate((suit_tricks(position, suit, WEIGHTS) for suit in suits), initial=0.0)
    steps = pairwise(round(total, 1) for total in totals)
    tricks = {suit: round(high - low, 1) for suit, (low, high) in zip(suits, steps, strict=True)}
    return tuple(
        Worth(
            letter,
            tricks[suit],
            tuple(_about_spades(position) if suit == SPADES else _about_side_suit(position, suit)),
        )
        for letter, suit in zip(SUITS, masks.SUITS, strict=True)
    )


def _about_side_suit(position: Position, suit: int) -> Iterator[Fact]:
    hand = position.hands[position.turn]
    cards = hand & suit
    honours, length = guarded_honours(cards), count(cards)
    if honours and not honour_tricks(cards, WEIGHTS):
        yield _about("worth-trumped", position, honours)
    elif honours:
        yield _about("worth-may-win" if honours & ~ACES else "worth-should-win", position, honours)
        if length > 4 and honours & ~ACES:
            yield Fact("worth-long")
    if bare := cards & (KINGS | QUEENS) & ~honours:
        yield _about("worth-bare", position, bare)
    if length <= 2 and ruff_tricks(hand, suit, WEIGHTS):
        yield Fact("worth-short", {"suit": SUITS[masks.SUITS.index(suit)], "held": length})
    elif length <= 2:
        yield Fact("worth-no-trump")
    elif not honours | bare:
        yield Fact("worth-nothing")


def _about_spades(position: Position) -> Iterator[Fact]:
    spades = position.hands[position.turn] & SPADES
    honours, length = guarded_honours(spades), count(spades)
    if honours:
        yield _about("worth-should-win" if honours & ~ACES else "worth-wins", position, honours)
    if middle := spades & ~honours & (KINGS | QUEENS | JACKS | TENS):
        yield _about("worth-may-win", position, middle)
    if length > 3:
        yield Fact("worth-many-spades", {"spades": length})
    elif not honours | middle:
        yield Fact("worth-low-spades" if spades else "worth-no-spades")
