"""A round as the bots work on it, and the rules that move it on.

Unlike the engine's state it changes in place, because a playout cannot afford to allocate. The
kernel holds it as a NumPy record with the same fields.
"""

from msgspec import Struct

from engine.bots.spades.masks import PACK, SPADES, above, suit_of
from engine.spades.scoring import BAG_LIMIT, BAG_PENALTY, NIL, POINTS_PER_TRICK_BID

UNBID = -1
LOOK, BLIND_NIL = -2, -3
"""Moves, beside the bids and the cards, for a seat that has not seen its hand."""
NO_LIMIT = 1 << 40
"""Stands for a target, a floor or a number of rounds that the options do not set."""


class Position(Struct):
    # By seat.
    hands: list[int]
    """Only the mover's is read by a rule of thumb. The rest are empty, or a search's guess."""
    bids: list[int]
    stakes: list[int]
    """What a nil from this seat wins or loses."""
    taken: list[int]
    lacks: list[int]
    """The suits that a seat has shown it does not hold."""
    passed_over: list[int]
    """Cards that a seat playing nil would have shed by now, had it held them."""

    # By side.
    bags: list[int]
    totals: list[int]

    target: int
    floor: int
    rounds_left: int
    """With this one."""
    min_contract: int
    bag_penalty: int
    failed_nil_helps: int
    may_lead_spades: int

    turn: int
    tricks_left: int = 13
    """With the one in progress."""
    gone: int = 0

    # The trick in progress: how many cards it has, the suit led, and who is taking it with what.
    laid: int = 0
    led: int = 0
    best: int = 0
    winner: int = 0


def partner_of(seat: int) -> int:
    return seat ^ 2


def unseen(position: Position) -> int:
    """The cards in the three hands that the mover cannot see."""
    return PACK & ~position.gone & ~position.hands[position.turn]


def still_to_play(position: Position, seat: int) -> bool:
    return 0 < (seat - position.turn) & 3 < 4 - position.laid


def nil_stands(position: Position, seat: int) -> bool:
    return position.bids[seat] == NIL and position.taken[seat] == 0


def counts_for_contract(position: Position, seat: int) -> bool:
    return position.bids[seat] != NIL or position.failed_nil_helps != 0


def contract(position: Position, side: int) -> int:
    total = max(position.bids[side], 0) + max(position.bids[side + 2], 0)
    return max(total, position.min_contract) if total else 0


def short_by(position: Position, side: int) -> int:
    """The tricks that a side still needs: negative once it has more than its contract."""
    short = contract(position, side)
    if counts_for_contract(position, side):
        short -= position.taken[side]
    if counts_for_contract(position, side + 2):
        short -= position.taken[side + 2]
    return short


def new_bags(position: Position, side: int) -> int:
    short = short_by(position, side)
    return (
        position.taken[side] + position.taken[side + 2] - contract(position, side) + max(short, 0)
    )


def nil_points(position: Position, side: int) -> int:
    points = 0
    for seat in (side, side + 2):
        if position.bids[seat] == NIL:
            points += -position.stakes[seat] if position.taken[seat] else position.stakes[seat]
    return points


def contract_points(position: Position, side: int) -> int:
    points = POINTS_PER_TRICK_BID * contract(position, side)
    return -points if short_by(position, side) > 0 else points


def bag_points(position: Position, side: int, bags: int) -> int:
    penalties = (position.bags[side] + bags) // BAG_LIMIT if position.bag_penalty else 0
    return bags - BAG_PENALTY * penalties


def ends_match(position: Position, ours: int, theirs: int) -> bool:
    """Whether the match would be over if this round left these totals."""
    reached = max(ours, theirs) >= position.target or min(ours, theirs) <= position.floor
    return position.rounds_left == 1 or (reached and ours != theirs)


def legal_cards(position: Position) -> int:
    hand = position.hands[position.turn]
    if position.laid:
        return hand & position.led or hand
    return hand if position.may_lead_spades else hand & ~SPADES or hand


def beating(card: int) -> int:
    """Every card that would take the trick from this one, which is winning it."""
    return above(card) if card & SPADES else above(card) | SPADES


def place_bid(position: Position, tricks: int) -> None:
    position.bids[position.turn] = tricks
    position.turn = (position.turn + 1) & 3


def lay(position: Position, card: int) -> None:
    seat = position.turn
    if position.laid == 0:
        position.led = suit_of(card)
        if card & SPADES and not position.may_lead_spades:
            position.lacks[seat] |= PACK & ~SPADES
    elif not card & position.led:
        position.lacks[seat] |= position.led
        if card & SPADES:
            position.may_lead_spades = 1
    if position.laid == 0 or card & beating(position.best):
        position.best = card
        position.winner = seat
    elif nil_stands(position, seat):
        position.passed_over[seat] |= above(card) & ~beating(position.best)
    position.hands[seat] &= ~card
    position.gone |= card
    position.laid += 1
    position.turn = (seat + 1) & 3
    if position.laid == 4:
        position.taken[position.winner] += 1
        position.turn = position.winner
        position.tricks_left -= 1
        position.laid = position.led = position.best = 0
