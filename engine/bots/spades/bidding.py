"""Sharp's bid: the hand's worth, leaning with the table, and the score in a deciding round."""

from engine.bots.spades.masks import ACES, SPADES
from engine.bots.spades.reasons import Why
from engine.bots.spades.table import (
    UNBID,
    Table,
    bag_points,
    contract,
    ends_match,
    nil_points,
    partner_of,
)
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


def bags_are_free(table: Table, side: int) -> bool:
    """Whether the penalty is off, or so far away that the match's last round will not reach it."""
    return not table.bag_penalty or (table.rounds_left == 1 and table.bags[side] < BAG_LIMIT // 2)


def bid_or_usual(table: Table, seat: int) -> int:
    return USUAL_BID if table.bids[seat] == UNBID else table.bids[seat]


def lean_for_bids(table: Table, weights: Weights) -> float:
    lean = 0.0
    for step in range(1, 4):
        bid = bid_or_usual(table, (table.turn + step) & 3)
        if bid == NIL:
            lean += weights.partner_nil if step == 2 else weights.opponent_nil
        else:
            lean += weights.quiet_table * (USUAL_BID - bid)
    return lean


def lean_for_bags(table: Table, weights: Weights) -> float:
    return -weights.free_bags if bags_are_free(table, table.turn & 1) else 0.0


def nearest_bid(tricks: float) -> int:
    # Weights are hundredths, so the extra thousandth only keeps an exact half from rounding down.
    return int(tricks + 0.501)


def within_thirteen(table: Table, tricks: int) -> int:
    return max(1, min(tricks, 13 - max(table.bids[partner_of(table.turn)], 0)))


def tricks_bid(table: Table, worth: float, weights: Weights) -> tuple[int, Why]:
    wanted = nearest_bid(worth + lean_for_bids(table, weights) + lean_for_bags(table, weights))
    tricks, partner = within_thirteen(table, wanted), table.bids[partner_of(table.turn)]
    if partner != UNBID and tricks + partner < table.min_contract:
        return table.min_contract - partner, Why.LEAST_CONTRACT
    if tricks != wanted:
        return tricks, Why.LEAST_BID if wanted < 1 else Why.ALL_THIRTEEN
    if tricks == nearest_bid(worth):
        return tricks, Why.WORTH
    return tricks, Why.WORTH_MORE if tricks > worth else Why.WORTH_LESS


def nil_risk_here(table: Table, worth: float, weights: Weights) -> float:
    """The hand's risk, with the cover that the bids promise. Below 1, a nil is worth bidding."""
    seat = table.turn
    partner = bid_or_usual(table, partner_of(seat))
    opponents = bid_or_usual(table, seat ^ 1) + bid_or_usual(table, seat ^ 3)
    risk = nil_risk(table.hands[seat], weights) + weights.tricks_forgone * worth
    risk -= weights.strong_partner * (partner - USUAL_BID)
    risk -= weights.strong_opponents * (opponents - 2 * USUAL_BID)
    # A nil leaves the partner to make the least contract, alone unless a failed nil helps.
    unaided = max(0, table.min_contract - partner) if partner != NIL else 0
    return risk + unaided * (0.2 if table.failed_nil_helps else 0.25)


def total_if_made(table: Table, side: int, bags: int) -> int:
    points = POINTS_PER_TRICK_BID * contract(table, side) + nil_points(table, side)
    return table.totals[side] + points + bag_points(table, side, bags)


def final_lead(table: Table, bid: int, worth: float) -> tuple[bool, int]:
    """If the last bid is this and all are made: whether the match ends, and the mover's lead."""
    seat, side = table.turn, table.turn & 1
    table.bids[seat] = bid
    bags = 0 if bid == NIL else max(0, nearest_bid(worth) - bid)
    ours, theirs = total_if_made(table, side, bags), total_if_made(table, 1 - side, 0)
    table.bids[seat] = UNBID
    return ends_match(table, ours, theirs), ours - theirs


def wins(table: Table, bid: int, worth: float) -> bool:
    over, lead = final_lead(table, bid, worth)
    return over and lead >= SAFE_LEAD


def loses(table: Table, bid: int, worth: float) -> bool:
    over, lead = final_lead(table, bid, worth)
    return over and lead <= 0


def choose_bid(table: Table, weights: Weights) -> tuple[int, Why]:
    seat = table.turn
    worth = hand_tricks(table.hands[seat], weights)
    tricks, why = tricks_bid(table, worth, weights)
    risk = nil_risk_here(table, worth, weights)
    nil_possible = not table.hands[seat] & ACES & SPADES
    nil_safe = nil_possible and risk < 1 and table.bids[partner_of(seat)] != NIL

    bids_last = table.bids[(seat + 1) & 3] != UNBID
    if bids_last and wins(table, tricks, worth):
        if tricks > 1 and wins(table, tricks - 1, worth):
            return tricks - 1, Why.ENOUGH
        return tricks, Why.ENOUGH if nil_safe else why
    if bids_last and loses(table, NIL if nil_safe else tricks, worth):
        for stretched in range(tricks, within_thirteen(table, tricks + LONGEST_STRETCH) + 1):
            if not loses(table, stretched, worth):
                return stretched, Why.STRETCH if stretched > tricks else why
        if nil_possible and risk < DESPERATE_RISK and not loses(table, NIL, worth):
            return NIL, Why.NEEDED_NIL
    return (NIL, Why.SAFE_NIL) if nil_safe else (tricks, why)


def needs_blind_nil(table: Table) -> bool:
    """Most blind nils fail, so one is only for a match that it alone would save."""
    seat, side = table.turn, table.turn & 1
    if table.bids[partner_of(seat)] in (NIL, UNBID):
        return False
    ours, theirs = total_if_made(table, side, 0), total_if_made(table, 1 - side, 0)
    if table.bids[(seat + 1) & 3] == UNBID:
        theirs += USUAL_BID * POINTS_PER_TRICK_BID
    return ends_match(table, ours, theirs) and HOPELESS_GAP <= theirs - ours < BLIND_NIL_POINTS
