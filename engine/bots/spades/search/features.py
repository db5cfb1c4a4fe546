"""What the network is told about a card: only what the seat that holds it can know.

There are features of the table, of the card's suit, and of the card. Each packs two to four small
facts into one number below `VALUES`. A change here needs the network trained again.
"""

from typing import NamedTuple

from engine.bots.spades.heuristics.aims import (
    Aim,
    aim_for_match,
    match_may_end,
    may_hold,
    opposing_nil,
    rival_side,
    rounds_to_come,
    sure_spades,
    unclaimed_tricks,
)
from engine.bots.spades.heuristics.valuation import sure_spade_tricks
from engine.bots.spades.masks import SIDE_SUITS, SPADES, above, below, count, highest, lowest
from engine.bots.spades.points import bags_to_penalty, contract, short_by
from engine.bots.spades.position import (
    NOBODY,
    Position,
    beating,
    has_partners,
    is_opponent,
    my_partner,
    my_side,
    nil_stands,
    seat_after,
    unseen,
)
from engine.spades.scoring import NIL

VALUES = 128
FIRST_OF_SUIT, FIRST_OF_CARD, FEATURES = 18, 24, 31
LEAD, FOLLOW, DISCARD = 0, 2, 4
"""A card's role. It is one more for a spade, so a ruff is `DISCARD + 1`."""


class Knowledge(NamedTuple):
    """What the features of every card share. All but the last are sets of cards."""

    hand: int
    out: int
    # What the seats to the left, across and to the right may hold.
    left: int
    across: int
    right: int
    nil: int
    """What the partner may hold if its nil stands, or else an opponent whose nil does."""
    later: int
    """What may be held by the opponents who play later to this trick, and want it."""
    winning: int
    """The cards that would be winning the trick once played."""
    ruffed: int
    """The suits that one of those opponents is known to be able to trump."""
    winner: int
    """1 if the partner is winning the trick, and 2 more if whoever is winning it has a nil."""


def knowledge_of(position: Position) -> Knowledge:
    partner, later, ruffed = my_partner(position), 0, 0
    for steps in range(1, position.seats - position.laid):
        seat = seat_after(position, steps)
        if is_opponent(position, seat) and not nil_stands(position, seat):
            cards = may_hold(position, seat)
            later |= cards
            for suit in SIDE_SUITS:
                ruffed |= suit if cards & SPADES and not cards & suit else 0
    bidder = partner if nil_stands(position, partner) else opposing_nil(position)
    winner = (position.winner == partner) + 2 * nil_stands(position, position.winner)
    return Knowledge(
        position.hands[position.turn],
        unseen(position),
        may_hold(position, seat_after(position, 1)),
        may_hold(position, seat_after(position, 2)) if position.seats == 4 else 0,
        may_hold(position, seat_after(position, position.seats - 1)),
        may_hold(position, bidder) if bidder != NOBODY else 0,
        later,
        beating(position.best) if position.laid else position.pack,
        ruffed,
        winner if position.laid else 0,
    )


def up_to(cards: int, most: int) -> int:
    return min(count(cards), most)


def between(number: int, least: int, most: int) -> int:
    """Counted from `least`."""
    return min(max(number, least), most) - least


def holding(cards: int, suit: int) -> int:
    """0 for a seat that may follow suit, 1 for one that may trump, and 2 for one that can't."""
    return 0 if cards & suit else 1 if cards & SPADES else 2


def seat_status(position: Position, seat: int) -> int:
    if position.bids[seat] == NIL:
        return min(position.taken[seat], 1)
    return 2 + between(position.bids[seat] - position.taken[seat], -2, 5)


def table_features(position: Position, known: Knowledge) -> tuple[int, ...]:
    side, rival, left = my_side(position), rival_side(position), position.tricks_left
    short, theirs = short_by(position, side), short_by(position, rival)
    layout = 0 if has_partners(position) else 5 - position.seats
    aim = Aim.EVERY_TRICK if position.bids_itself else Aim.NONE
    if match_may_end(position) and not position.bids_itself:
        aim = aim_for_match(position, short, count(sure_spades(position)))
    horizon = 0 if position.rounds_left == 1 else min(1 + int(rounds_to_come(position)) // 2, 3)

    spades, spades_out = known.hand & SPADES, known.out & SPADES
    winners = voids = 0
    for suit in SIDE_SUITS:
        winners += known.hand & suit > known.out & suit
        voids += not known.hand & suit
    best = 0 if not position.laid else 1 if position.best & position.led else 2
    over_best = above(position.best) if position.laid else 0
    no_spades = 4 * (not known.left & SPADES) + 2 * (not known.across & SPADES)
    nils = 3 if nil_stands(position, position.turn) else 0
    if known.nil and not nils:
        nils = 2 if nil_stands(position, my_partner(position)) else 1
    return (
        (layout * 4 + position.laid) * 4 + known.winner,
        layout * 19 + left,
        between(short, -2, 8) * 7 + between(left - short, -1, 5),
        between(theirs, -2, 8) * 7 + between(left - theirs, -1, 5),
        (between(unclaimed_tricks(position), -3, 5) * 2 + (short > 0)) * 2 + (theirs > 0),
        bags_to_penalty(position, side) * position.bag_penalty * 4 + horizon,
        bags_to_penalty(position, rival) * position.bag_penalty * 4 + horizon,
        seat_status(position, position.turn) * 4 + position.laid,
        seat_status(position, seat_after(position, 1)) * 4 + position.laid,
        seat_status(position, seat_after(position, 2)) * 4 + position.laid,
        seat_status(position, seat_after(position, position.seats - 1)) * 4 + position.laid,
        (aim.value * 2 + position.failed_nil_helps) * 2 + position.may_lead_spades,
        up_to(spades, 7) * 13 + up_to(spades_out, 12),
        (min(sure_spade_tricks(spades, spades_out), 5) * 7 + between(short, 0, 6)) * 3
        + min(winners, 2),
        (best * 5 + up_to(known.out & over_best, 4)) * 8 + up_to(known.out & position.led, 7),
        (holding(known.left, position.led) * 3 + holding(known.across, position.led)) * 12
        + position.laid * 3
        + up_to(known.nil & over_best, 2),
        min(contract(position, side), 10) * 11 + min(contract(position, rival), 10),
        ((no_spades + (not known.right & SPADES)) * 4 + voids) * 4 + nils,
    )


def role_of(position: Position, suit: int) -> int:
    role = LEAD if not position.laid else FOLLOW if suit == position.led else DISCARD
    return role + (suit == SPADES)


def suit_features(position: Position, known: Knowledge, suit: int) -> tuple[int, ...]:
    role, mine, out = role_of(position, suit), known.hand & suit, known.out & suit
    top_four, cards = 0, mine | out
    for _ in range(4):
        top_four = 2 * top_four + (highest(cards) & mine != 0)
        cards ^= highest(cards)
    low = lowest(mine)
    second = lowest(mine ^ low) or low
    others = holding(known.left, suit) * 9 + holding(known.across, suit) * 3
    return (
        (role * 7 + up_to(mine, 6)) * 3 + min((count(known.hand & SPADES) + 1) // 2, 2),
        role * 11 + up_to(out, 10),
        (role if role < FOLLOW else 1 + role // 2) * 27 + others + holding(known.right, suit),
        role * 16 + top_four,
        (role * 4 + up_to(out & (low - 1), 3)) * 5 + up_to(out & (second - 1), 4),
        (role * 5 + up_to(known.nil & suit, 4)) * 4 + min(count(position.gone & suit) // 4, 3),
    )


def card_features(position: Position, known: Knowledge, suit: int, run: int) -> tuple[int, ...]:
    """Of a run of the mover's cards that are as good as each other."""
    role, card = role_of(position, suit), lowest(run)
    higher, lower = above(card) & ~run, below(card)
    wins, led = card & known.winning != 0, position.led or suit
    if card & led:
        safety = 1 if known.ruffed & led else 0 if known.later & higher else 2
    else:
        safety = 0 if known.ruffed & led and known.later & higher else 2
    # The cheapest winner and the highest loser are the two that are nearest to the best card.
    nearer = lower & known.winning if wins else higher & ~known.winning
    return (
        (role * 10 + up_to(known.out & higher, 9)) * 2 + wins,
        (role * 10 + up_to(known.out & lower, 9)) * 2 + wins,
        ((role * 3 + up_to(known.hand & higher, 2)) * 3 + up_to(known.hand & lower, 2)) * 2
        + (run != card),
        ((position.laid * 4 + known.winner) * 3 + safety) * 2 + wins,
        (role * 4 + up_to(known.nil & higher, 3)) * 4 + up_to(known.nil & lower, 3),
        ((role * 4 + up_to(known.out & nearer, 3)) * 2 + (not known.hand & nearer)) * 2 + wins,
        (role * 5 + up_to(known.out & higher, 4)) * 4 + up_to(known.hand & suit, 4) - 1,
    )
