"""Whether the mover wants more tricks, and what it can tell about the one in progress."""

from enum import IntEnum

from engine.bots.spades.heuristics.bidding import bags_are_free
from engine.bots.spades.masks import SPADES, above, count, highest
from engine.bots.spades.points import (
    LOST,
    WON,
    bag_penalty,
    bags_to_penalty,
    contract,
    counts_for_contract,
    nil_points,
    points_if_made,
    short_by,
    stake,
    total_after,
    verdict,
)
from engine.bots.spades.position import (
    NO_LIMIT,
    NOBODY,
    Position,
    has_partners,
    is_opponent,
    my_side,
    nil_stands,
    partner_of,
    seat_after,
    unseen,
)
from engine.spades.scoring import NIL, POINTS_PER_TRICK_BID

SPARE_TO_SET = 2
"""With more unclaimed tricks than this, trying to set the opponents mostly collects bags."""
POINTS_A_ROUND = 55
MOST_TRICKS = 18
WITHIN_REACH = 3
"""Tricks beyond those that a side expects, which it may yet take or be left with."""


class Aim(IntEnum):
    """What a seat wants of the tricks that are left. The network knows these by their numbers."""

    NONE = 1
    """No more than it is sure of, since the rest would be bags."""
    WIN_MATCH = 2
    SAVE_MATCH = 3
    KEEP_MATCH = 4
    """None, since their bags could cost the match."""
    EVERY_TRICK = 5
    TAKE = 6
    """For its contract, to set the rival, or because they cost nothing."""


def next_bag_is_penalised(position: Position, side: int) -> bool:
    return position.bag_penalty != 0 and bags_to_penalty(position, side) == 1


def can_be_set(position: Position, side: int) -> bool:
    return 0 < short_by(position, side) <= position.tricks_left


def rival_side(position: Position) -> int:
    """The side to play against. Of several, it is the one that leads if all make their bids."""
    side = my_side(position)
    if has_partners(position):
        return 1 - side
    rival, best = side, -NO_LIMIT
    for other in range(position.sides):
        total = position.totals[other] + nil_points(position, other)
        total += points_if_made(position, contract(position, other))
        if other != side and total > best:
            rival, best = other, total
    return rival


def opposing_nil(position: Position) -> int:
    """An opponent whose nil stands, or `NOBODY`. Of several, the one who is winning the trick."""
    bidder = NOBODY
    for steps in range(1, position.seats):
        seat = seat_after(position, steps)
        if nil_stands(position, seat) and is_opponent(position, seat):
            exposed = position.laid > 0 and seat == position.winner
            bidder = seat if bidder == NOBODY or exposed else bidder
    return bidder


def sure_spades(position: Position) -> int:
    """The mover's spades that will each take a trick whenever they are played."""
    rivals = (unseen(position) | position.best) & SPADES
    return position.hands[position.turn] & (above(highest(rivals)) if rivals else SPADES)


def unclaimed_tricks(position: Position) -> int:
    """Of those left, the ones that no contract needs."""
    spare = position.tricks_left
    for side in range(position.sides):
        spare -= max(short_by(position, side), 0)
    return spare


def rounds_to_come(position: Position) -> float:
    """After this one, if it does not end the match. It is a guess in a match to a target."""
    best = position.totals[0]
    for side in range(1, position.sides):
        best = max(best, position.totals[side])
    return max(1.0, min(position.rounds_left, (position.target - best) / POINTS_A_ROUND) - 1)


def match_may_end(position: Position) -> bool:
    """A quick test that errs toward yes, and spares most rounds the sums of `aim_for_match`."""
    if position.rounds_left == 1 or position.target == NO_LIMIT:
        return position.rounds_left == 1
    for side in range(position.sides):
        tricks = MOST_TRICKS if position.bids_itself else contract(position, side)
        nils = 0
        for seat in (side, partner_of(position, side)):
            nils += stake(position, seat) if position.bids[seat] == NIL else 0
        swing = points_if_made(position, tricks) + nils + MOST_TRICKS
        worst = position.totals[side] - swing - 2 * bag_penalty(position)
        if position.totals[side] + swing >= position.target or worst <= position.floor:
            return True
    return False


def verdict_after(position: Position, more: int) -> int:
    """On the match, if the mover's side takes `more` tricks and no nil is broken."""
    side, rest = my_side(position), position.tricks_left - more
    best, worst = -NO_LIMIT, NO_LIMIT
    for other in range(position.sides):
        if other != side:
            needed = min(rest, max(short_by(position, other), 0))
            total = total_after(position, other, rest if has_partners(position) else needed)
            best, worst = max(best, total), min(worst, total)
    return verdict(position, total_after(position, side, more), best, worst)


def aim_for_match(position: Position, short: int, sure: int) -> Aim:
    """Whether more tricks than the `sure` ones would change how the match ends, and which way."""
    now, left = verdict_after(position, sure), position.tricks_left
    reach = max(short, sure) + WITHIN_REACH
    aim, to_set = Aim.NONE, left - short_by(position, rival_side(position)) + 1
    for more in range(sure + 1, (left if now == LOST else min(left, reach)) + 1):
        # Away from the contract, little but setting the rival makes a difference.
        if (more > reach or more < short) and more != to_set and more != left:
            continue
        then = verdict_after(position, more)
        if then == WON and now != WON and more <= reach:
            return Aim.WIN_MATCH
        if then > now:
            aim = Aim.SAVE_MATCH
        elif then < now and aim == Aim.NONE and (now == WON or not sure < short <= left):
            return Aim.KEEP_MATCH
    return aim


def aim_of(position: Position) -> Aim:
    if position.bids_itself:
        return Aim.EVERY_TRICK
    side, rival = my_side(position), rival_side(position)
    short, left = short_by(position, side), position.tricks_left
    if short > 0 and not counts_for_contract(position, position.turn):
        return Aim.NONE
    sure = count(sure_spades(position))
    if match_may_end(position):
        aim = aim_for_match(position, short, sure)
        if aim != Aim.NONE:
            return aim
    if sure < short <= left:
        return Aim.TAKE
    costly = next_bag_is_penalised(position, side)
    if can_be_set(position, rival):
        spare = unclaimed_tricks(position)
        pays = 2 * POINTS_PER_TRICK_BID * contract(position, rival) > bag_penalty(position)
        if spare <= 0 and pays if costly else spare <= SPARE_TO_SET:
            return Aim.TAKE
    # A side that cannot make its contract gets no bags from the tricks that count toward it.
    is_free = short > left or (bags_are_free(position, side) and not costly)
    return Aim.TAKE if is_free else Aim.NONE


def wants_tricks(aim: Aim) -> bool:
    return aim != Aim.NONE and aim != Aim.KEEP_MATCH


def may_hold(position: Position, seat: int) -> int:
    cards = unseen(position) & ~position.lacks[seat]
    return cards & ~position.passed_over[seat] if nil_stands(position, seat) else cards


def will_ruff(position: Position, seat: int, suit: int) -> bool:
    """Whether a seat is known to be out of a side suit, and may still have spades."""
    cards = may_hold(position, seat)
    return seat != NOBODY and not cards & suit and cards & SPADES != 0


def opponent_will_ruff(position: Position, suit: int) -> bool:
    """Among those who play to this trick after the mover."""
    for steps in range(1, position.seats - position.laid):
        seat = seat_after(position, steps)
        if is_opponent(position, seat) and will_ruff(position, seat, suit):
            return True
    return False


def should_hold(position: Position, card: int) -> bool:
    """Whether a card that is winning the trick should outlast the opponents still to play."""
    for steps in range(1, position.seats - position.laid):
        seat = seat_after(position, steps)
        if is_opponent(position, seat) and not nil_stands(position, seat):
            ruffs = will_ruff(position, seat, position.led)
            higher = may_hold(position, seat) & above(card) != 0
            if (higher or ruffs) if card & position.led else (higher and ruffs):
                return False
    return True
