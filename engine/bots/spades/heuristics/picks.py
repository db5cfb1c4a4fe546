"""Picking one card from several suits: the most useless, the most dangerous, the surest loser."""

from engine.bots.spades.masks import (
    SIDE_SUITS,
    SPADES,
    SUITS,
    above,
    below,
    count,
    highest,
    lowest,
    rank,
)
from engine.bots.spades.position import Position, beating, plays_last, unseen

NEVER = -1000


def cheapest(position: Position, cards: int) -> int:
    """A low card, by choice from a short suit that has no honour for it to guard."""
    if not cards & ~SPADES:
        return lowest(cards)
    hand, rivals = position.hands[position.turn], unseen(position)
    pick, best = 0, NEVER
    for suit in SIDE_SUITS:
        card = lowest(cards & suit)
        if card:
            length = count(hand & suit)
            score = -rank(card) - (2 * length if hand & SPADES else 0)
            if not rivals & above(card):
                score -= 100
            elif count(rivals & above(highest(hand & suit))) == length - 1:
                score -= 8
            if score > best:
                pick, best = card, score
    return pick


def most_dangerous(position: Position, cards: int) -> int:
    """The card likeliest to take a trick later: a spade, or a high one with few low beside it."""
    if cards & SPADES:
        return highest(cards)
    hand, rivals = position.hands[position.turn], unseen(position)
    pick, best = 0, NEVER
    for suit in SIDE_SUITS:
        card = highest(cards & suit)
        if card:
            exposed = count(rivals & below(card)) + 2 * count(rivals & below(lowest(hand & suit)))
            score = exposed - count(hand & suit)
            if score > best:
                pick, best = card, score
    return pick


def surest_loser(position: Position, cards: int) -> int:
    """The lead with the fewest cards out below it and the most above."""
    rivals = unseen(position)
    pick, best = 0, NEVER
    for suit in SUITS:
        card = lowest(cards & suit)
        if card:
            higher = count(rivals & above(card))
            score = min(higher, 5) - 3 * count(rivals & below(card)) - (0 if higher else 50)
            if score > best:
                pick, best = card, score
    return pick


def duck(position: Position, cards: int) -> int:
    """For a seat that wants no trick: the highest card that it can get rid of, or the safest."""
    if position.laid == 0:
        return surest_loser(position, cards)
    losers = cards & ~beating(position.best)
    if losers:
        return most_dangerous(position, losers)
    return highest(cards) if plays_last(position) else lowest(cards)
