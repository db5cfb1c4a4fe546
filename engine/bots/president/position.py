"""A round of President without suits, as a record that is changed in place.

These are the rules of `engine.president.piles` again, for speed, and are tested against them move
for move. A position's rank counts are in the order in force, so a revolution flips them all.
"""

from typing import Protocol

from engine.bots.president.rank_counts import (
    PASS,
    count,
    flipped,
    held,
    of_rank,
    ranks_with,
    weakest,
)
from engine.bots.president.spot import Spot

MOST_SEATS = 10
DICE_STATES = 2**31 - 1
BySeat = list[int]


class Position(Protocol):
    seats: int
    step: int
    revolts: int
    sweepers: int
    barred: int
    pack: int
    wild: int
    fours_clear: int
    skips: int
    """1 where an equal play skips a seat."""
    locks_out: int
    """1 where a pass is for the rest of the pile."""
    revolution: int
    turn: int
    top: int
    together: int
    layer: int
    """The seat that laid `top`."""
    passed: int
    """A bit for each seat."""
    best_free: int
    worst_free: int
    """The round is over when only one place is free."""
    dice: int
    """From 1 up to `DICE_STATES`. Copies of a position roll alike."""
    hands: BySeat
    places: BySeat
    owes: BySeat
    """The cards that a seat has yet to give back to its payer."""
    payers: BySeat
    kinds: BySeat
    """How each seat plays."""


def roll(position: Position) -> float:
    """From 0 up to 1, by the Park–Miller generator."""
    position.dice = position.dice * 48271 % DICE_STATES
    return position.dice / DICE_STATES


def spot_at(position: Position) -> Spot:
    """What the seat whose turn it is knows."""
    unseen = most = others = in_pile = 0
    fewest = 108
    locked_out = position.passed if position.locks_out else 0
    for seat in range(position.seats):
        size = count(position.hands[seat])
        if size and seat != position.turn:
            unseen += position.hands[seat]
            fewest, most, others = min(fewest, size), max(most, size), others + size
            in_pile += 0 if locked_out >> seat & 1 else size
    hand = position.hands[position.turn]
    return Spot(
        hand,
        unseen,
        position.top,
        position.step,
        position.sweepers,
        position.barred,
        position.revolts,
        fewest,
        most,
        others,
        in_pile,
        position.pack,
        position.wild,
        position.fours_clear,
        position.together,
    )


def next_in_pile(position: Position, seat: int) -> int:
    """The next seat to answer, or the one that laid last if the turn reaches it first."""
    while True:
        seat = seat + 1 if seat + 1 < position.seats else 0
        if seat == position.layer or (position.hands[seat] and not position.passed >> seat & 1):
            return seat


def give(position: Position, seat: int, gift: int) -> None:
    position.hands[seat] -= gift
    position.hands[position.payers[seat]] += gift
    position.owes[seat] = 0


def take_place(position: Position, seat: int, last_play: int) -> None:
    if ranks_with(last_play, 1) & position.barred:
        position.places[seat] = position.worst_free
        position.worst_free -= 1
    else:
        position.places[seat] = position.best_free
        position.best_free += 1


def revolt(position: Position) -> None:
    position.revolution ^= 1
    position.top, position.sweepers = flipped(position.top), flipped(position.sweepers)
    position.barred = flipped(position.barred)
    for seat in range(position.seats):
        position.hands[seat] = flipped(position.hands[seat])


def lay(position: Position, seat: int, play: int) -> int:
    """The seat that the turn then comes to, which is the same seat if nobody may answer."""
    rank, size = weakest(play), count(play)
    equal = held(position.top, rank)
    position.hands[seat] -= play
    position.top, position.layer = of_rank(rank, size), seat
    position.together = position.together + size if equal else size
    if not position.locks_out:
        position.passed = 0
    if not position.hands[seat]:
        take_place(position, seat, play)
    swept = held(position.sweepers, rank) or (position.fours_clear and position.together >= 4)
    turn = seat if swept else next_in_pile(position, seat)
    if equal and position.skips and turn != seat:
        turn = next_in_pile(position, turn)
    if position.revolts and size >= 4:
        revolt(position)
    return turn


def take_turn(position: Position, move: int) -> None:
    seat = position.turn
    if move == PASS:
        position.passed |= 1 << seat
        turn = next_in_pile(position, seat)
    else:
        turn = lay(position, seat, move)
    if turn == position.layer:
        position.top = position.together = position.passed = 0
        while not position.hands[turn]:
            turn = (turn + 1) % position.seats
    position.turn = turn
    if position.best_free == position.worst_free:
        position.places[turn] = position.best_free
