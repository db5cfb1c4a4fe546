"""Scoring a `Position`: contracts, nils, bags, and the end of the match."""

from engine.bots.spades.position import NO_LIMIT, Position, partner_of
from engine.spades.scoring import NIL, PENALTY_PER_BAG, POINTS_PER_TRICK_BID

LOST, OPEN, WON = -1, 0, 1
"""How a round leaves the match for a side. A shared win counts as open."""
BIG_CONTRACT, BIG_CONTRACT_POINTS = 10, 200


def counts_for_contract(position: Position, seat: int) -> bool:
    return position.bids[seat] != NIL or position.failed_nil_helps != 0


def contract_from(position: Position, bid: int, partners_bid: int) -> int:
    total = max(bid, 0) + max(partners_bid, 0)
    return max(total, position.min_contract) if total else 0


def contract(position: Position, side: int) -> int:
    return contract_from(position, position.bids[side], position.bids[partner_of(position, side)])


def tricks_taken(position: Position, side: int) -> int:
    return position.taken[side] + position.taken[partner_of(position, side)]


def short_by(position: Position, side: int) -> int:
    """The tricks that a side still needs: negative once it has more than its contract."""
    short, partner = contract(position, side), partner_of(position, side)
    if counts_for_contract(position, side):
        short -= position.taken[side]
    if counts_for_contract(position, partner):
        short -= position.taken[partner]
    return short


def new_bags(position: Position, side: int, more: int) -> int:
    """In this round, if the side takes `more` tricks that count toward its contract."""
    if position.bids_itself:
        return 0
    missing = max(short_by(position, side) - more, 0)
    return tricks_taken(position, side) + more - contract(position, side) + missing


def stake(position: Position, seat: int) -> int:
    """What a nil from this seat wins or loses."""
    return position.nil_value * (2 if position.blind[seat] else 1)


def nil_points(position: Position, side: int) -> int:
    points = 0
    for seat in (side, partner_of(position, side)):
        if position.bids[seat] == NIL:
            points += -stake(position, seat) if position.taken[seat] else stake(position, seat)
    return points


def points_if_made(position: Position, tricks: int) -> int:
    if position.ten_for_200 and tricks >= BIG_CONTRACT:
        return BIG_CONTRACT_POINTS
    return POINTS_PER_TRICK_BID * tricks


def contract_points(position: Position, side: int, more: int) -> int:
    if position.bids_itself:
        return POINTS_PER_TRICK_BID * (tricks_taken(position, side) + more)
    if short_by(position, side) > more:
        return -POINTS_PER_TRICK_BID * contract(position, side)
    return points_if_made(position, contract(position, side))


def bag_penalty(position: Position) -> int:
    return PENALTY_PER_BAG * position.bag_limit * position.bag_penalty


def bags_to_penalty(position: Position, side: int) -> int:
    """How many more bags would bring the next one."""
    carried = position.bags[side] + new_bags(position, side, 0)
    while carried >= position.bag_limit:
        carried -= position.bag_limit
    return position.bag_limit - carried


def bag_points(position: Position, side: int, bags: int) -> int:
    carried = position.bags[side] + bags
    # Playouts come here often, and seldom need the slow division.
    penalties = carried // position.bag_limit if carried >= position.bag_limit else 0
    return bags - penalties * bag_penalty(position)


def total_after(position: Position, side: int, more: int) -> int:
    """If the side takes `more` tricks that count toward its contract, and no nil is broken."""
    points = contract_points(position, side, more) + nil_points(position, side)
    return (
        position.totals[side] + points + bag_points(position, side, new_bags(position, side, more))
    )


def verdict(position: Position, ours: int, best_other: int, worst_other: int) -> int:
    """`WON`, `LOST` or `OPEN`, if the round leaves these totals."""
    reached = max(ours, best_other) >= position.target or min(ours, worst_other) <= position.floor
    if ours == best_other or not (reached or position.rounds_left == 1):
        return OPEN
    return WON if ours > best_other else LOST


def final_verdict(position: Position, side: int) -> int:
    """With the tricks as they stand."""
    best, worst = -NO_LIMIT, NO_LIMIT
    for other in range(position.sides):
        if other != side:
            total = total_after(position, other, 0)
            best, worst = max(best, total), min(worst, total)
    return verdict(position, total_after(position, side, 0), best, worst)
