"""Whether the mover wants more tricks, and what it can tell about the one in progress."""

from engine.bots.spades.bidding import bags_are_free, total_if_made
from engine.bots.spades.masks import SPADES, above, count, highest
from engine.bots.spades.position import (
    Position,
    contract,
    counts_for_contract,
    ends_match,
    new_bags,
    nil_stands,
    short_by,
    unseen,
)
from engine.bots.spades.reasons import Aim
from engine.spades.scoring import BAG_LIMIT, BAG_PENALTY, POINTS_PER_TRICK_BID

SPARE_TO_SET = 2
"""With more unclaimed tricks than this, trying to set the opponents mostly collects bags."""


def next_bag_is_tenth(position: Position, side: int) -> bool:
    carried = position.bags[side] + new_bags(position, side)
    return position.bag_penalty != 0 and carried % BAG_LIMIT == BAG_LIMIT - 1


def can_be_set(position: Position, side: int) -> bool:
    return 0 < short_by(position, side) <= position.tricks_left


def must_set(position: Position, side: int) -> bool:
    """Whether the match is lost if both sides make what they bid."""
    ours, theirs = total_if_made(position, side, 0), total_if_made(position, 1 - side, 0)
    return ours < theirs and ends_match(position, ours, theirs)


def sure_spades(position: Position) -> int:
    """The mover's spades that will each take a trick whenever they are played."""
    rivals = (unseen(position) | position.best) & SPADES
    return position.hands[position.turn] & (above(highest(rivals)) if rivals else SPADES)


def aim_of(position: Position) -> Aim:
    side = position.turn & 1
    short, left = short_by(position, side), position.tricks_left
    counts = counts_for_contract(position, position.turn)
    if short > 0 and not counts:
        return Aim.UNCOUNTED
    if 0 < short <= left and short > count(sure_spades(position)):
        return Aim.MAKE
    tenth = next_bag_is_tenth(position, side)
    if can_be_set(position, 1 - side):
        spare = left - max(short, 0) - short_by(position, 1 - side)
        pays = 2 * POINTS_PER_TRICK_BID * contract(position, 1 - side) > BAG_PENALTY
        if (spare <= 0 and pays if tenth else spare <= SPARE_TO_SET) or must_set(position, side):
            return Aim.SET
    # A side that cannot make its contract gets no bags from the tricks that count toward it.
    if short > left or (bags_are_free(position, side) and not tenth):
        return Aim.FREE
    if tenth:
        return Aim.TENTH_BAG
    return Aim.ASSURED if short > 0 else Aim.SAFE


def wants_tricks(aim: Aim) -> bool:
    return aim == Aim.MAKE or aim == Aim.SET or aim == Aim.FREE


def may_hold(position: Position, seat: int) -> int:
    cards = unseen(position) & ~position.lacks[seat]
    return cards & ~position.passed_over[seat] if nil_stands(position, seat) else cards


def will_ruff(position: Position, seat: int, suit: int) -> bool:
    """Whether a seat is known to be out of a side suit, and may still have spades."""
    cards = may_hold(position, seat)
    return not cards & suit and cards & SPADES != 0


def should_hold(position: Position, card: int) -> bool:
    """Whether a card that is winning the trick should outlast the opponent who plays next."""
    opponent = (position.turn + 1) & 3
    if position.laid == 3 or nil_stands(position, opponent):
        return True
    ruffs = will_ruff(position, opponent, position.led)
    higher = may_hold(position, opponent) & above(card) != 0
    return not (higher or ruffs) if card & position.led else not (higher and ruffs)
