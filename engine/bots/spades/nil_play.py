"""Playing a nil, covering a partner's, and attacking an opponent's.

Each of `cover` and `attack` answers with no card when the nil has no say in this trick.
"""

from engine.bots.spades.aims import may_hold
from engine.bots.spades.masks import (
    SUITS,
    above,
    below,
    count,
    highest,
    lowest,
    run_of,
)
from engine.bots.spades.picks import NEVER, cheapest, most_dangerous, surest_loser
from engine.bots.spades.reasons import Why
from engine.bots.spades.table import Table, beating, partner_of, short_by, still_to_play, unseen

NO_CARD = 0


def play_nil(table: Table, cards: int) -> tuple[int, Why]:
    if table.laid == 0:
        return surest_loser(table, cards), Why.NIL_LEAD
    losers = cards & ~beating(table.best)
    if losers:
        return most_dangerous(table, losers), Why.NIL_UNDER
    if table.laid == 3:
        return highest(cards), Why.NIL_LOST
    return lowest(cards), Why.NIL_HOPE


def threatens(table: Table, seat: int) -> bool:
    """Whether the trick is so low that a seat still to play could well be forced over it."""
    if not table.best & table.led:
        return False
    cards = may_hold(table, seat)
    higher = count(cards & above(table.best))
    return higher > 0 and 2 * higher > count(cards & below(table.best))


def lead_to_cover(table: Table, cards: int) -> tuple[int, Why]:
    theirs, rivals = may_hold(table, partner_of(table.turn)), unseen(table)
    best, pick, reason = NEVER, 0, Why.COVER_LEAD
    for suit in SUITS:
        if cards & suit:
            card, why = highest(cards & suit), Why.COVER_LEAD
            score = 3 * count(cards & suit) - 4 * count(theirs & above(card))
            if not theirs & suit:
                score, why = 10, Why.COVER_VOID
                if rivals & above(card):
                    card = lowest(cards & suit)
            if score > best:
                best, pick, reason = score, card, why
    return pick, reason


def cover(table: Table, cards: int) -> tuple[int, Why]:
    if table.laid == 0:
        return lead_to_cover(table, cards)
    partner, winners = partner_of(table.turn), cards & beating(table.best)
    if winners and table.winner == partner:
        return lowest(winners), Why.COVER
    if winners and still_to_play(table, partner) and threatens(table, partner):
        if winners & table.led:
            return lowest(winners & run_of(highest(winners), unseen(table))), Why.COVER_AHEAD
        return lowest(winners), Why.COVER_AHEAD
    if winners and short_by(table, partner & 1) > 0:
        return NO_CARD, Why.COVER
    spare = cards & ~winners
    return (cheapest(table, spare) if spare else lowest(cards)), Why.KEEP_COVER


def lead_to_attack(table: Table, cards: int, bidder: int) -> int:
    """A low card that the nil may have to beat, in a suit whose other low cards are going."""
    theirs = may_hold(table, bidder)
    pick, best = NO_CARD, NEVER
    for suit in SUITS:
        card = lowest(cards & suit)
        if card and theirs & above(card):
            score = min(count(theirs & above(card)), 5) - 4 * count(theirs & below(card))
            score += 2 * count(table.gone & suit)
            if score > best:
                pick, best = card, score
    return pick


def attack(table: Table, cards: int, bidder: int) -> tuple[int, Why]:
    short = short_by(table, table.turn & 1)
    # A side that needs every trick left puts its contract before a mere chance at the nil.
    pressed = short == table.tricks_left
    if table.laid == 0:
        return NO_CARD if pressed else lead_to_attack(table, cards, bidder), Why.ATTACK_LEAD
    losers = cards & ~beating(table.best)
    exposed = table.best & table.led and may_hold(table, bidder) & above(table.best)
    if table.winner == bidder:
        why = Why.LEAVE_NIL
    elif still_to_play(table, bidder) and exposed and not pressed:
        why = Why.KEEP_LOW
        if not losers:
            return lowest(cards), why
    elif losers == cards and cards & table.led and unseen(table) & above(highest(cards)):
        return highest(cards), Why.SAVE_LOW
    else:
        return NO_CARD, Why.KEEP_LOW
    if short > 0 and not losers & table.led:
        return cheapest(table, losers), why
    return most_dangerous(table, losers), why
