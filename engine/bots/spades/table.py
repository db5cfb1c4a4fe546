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


class Table(Struct):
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


def unseen(table: Table) -> int:
    """The cards in the three hands that the mover cannot see."""
    return PACK & ~table.gone & ~table.hands[table.turn]


def still_to_play(table: Table, seat: int) -> bool:
    return 0 < (seat - table.turn) & 3 < 4 - table.laid


def nil_stands(table: Table, seat: int) -> bool:
    return table.bids[seat] == NIL and table.taken[seat] == 0


def counts_for_contract(table: Table, seat: int) -> bool:
    return table.bids[seat] != NIL or table.failed_nil_helps != 0


def contract(table: Table, side: int) -> int:
    total = max(table.bids[side], 0) + max(table.bids[side + 2], 0)
    return max(total, table.min_contract) if total else 0


def short_by(table: Table, side: int) -> int:
    """The tricks that a side still needs: negative once it has more than its contract."""
    short = contract(table, side)
    if counts_for_contract(table, side):
        short -= table.taken[side]
    if counts_for_contract(table, side + 2):
        short -= table.taken[side + 2]
    return short


def new_bags(table: Table, side: int) -> int:
    short = short_by(table, side)
    return table.taken[side] + table.taken[side + 2] - contract(table, side) + max(short, 0)


def nil_points(table: Table, side: int) -> int:
    points = 0
    for seat in (side, side + 2):
        if table.bids[seat] == NIL:
            points += -table.stakes[seat] if table.taken[seat] else table.stakes[seat]
    return points


def contract_points(table: Table, side: int) -> int:
    points = POINTS_PER_TRICK_BID * contract(table, side)
    return -points if short_by(table, side) > 0 else points


def bag_points(table: Table, side: int, bags: int) -> int:
    penalties = (table.bags[side] + bags) // BAG_LIMIT if table.bag_penalty else 0
    return bags - BAG_PENALTY * penalties


def ends_match(table: Table, ours: int, theirs: int) -> bool:
    """Whether the match would be over if this round left these totals."""
    reached = max(ours, theirs) >= table.target or min(ours, theirs) <= table.floor
    return table.rounds_left == 1 or (reached and ours != theirs)


def legal_cards(table: Table) -> int:
    hand = table.hands[table.turn]
    if table.laid:
        return hand & table.led or hand
    return hand if table.may_lead_spades else hand & ~SPADES or hand


def beating(card: int) -> int:
    """Every card that would take the trick from this one, which is winning it."""
    return above(card) if card & SPADES else above(card) | SPADES


def place_bid(table: Table, tricks: int) -> None:
    table.bids[table.turn] = tricks
    table.turn = (table.turn + 1) & 3


def lay(table: Table, card: int) -> None:
    seat = table.turn
    if table.laid == 0:
        table.led = suit_of(card)
        if card & SPADES and not table.may_lead_spades:
            table.lacks[seat] |= PACK & ~SPADES
    elif not card & table.led:
        table.lacks[seat] |= table.led
        if card & SPADES:
            table.may_lead_spades = 1
    if table.laid == 0 or card & beating(table.best):
        table.best = card
        table.winner = seat
    elif nil_stands(table, seat):
        table.passed_over[seat] |= above(card) & ~beating(table.best)
    table.hands[seat] &= ~card
    table.gone |= card
    table.laid += 1
    table.turn = (seat + 1) & 3
    if table.laid == 4:
        table.taken[table.winner] += 1
        table.turn = table.winner
        table.tricks_left -= 1
        table.laid = table.led = table.best = 0
