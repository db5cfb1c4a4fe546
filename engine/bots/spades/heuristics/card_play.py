"""Sharp's card, and the second choice that a weaker level slips to."""

from engine.bots.spades.heuristics.aims import (
    Aim,
    aim_of,
    opponent_will_ruff,
    opposing_nil,
    should_hold,
    wants_tricks,
    will_ruff,
)
from engine.bots.spades.heuristics.nil_play import attack, cover
from engine.bots.spades.heuristics.picks import NEVER, cheapest, duck
from engine.bots.spades.masks import SPADES, SUITS, above, count, highest, lowest, run_of, suit_of
from engine.bots.spades.points import counts_for_contract, short_by
from engine.bots.spades.position import (
    NOBODY,
    Position,
    beating,
    legal_cards,
    my_partner,
    my_side,
    nil_stands,
    unseen,
)


def lead_from_suit(position: Position, cards: int) -> tuple[int, int]:
    """How good it is to lead from these cards of one suit, and with which."""
    rivals = unseen(position)
    top, low, suit = highest(cards), lowest(cards), suit_of(cards)
    higher, length = count(rivals & above(top)), count(cards)
    if suit == SPADES:
        if not higher:
            return (70 if 2 * length >= count(rivals & SPADES) else 0), top
        return 5, low
    if opponent_will_ruff(position, suit):
        return 8, low
    if not higher:
        return 80 - count(rivals & suit), top
    if will_ruff(position, my_partner(position), suit):
        return 60, low
    if higher == 1 and count(cards & run_of(top, rivals)) > 1:
        return 50, top  # To force out the higher card, and set up the next.
    if length <= 2 and higher > 1 and position.hands[position.turn] & SPADES:
        return 45 - length, low  # To run out of the suit, and trump it.
    # Leading away from a card that is second or third best tends to lose it.
    return 10 + 5 * min(higher, 3) + length, low


def lead_to_win(position: Position, cards: int) -> int:
    best, pick = NEVER, 0
    for suit in SUITS:
        if cards & suit:
            score, card = lead_from_suit(position, cards & suit)
            if score > best:
                best, pick = score, card
    return pick


def partner_is_winning(position: Position) -> bool:
    """With a trick that is as good for the side as the mover's own would be."""
    partner = my_partner(position)
    return position.winner == partner and (
        counts_for_contract(position, partner) or short_by(position, my_side(position)) <= 0
    )


def follow_to_win(position: Position, cards: int) -> int:
    winners = cards & beating(position.best)
    losers = cards & ~winners
    ours = partner_is_winning(position)
    if not winners or (ours and losers and should_hold(position, position.best)):
        return cheapest(position, losers)

    if not winners & position.led:
        return lowest(winners)
    rest = winners
    while rest:
        if should_hold(position, lowest(rest)):
            return lowest(rest)
        rest ^= lowest(rest)

    rivals = unseen(position)
    high = lowest(winners & run_of(highest(winners), rivals))
    if position.seats - position.laid > 2:
        if count(winners & ~(high - 1)) > 1 and count(rivals & above(high)) == 1:
            return high
        return lowest(cards)
    doomed = opponent_will_ruff(position, position.led)
    if ours and losers and (doomed or high & run_of(position.best, rivals)):
        return lowest(losers)
    return lowest(winners) if doomed else high


def follow_to_lose(position: Position, cards: int) -> int:
    losers = cards & ~beating(position.best)
    # A side that is still short keeps its high cards, in case it has counted wrong.
    if short_by(position, my_side(position)) > 0 and counts_for_contract(position, position.turn):
        return cheapest(position, losers) if losers else lowest(cards)
    return duck(position, cards)


def choose_card(position: Position, cards: int) -> int:
    """The best of `cards`, which are some or all of the mover's legal ones."""
    if cards == lowest(cards):
        return cards
    if nil_stands(position, position.turn):
        return duck(position, cards)
    if nil_stands(position, my_partner(position)):
        card = cover(position, cards)
        if card:
            return card

    aim, bidder = aim_of(position), opposing_nil(position)
    # With the match there to be won, it no longer matters what becomes of an opponent's nil.
    if bidder != NOBODY and aim != Aim.WIN_MATCH and not nil_stands(position, my_partner(position)):
        card = attack(position, cards, bidder)
        if card:
            return card

    if wants_tricks(aim):
        return follow_to_win(position, cards) if position.laid else lead_to_win(position, cards)
    return follow_to_lose(position, cards) if position.laid else duck(position, cards)


def equals(position: Position, card: int) -> int:
    """The mover's cards that would do just what this one does."""
    return position.hands[position.turn] & run_of(card, unseen(position) | position.best)


def second_choice(position: Position, first: int) -> int:
    """The best card that really differs from the first choice, or that one if none does."""
    others = legal_cards(position) & ~equals(position, first)
    return choose_card(position, others) if others else first
