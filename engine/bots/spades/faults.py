"""The moves that Master will weigh: all but those that any player would call a blunder.

A search can prefer one by noise, where little seems to hang on it. Sharp's rules never choose one.
"""

from engine.bots.spades.aims import can_be_set, next_bag_is_tenth
from engine.bots.spades.bidding import choose_bid, loses, tricks_bid, wins, within_thirteen
from engine.bots.spades.card_play import equals
from engine.bots.spades.masks import ACES, SPADES, SUITS, lowest, tops
from engine.bots.spades.position import (
    UNBID,
    Position,
    beating,
    counts_for_contract,
    legal_cards,
    nil_stands,
    partner_of,
    short_by,
    unseen,
)
from engine.bots.spades.trick_play import partner_is_winning
from engine.bots.spades.tuned import WEIGHTS
from engine.bots.spades.valuation import hand_tricks
from engine.spades.scoring import NIL


def sound_bids(position: Position) -> list[int]:
    """Sharp's bid, and then the others worth weighing."""
    seat = position.turn
    sharp, worth = choose_bid(position, WEIGHTS)[0], hand_tricks(position.hands[seat], WEIGHTS)
    natural, partner = tricks_bid(position, worth, WEIGHTS)[0], position.bids[partner_of(seat)]
    least = 1 if partner == UNBID else max(1, position.min_contract - partner)
    bids = list(range(max(least, natural - 2), within_thirteen(position, natural + 2) + 1))
    last = position.bids[(seat + 1) & 3] != UNBID
    in_need = last and loses(position, natural, worth) and not loses(position, NIL, worth)
    needless = (partner == NIL and not in_need) or (last and wins(position, natural, worth))
    if not needless and not position.hands[seat] & ACES & SPADES:
        bids.append(NIL)
    # Past thirteen tricks in all, somebody will be set, and "if all are made" means nothing.
    if last and sum(max(bid, 0) for bid in position.bids) + sharp <= 13:
        if wins(position, sharp, worth):
            bids = [bid for bid in bids if wins(position, bid, worth)]
        elif not loses(position, sharp, worth):
            bids = [bid for bid in bids if not loses(position, bid, worth)]
    return [sharp, *(bid for bid in bids if bid != sharp)]


def _lowest_of_each_suit(cards: int) -> int:
    return sum(lowest(cards & suit) for suit in SUITS)


def _partner_cannot_be_beaten(position: Position) -> bool:
    if position.laid == 3:
        return True
    theirs = unseen(position) & ~position.lacks[(position.turn + 1) & 3]
    # Trumping an ace is a blunder even though the last player might, just, have trumped it.
    rivals = theirs & position.led if theirs & position.led else theirs
    return not rivals & beating(position.best)


def _tenth_bag_is_needless(position: Position) -> bool:
    side = position.turn & 1
    return (
        next_bag_is_tenth(position, side)
        and (short_by(position, side) <= 0 or not counts_for_contract(position, position.turn))
        and not can_be_set(position, 1 - side)
    )


def sound_cards(position: Position) -> int:
    seat, cards = position.turn, legal_cards(position)
    if not position.laid:
        return _lowest_of_each_suit(cards) if nil_stands(position, seat) else cards
    winners = cards & beating(position.best)
    losers = cards & ~winners
    if nil_stands(position, seat):
        return losers or (cards if position.laid == 3 else lowest(cards))

    partner = partner_of(seat)
    covering = nil_stands(position, partner)
    if covering and position.winner == partner and winners:
        return winners
    if covering and short_by(position, seat & 1) > 0:
        spare = losers & ~tops(losers, unseen(position) | position.best)
        losers = spare if spare & (position.led | ~SPADES) else losers
    if partner_is_winning(position) and _partner_cannot_be_beaten(position):
        return losers or winners
    if _tenth_bag_is_needless(position) and not (covering and position.laid == 1):
        return losers or winners
    return losers | winners


def distinct(position: Position, cards: int, first: int) -> list[int]:
    """One card for each real choice among `cards`, beginning with `first`."""
    choices = [first]
    while cards := cards & ~equals(position, choices[-1]):
        choices.append(lowest(cards))
    return choices
