"""The moves that Master will weigh: all but those that any player would call a blunder.

A search can prefer one by noise, where little seems to hang on it. Sharp's rules never choose one.
"""

from engine.bots.spades.aims import can_be_set, next_bag_is_tenth
from engine.bots.spades.bidding import choose_bid, loses, tricks_bid, wins, within_thirteen
from engine.bots.spades.card_play import equals
from engine.bots.spades.masks import ACES, SPADES, SUITS, lowest, tops
from engine.bots.spades.table import (
    UNBID,
    Table,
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


def sound_bids(table: Table) -> list[int]:
    """Sharp's bid, and then the others worth weighing."""
    seat = table.turn
    sharp, worth = choose_bid(table, WEIGHTS)[0], hand_tricks(table.hands[seat], WEIGHTS)
    natural, partner = tricks_bid(table, worth, WEIGHTS)[0], table.bids[partner_of(seat)]
    least = 1 if partner == UNBID else max(1, table.min_contract - partner)
    bids = list(range(max(least, natural - 2), within_thirteen(table, natural + 2) + 1))
    last = table.bids[(seat + 1) & 3] != UNBID
    in_need = last and loses(table, natural, worth) and not loses(table, NIL, worth)
    needless = (partner == NIL and not in_need) or (last and wins(table, natural, worth))
    if not needless and not table.hands[seat] & ACES & SPADES:
        bids.append(NIL)
    # Past thirteen tricks in all, somebody will be set, and "if all are made" means nothing.
    if last and sum(max(bid, 0) for bid in table.bids) + sharp <= 13:
        if wins(table, sharp, worth):
            bids = [bid for bid in bids if wins(table, bid, worth)]
        elif not loses(table, sharp, worth):
            bids = [bid for bid in bids if not loses(table, bid, worth)]
    return [sharp, *(bid for bid in bids if bid != sharp)]


def _lowest_of_each_suit(cards: int) -> int:
    return sum(lowest(cards & suit) for suit in SUITS)


def _partner_cannot_be_beaten(table: Table) -> bool:
    if table.laid == 3:
        return True
    theirs = unseen(table) & ~table.lacks[(table.turn + 1) & 3]
    # Trumping an ace is a blunder even though the last player might, just, have trumped it.
    rivals = theirs & table.led if theirs & table.led else theirs
    return not rivals & beating(table.best)


def _tenth_bag_is_needless(table: Table) -> bool:
    side = table.turn & 1
    return (
        next_bag_is_tenth(table, side)
        and (short_by(table, side) <= 0 or not counts_for_contract(table, table.turn))
        and not can_be_set(table, 1 - side)
    )


def sound_cards(table: Table) -> int:
    seat, cards = table.turn, legal_cards(table)
    if not table.laid:
        return _lowest_of_each_suit(cards) if nil_stands(table, seat) else cards
    winners = cards & beating(table.best)
    losers = cards & ~winners
    if nil_stands(table, seat):
        return losers or (cards if table.laid == 3 else lowest(cards))

    partner = partner_of(seat)
    covering = nil_stands(table, partner)
    if covering and table.winner == partner and winners:
        return winners
    if covering and short_by(table, seat & 1) > 0:
        spare = losers & ~tops(losers, unseen(table) | table.best)
        losers = spare if spare & (table.led | ~SPADES) else losers
    if partner_is_winning(table) and _partner_cannot_be_beaten(table):
        return losers or winners
    if _tenth_bag_is_needless(table) and not (covering and table.laid == 1):
        return losers or winners
    return losers | winners


def distinct(table: Table, cards: int, first: int) -> list[int]:
    """One card for each real choice among `cards`, beginning with `first`."""
    choices = [first]
    while cards := cards & ~equals(table, choices[-1]):
        choices.append(lowest(cards))
    return choices
