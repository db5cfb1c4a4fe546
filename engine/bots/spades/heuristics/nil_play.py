"""Covering a partner's nil, and attacking an opponent's.

Each of `cover` and `attack` answers with no card when the nil has no say in this trick.
"""

from engine.bots.spades.heuristics.aims import may_hold, opposing_nil
from engine.bots.spades.heuristics.picks import NEVER, cheapest, most_dangerous
from engine.bots.spades.masks import SPADES, SUITS, above, below, count, highest, lowest, run_of
from engine.bots.spades.points import short_by
from engine.bots.spades.position import (
    NOBODY,
    Position,
    beating,
    my_partner,
    my_side,
    still_to_play,
    unseen,
)

NO_CARD = 0


def threatens(position: Position, seat: int) -> bool:
    """Whether the trick is so low that a seat still to play could well be forced over it."""
    if not position.best & position.led:
        return False
    cards = may_hold(position, seat)
    higher = count(cards & above(position.best))
    return higher > 0 and 2 * higher > count(cards & below(position.best))


def is_exposed(position: Position, bidder: int) -> bool:
    """Whether a nil is still to play, and may hold a card that would take the trick so far."""
    if bidder == NOBODY or not still_to_play(position, bidder):
        return False
    return (
        position.best & position.led != 0 and may_hold(position, bidder) & above(position.best) != 0
    )


def lead_to_cover(position: Position, cards: int) -> int:
    theirs, rivals = may_hold(position, my_partner(position)), unseen(position)
    best, pick = NEVER, 0
    for suit in SUITS:
        if cards & suit:
            card = highest(cards & suit)
            score = 3 * count(cards & suit) - 4 * count(theirs & above(card))
            if not theirs & suit and (suit == SPADES or theirs & ~SPADES):
                # A void that it has shown is surer than one guessed from what it has shed.
                shown = position.lacks[my_partner(position)] & suit == suit
                score = 40 + 10 * shown + 5 * (suit != SPADES)
                if rivals & above(card):
                    card = lowest(cards & suit)
            if score > best:
                best, pick = score, card
    return pick


def cover(position: Position, cards: int) -> int:
    if position.laid == 0:
        return lead_to_cover(position, cards)
    partner, winners = my_partner(position), cards & beating(position.best)
    if winners and position.winner == partner:
        return lowest(winners)
    if winners and still_to_play(position, partner) and threatens(position, partner):
        if winners & position.led:
            return lowest(winners & run_of(highest(winners), unseen(position)))
        return lowest(winners)
    spare, bidder = cards & ~winners, opposing_nil(position)
    short = short_by(position, my_side(position))
    # The partner's nil is as safe in this trick as it can be made, so the other one comes next.
    may_go_over = short < position.tricks_left and is_exposed(position, bidder)
    if spare and (position.winner == bidder or may_go_over):
        return cheapest(position, spare)
    if winners and 0 < short <= position.tricks_left:
        return NO_CARD
    return cheapest(position, spare) if spare else lowest(cards)


def lead_to_attack(position: Position, cards: int, bidder: int) -> int:
    """A low card that the nil may have to beat, in a suit whose other low cards are going."""
    theirs = may_hold(position, bidder)
    pick, best = NO_CARD, NEVER
    for suit in SUITS:
        card = lowest(cards & suit)
        if card and theirs & above(card):
            score = min(count(theirs & above(card)), 5) - 4 * count(theirs & below(card))
            score += 2 * count(position.gone & suit)
            if score > best:
                pick, best = card, score
    return pick


def attack(position: Position, cards: int, bidder: int) -> int:
    short = short_by(position, my_side(position))
    # A side that needs every trick left puts its contract before a mere chance at the nil.
    pressed = short == position.tricks_left
    if position.laid == 0:
        return NO_CARD if pressed else lead_to_attack(position, cards, bidder)
    losers = cards & ~beating(position.best)
    if position.winner != bidder:
        if pressed or not is_exposed(position, bidder):
            # A card that cannot win may as well be a high one, which saves the low ones for later.
            follows_under = losers == cards and cards & position.led
            spares_high = follows_under and unseen(position) & above(highest(cards))
            return highest(cards) if spares_high else NO_CARD
        if not losers:
            return lowest(cards)
    if short > 0 and not losers & position.led:
        return cheapest(position, losers)
    return most_dangerous(position, losers)
