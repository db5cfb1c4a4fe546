"""Taking tricks and ducking them, when no nil has a say."""

from engine.bots.spades.aims import opponent_will_ruff, should_hold, will_ruff
from engine.bots.spades.masks import (
    SPADES,
    SUITS,
    above,
    count,
    highest,
    lowest,
    run_of,
    suit_of,
)
from engine.bots.spades.picks import NEVER, cheapest, most_dangerous
from engine.bots.spades.points import counts_for_contract, short_by
from engine.bots.spades.position import Position, beating, my_partner, my_side, plays_last, unseen
from engine.bots.spades.reasons import Why


def lead_from_suit(position: Position, cards: int) -> tuple[int, int, Why]:
    """How good it is to lead from these cards of one suit, with which, and why."""
    rivals = unseen(position)
    top, low, suit = highest(cards), lowest(cards), suit_of(cards)
    higher, length = count(rivals & above(top)), count(cards)
    if suit == SPADES:
        if not higher:
            return (70 if 2 * length >= count(rivals & SPADES) else 0), top, Why.DRAW_SPADES
        return 5, low, Why.QUIET_LEAD
    if opponent_will_ruff(position, suit):
        return 8, low, Why.QUIET_LEAD
    if not higher:
        return 80 - count(rivals & suit), top, Why.CASH
    if will_ruff(position, my_partner(position), suit):
        return 60, low, Why.PARTNER_RUFFS
    if higher == 1 and count(cards & run_of(top, rivals)) > 1:
        return 50, top, Why.FORCE_OUT
    if length <= 2 and higher > 1 and position.hands[position.turn] & SPADES:
        return 45 - length, low, Why.SHORTEN
    # Leading away from a card that is second or third best tends to lose it.
    return 10 + 5 * min(higher, 3) + length, low, Why.QUIET_LEAD


def lead_to_win(position: Position, cards: int) -> tuple[int, Why]:
    best, pick, reason = NEVER, 0, Why.QUIET_LEAD
    for suit in SUITS:
        if cards & suit:
            score, card, why = lead_from_suit(position, cards & suit)
            if score > best:
                best, pick, reason = score, card, why
    return pick, reason


def partner_is_winning(position: Position) -> bool:
    """With a trick that is as good for the side as the mover's own would be."""
    partner = my_partner(position)
    return position.winner == partner and (
        counts_for_contract(position, partner) or short_by(position, my_side(position)) <= 0
    )


def follow_to_win(position: Position, cards: int) -> tuple[int, Why]:
    winners = cards & beating(position.best)
    losers = cards & ~winners
    ours = partner_is_winning(position)
    if not winners or (ours and losers and should_hold(position, position.best)):
        return cheapest(position, losers), Why.PARTNER_HAS_IT if ours else Why.CANNOT_WIN

    if not winners & position.led:
        return lowest(winners), Why.RUFF
    rest = winners
    while rest:
        if should_hold(position, lowest(rest)):
            return lowest(rest), Why.WIN
        rest ^= lowest(rest)

    rivals = unseen(position)
    high = lowest(winners & run_of(highest(winners), rivals))
    if position.seats - position.laid > 2:
        if count(winners & ~(high - 1)) > 1 and count(rivals & above(high)) == 1:
            return high, Why.THIRD_HIGH
        return lowest(cards), Why.SECOND_LOW
    doomed = opponent_will_ruff(position, position.led)
    if ours and losers and (doomed or high & run_of(position.best, rivals)):
        return lowest(losers), Why.PARTNER_HAS_IT
    return lowest(winners) if doomed else high, Why.THIRD_HIGH


def follow_to_lose(position: Position, cards: int) -> tuple[int, Why]:
    losers = cards & ~beating(position.best)
    # A side that is still short keeps its high cards, in case it has counted wrong.
    if short_by(position, my_side(position)) > 0 and counts_for_contract(position, position.turn):
        if losers:
            return cheapest(position, losers), Why.DUCK_LOW
        return lowest(cards), Why.STUCK_HIGH if plays_last(position) else Why.STUCK_LOW
    if losers:
        return most_dangerous(position, losers), Why.DUCK
    if plays_last(position):
        return highest(cards), Why.STUCK_HIGH
    return lowest(cards), Why.STUCK_LOW
