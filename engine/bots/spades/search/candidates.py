"""The moves that Master will weigh: all but those that any player would call a blunder.

A search can prefer one by noise, where little seems to hang on it. Sharp's rules never choose one.
"""

from engine.bots.spades.heuristics.aims import (
    Aim,
    aim_of,
    can_be_set,
    next_bag_is_penalised,
    opposing_nil,
)
from engine.bots.spades.heuristics.bidding import (
    choose_bid,
    completes_contract,
    loses,
    nil_can_be_made,
    partners_tricks,
    tricks_bid,
    wins,
    within_reach,
)
from engine.bots.spades.heuristics.card_play import equals, partner_is_winning
from engine.bots.spades.heuristics.endings import certain_wins
from engine.bots.spades.heuristics.passing import choose_gift
from engine.bots.spades.heuristics.tuned import WEIGHTS
from engine.bots.spades.heuristics.valuation import hand_tricks, sure_tricks
from engine.bots.spades.masks import (
    SIDE_SUITS,
    SPADES,
    SUITS,
    above,
    each_card,
    highest,
    lowest,
    tops,
)
from engine.bots.spades.points import counts_for_contract, short_by
from engine.bots.spades.position import (
    Position,
    beating,
    has_partners,
    legal_cards,
    my_partner,
    my_side,
    nil_stands,
    plays_last,
    seat_after,
    still_to_play,
    unseen,
)
from engine.spades.scoring import NIL


def sound_bids(position: Position) -> list[int]:
    """Sharp's bid, and then the others worth weighing."""
    sharp, worth = choose_bid(position, WEIGHTS), hand_tricks(position, WEIGHTS)
    natural = tricks_bid(position, worth, WEIGHTS)
    least = max(natural - 2, sure_tricks(position))
    if completes_contract(position):
        least = max(least, position.min_contract - partners_tricks(position))
    bids = list(range(within_reach(position, least), within_reach(position, natural + 2) + 1))
    in_need = loses(position, natural, worth) and not loses(position, NIL, worth)
    beside_nil = position.bids[my_partner(position)] == NIL
    needless = (beside_nil and not in_need) or wins(position, natural, worth)
    if natural and not needless and nil_can_be_made(position, WEIGHTS):
        bids.append(NIL)
    # With more tricks bid than there are, somebody will be set, and "if all are made" is empty.
    claimed = sum(max(bid, 0) for bid in position.bids) + sharp
    if position.bids_left == 1 and claimed <= position.tricks_left:
        if wins(position, sharp, worth):
            bids = [bid for bid in bids if wins(position, bid, worth)]
        elif not loses(position, sharp, worth):
            bids = [bid for bid in bids if not loses(position, bid, worth)]
    return [sharp, *(bid for bid in bids if bid != sharp)]


def sound_gifts(position: Position) -> list[int]:
    """Sharp's, and then each that differs from it by one card of the same sort."""
    sharp = choose_gift(position, WEIGHTS)
    kept = position.hands[position.turn] & ~sharp
    pick = highest if position.bids[position.turn] == NIL else lowest
    others = [pick(kept & suit) for suit in SUITS if kept & suit]
    return [sharp, *(sharp ^ card | other for card in each_card(sharp) for other in others)]


def _lowest_of_each_suit(cards: int) -> int:
    return sum(lowest(cards & suit) for suit in SUITS)


def _covering_leads(position: Position, cards: int) -> int:
    """Once a partner on nil has shown a void, no lead that it might have to beat is needed."""
    theirs = unseen(position) & ~position.lacks[my_partner(position)]
    if not theirs & ~SPADES or not any(cards & s and not theirs & s for s in SIDE_SUITS):
        return cards
    return sum(card for card in each_card(cards) if not theirs & above(card))


def _sound_leads(position: Position, cards: int) -> int:
    if nil_stands(position, position.turn):
        return _lowest_of_each_suit(cards)
    return _covering_leads(position, cards) if nil_stands(position, my_partner(position)) else cards


def _partner_cannot_be_beaten(position: Position) -> bool:
    if plays_last(position):
        return True
    theirs = unseen(position) & ~position.lacks[seat_after(position, 1)]
    # Trumping an ace is a blunder even though the last player might, just, have trumped it.
    rivals = theirs & position.led if theirs & position.led else theirs
    return not rivals & beating(position.best)


def _can_set_anyone(position: Position) -> bool:
    others = (side for side in range(position.sides) if side != my_side(position))
    return any(can_be_set(position, side) for side in others)


def _penalty_is_needless(position: Position) -> bool:
    side = my_side(position)
    return (
        next_bag_is_penalised(position, side)
        and (short_by(position, side) <= 0 or not counts_for_contract(position, position.turn))
        and not _can_set_anyone(position)
        and aim_of(position) not in (Aim.WIN_MATCH, Aim.SAVE_MATCH, Aim.EVERY_TRICK)
    )


def _can_break_nil(position: Position) -> bool:
    """By leaving it the trick. Without partners that may be worth less than the mover's own bid."""
    exposed = plays_last(position) and position.winner == opposing_nil(position)
    return exposed and has_partners(position) and aim_of(position) != Aim.WIN_MATCH


def _sound_follows(position: Position, cards: int) -> int:
    winners = cards & beating(position.best)
    losers = cards & ~winners
    if nil_stands(position, position.turn):
        return losers or (cards if plays_last(position) else lowest(cards))

    partner, short = my_partner(position), short_by(position, my_side(position))
    covering = nil_stands(position, partner)
    if covering and position.winner == partner and winners:
        return winners
    if covering and short > 0:
        spare = losers & ~tops(losers, unseen(position) | position.best)
        losers = spare if spare & (position.led | ~SPADES) else losers
    is_set = short > position.tricks_left and not _can_set_anyone(position)
    if (covering and is_set and not still_to_play(position, partner)) or _can_break_nil(position):
        return losers or winners
    if partner_is_winning(position) and _partner_cannot_be_beaten(position):
        return losers or winners
    if _penalty_is_needless(position) and not (covering and position.laid == 1):
        return losers or winners
    return losers | winners


def sound_cards(position: Position) -> int:
    """A card that is certain to win the match is sound, whatever else it does. No other then is."""
    cards, certain = legal_cards(position), certain_wins(position)
    sound = (_sound_follows if position.laid else _sound_leads)(position, cards)
    return sound & certain or certain or sound


def distinct(position: Position, cards: int, first: int) -> list[int]:
    """One card for each real choice among `cards`, beginning with `first`."""
    choices = [first]
    while cards := cards & ~equals(position, choices[-1]):
        choices.append(lowest(cards))
    return choices
