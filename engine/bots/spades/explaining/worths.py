"""Telling a bidder what each suit is worth."""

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
from engine.bots.spades.masks import ACES, JACKS, KINGS, QUEENS, SPADES, TENS, count, suit_of
from engine.bots.spades.position import Position
from engine.bots.spades.reading import names_of
from engine.cards import SUIT_NAMES, SUITS, show


def _shown(position: Position, cards: int) -> str:
    """Highest first."""
    return show(*reversed(names_of(position, cards)))


def _suit_name(cards: int) -> str:
    return SUIT_NAMES[SUITS[masks.SUITS.index(suit_of(cards))]]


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
            _about_spades(position) if suit == SPADES else _about_side_suit(position, suit),
        )
        for letter, suit in zip(SUITS, masks.SUITS, strict=True)
    )


def _sentence(clauses: list[str]) -> str:
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}."


def _about_side_suit(position: Position, suit: int) -> str:
    hand = position.hands[position.turn]
    cards, clauses = hand & suit, []
    honours, length = guarded_honours(cards), count(cards)
    if honours and not honour_tricks(cards, WEIGHTS):
        clauses.append(f"{_shown(position, honours)} would be trumped in so long a suit")
    elif honours:
        likely = "should win" if honours == honours & ACES else "may win"
        clauses.append(f"{_shown(position, honours)} {likely}")
        if length > 4 and honours & ~ACES:
            clauses.append("a suit this long is soon trumped")
    if bare := cards & (KINGS | QUEENS) & ~honours:
        clauses.append(f"too few cards guard {_shown(position, bare)}")
    if length <= 2:
        held = ("with none", "with only one", "with only two")[length]
        if ruff_tricks(hand, suit, WEIGHTS):
            when = ("at once", "from the second lead", "from the third lead")[length]
            clauses.append(f"{held}, you can trump {_suit_name(suit)} {when}")
        else:
            clauses.append("the suit is short, but you have no spare spade to trump it with")
    return _sentence(clauses or ["no high card, and too many to trump the suit early"])


def _about_spades(position: Position) -> str:
    spades = position.hands[position.turn] & SPADES
    honours, length, clauses = guarded_honours(spades), count(spades), []
    if honours:
        likely = "always wins" if honours == ACES & SPADES else "should win"
        clauses.append(f"{_shown(position, honours)} {likely}")
    if middle := spades & ~honours & (KINGS | QUEENS | JACKS | TENS):
        clauses.append(f"{_shown(position, middle)} may win")
    if length > 3:
        clauses.append(f"with {length} spades, you should have some left when others run out")
    return _sentence(clauses or ["low spades win only by trumping" if spades else "no spades"])
