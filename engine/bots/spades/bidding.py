"""Sharp's bid: the hand's worth, leaning with the table, and the score in a deciding round."""

from engine.bots.spades.masks import ACES, SPADES
from engine.bots.spades.position import (
    UNBID,
    Position,
    bag_points,
    contract,
    ends_match,
    nil_points,
    partner_of,
)
from engine.bots.spades.reasons import Why
from engine.bots.spades.valuation import hand_tricks, nil_risk
from engine.bots.spades.weights import Weights
from engine.spades.scoring import BAG_LIMIT, BLIND_NIL_POINTS, NIL, POINTS_PER_TRICK_BID

USUAL_BID = 3
LONGEST_STRETCH = 3
DESPERATE_RISK = 2.5
HOPELESS_GAP = 150
"""More than a nil, or setting the opponents, is likely to make up."""
SAFE_LEAD = 5
"""Enough points that the opponents' bags will not close the gap."""


def bags_are_free(position: Position, side: int) -> bool:
    """Whether the penalty is off, or so far away that the match's last round will not reach it."""
    return not position.bag_penalty or (
        position.rounds_left == 1 and position.bags[side] < BAG_LIMIT // 2
    )


def bid_or_usual(position: Position, seat: int) -> int:
    return USUAL_BID if position.bids[seat] == UNBID else position.bids[seat]


def lean_for_bids(position: Position, weights: Weights) -> float:
    lean = 0.0
    for step in range(1, 4):
        bid = bid_or_usual(position, (position.turn + step) & 3)
        if bid == NIL:
            lean += weights.partner_nil if step == 2 else weights.opponent_nil
        else:
            lean += weights.quiet_table * (USUAL_BID - bid)
    return lean


def lean_for_bags(position: Position, weights: Weights) -> float:
    return -weights.free_bags if bags_are_free(position, position.turn & 1) else 0.0


def nearest_bid(tricks: float) -> int:
    # Weights are hundredths, so the extra thousandth only keeps an exact half from rounding down.
    return int(tricks + 0.501)


def within_thirteen(position: Position, tricks: int) -> int:
    return max(1, min(tricks, 13 - max(position.bids[partner_of(position.turn)], 0)))


def tricks_bid(position: Position, worth: float, weights: Weights) -> tuple[int, Why]:
    wanted = nearest_bid(
        worth + lean_for_bids(position, weights) + lean_for_bags(position, weights)
    )
    tricks, partner = within_thirteen(position, wanted), position.bids[partner_of(position.turn)]
    if partner != UNBID and tricks + partner < position.min_contract:
        return position.min_contract - partner, Why.LEAST_CONTRACT
    if tricks != wanted:
        return tricks, Why.LEAST_BID if wanted < 1 else Why.ALL_THIRTEEN
    if tricks == nearest_bid(worth):
        return tricks, Why.WORTH
    return tricks, Why.WORTH_MORE if tricks > worth else Why.WORTH_LESS


def nil_risk_here(position: Position, worth: float, weights: Weights) -> float:
    """The hand's risk, with the cover that the bids promise. Below 1, a nil is worth bidding."""
    seat = position.turn
    partner = bid_or_usual(position, partner_of(seat))
    opponents = bid_or_usual(position, seat ^ 1) + bid_or_usual(position, seat ^ 3)
    risk = nil_risk(position.hands[seat], weights) + weights.tricks_forgone * worth
    risk -= weights.strong_partner * (partner - USUAL_BID)
    risk -= weights.strong_opponents * (opponents - 2 * USUAL_BID)
    # A nil leaves the partner to make the least contract, alone unless a failed nil helps.
    unaided = max(0, position.min_contract - partner) if partner != NIL else 0
    return risk + unaided * (0.2 if position.failed_nil_helps else 0.25)


def total_if_made(position: Position, side: int, bags: int) -> int:
    points = POINTS_PER_TRICK_BID * contract(position, side) + nil_points(position, side)
    return position.totals[side] + points + bag_points(position, side, bags)


def final_lead(position: Position, bid: int, worth: float) -> tuple[bool, int]:
    """If the last bid is this and all are made: whether the match ends, and the mover's lead."""
    seat, side = position.turn, position.turn & 1
    position.bids[seat] = bid
    bags = 0 if bid == NIL else max(0, nearest_bid(worth) - bid)
    ours, theirs = total_if_made(position, side, bags), total_if_made(position, 1 - side, 0)
    position.bids[seat] = UNBID
    return ends_match(position, ours, theirs), ours - theirs


def wins(position: Position, bid: int, worth: float) -> bool:
    over, lead = final_lead(position, bid, worth)
    return over and lead >= SAFE_LEAD


def loses(position: Position, bid: int, worth: float) -> bool:
    over, lead = final_lead(position, bid, worth)
    return over and lead <= 0


def choose_bid(position: Position, weights: Weights) -> tuple[int, Why]:
    seat = position.turn
    worth = hand_tricks(position.hands[seat], weights)
    tricks, why = tricks_bid(position, worth, weights)
    risk = nil_risk_here(position, worth, weights)
    nil_possible = not position.hands[seat] & ACES & SPADES
    nil_safe = nil_possible and risk < 1 and position.bids[partner_of(seat)] != NIL

    bids_last = position.bids[(seat + 1) & 3] != UNBID
    if bids_last and wins(position, tricks, worth):
        if tricks > 1 and wins(position, tricks - 1, worth):
            return tricks - 1, Why.ENOUGH
        return tricks, Why.ENOUGH if nil_safe else why
    if bids_last and loses(position, NIL if nil_safe else tricks, worth):
        for stretched in range(tricks, within_thirteen(position, tricks + LONGEST_STRETCH) + 1):
            if not loses(position, stretched, worth):
                return stretched, Why.STRETCH if stretched > tricks else why
        if nil_possible and risk < DESPERATE_RISK and not loses(position, NIL, worth):
            return NIL, Why.NEEDED_NIL
    return (NIL, Why.SAFE_NIL) if nil_safe else (tricks, why)


def needs_blind_nil(position: Position) -> bool:
    """Most blind nils fail, so one is only for a match that it alone would save."""
    seat, side = position.turn, position.turn & 1
    if position.bids[partner_of(seat)] in (NIL, UNBID):
        return False
    ours, theirs = total_if_made(position, side, 0), total_if_made(position, 1 - side, 0)
    if position.bids[(seat + 1) & 3] == UNBID:
        theirs += USUAL_BID * POINTS_PER_TRICK_BID
    return ends_match(position, ours, theirs) and HOPELESS_GAP <= theirs - ours < BLIND_NIL_POINTS
