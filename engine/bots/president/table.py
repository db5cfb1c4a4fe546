"""A round of President without suits, as a NumPy record that a kernel changes in place.

These are the rules of `engine.president.piles` again, for speed, and are tested against them move
for move. Every bunch in a table is in the order in force, so a revolution flips them all.
"""

from typing import Any, Protocol

import numpy as np

from engine.bots.president.bunches import PASS, count, flipped, ranks_with
from engine.bots.president.spot import Spot

MOST_SEATS = 7
DICE_STATES = 2**31 - 1
Array = np.ndarray[Any, Any]


class Table(Protocol):
    seats: int
    step: int
    revolts: int
    sweepers: int
    barred: int
    revolution: int
    turn: int
    top: int
    layer: int
    """The seat that laid `top`."""
    passed: int
    """A bit for each seat."""
    best_free: int
    worst_free: int
    """The round is over when only one place is free."""
    dice: int
    """From 1 up to `DICE_STATES`. Copies of a table roll alike."""
    hands: Array
    places: Array
    owes: Array
    """By seat, the cards that it has yet to give back to its payer."""
    payers: Array
    kinds: Array
    """By seat, how it plays."""


_FIELDS = [
    (field, np.int64, MOST_SEATS) if kind is Array else (field, np.int64)
    for field, kind in Table.__annotations__.items()
]
TABLE = np.dtype((np.record, np.dtype(_FIELDS, align=True)))


def roll(table: Table) -> float:
    """From 0 up to 1, by the Park–Miller generator."""
    table.dice = table.dice * 48271 % DICE_STATES
    return table.dice / DICE_STATES


def spot_at(table: Table) -> Spot:
    """What the seat whose turn it is knows."""
    unseen = most = others = in_pile = 0
    fewest = 52
    for seat in range(table.seats):
        size = count(table.hands[seat])
        if size and seat != table.turn:
            unseen += table.hands[seat]
            fewest, most, others = min(fewest, size), max(most, size), others + size
            in_pile += 0 if table.passed >> seat & 1 else size
    hand = table.hands[table.turn]
    return Spot(
        hand,
        unseen,
        table.top,
        table.step,
        table.sweepers,
        table.barred,
        table.revolts,
        fewest,
        most,
        others,
        in_pile,
    )


def next_in_pile(table: Table, seat: int) -> int:
    """The next seat to answer, or the one that laid last if the turn reaches it first."""
    while True:
        seat = seat + 1 if seat + 1 < table.seats else 0
        if seat == table.layer or (table.hands[seat] and not table.passed >> seat & 1):
            return seat


def give(table: Table, seat: int, gift: int) -> None:
    table.hands[seat] -= gift
    table.hands[table.payers[seat]] += gift
    table.owes[seat] = 0


def take_turn(table: Table, move: int) -> None:
    seat = table.turn
    if move == PASS:
        table.passed |= 1 << seat
        turn = next_in_pile(table, seat)
    else:
        equal, rank = move == table.top, ranks_with(move, 1)
        table.hands[seat] -= move
        table.top, table.layer = move, seat
        if not table.hands[seat] and rank & table.barred:
            table.places[seat] = table.worst_free
            table.worst_free -= 1
        elif not table.hands[seat]:
            table.places[seat] = table.best_free
            table.best_free += 1
        turn = seat if rank & table.sweepers else next_in_pile(table, seat)
        if equal and turn != seat:
            turn = next_in_pile(table, turn)
        if table.revolts and count(move) == 4:
            table.revolution ^= 1
            table.top, table.sweepers = flipped(move), flipped(table.sweepers)
            table.barred = flipped(table.barred)
            for other in range(table.seats):
                table.hands[other] = flipped(table.hands[other])
    if turn == table.layer:
        table.top = table.passed = 0
        while not table.hands[turn]:
            turn = (turn + 1) % table.seats
    table.turn = turn
    if table.best_free == table.worst_free:
        table.places[turn] = table.best_free
