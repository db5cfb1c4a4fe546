"""Swapping people between seats, so that opponents repeat as little as a short search can find.

No quick method is exact for this, so it is a tabu search: make the best swap, even one that is a
step back, and do not undo it for a while. The best seating that it passes is the result.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.int64]

_SWAPS = 200
_NEVER = np.iinfo(np.int64).max


def mixed(
    seated: Sequence[int],
    sides: Sequence[int],
    as_partners: Sequence[Sequence[int]],
    with_bots: Sequence[int],
    as_opponents: Sequence[Sequence[int]],
    lasts: Callable[[list[tuple[int, int]]], bool] | None,
) -> list[int]:
    """`seated` has who is in each seat, table after table, and `sides` the sides of one table.

    The costs, the most important first, are of each two people as partners, of each person at a
    bot's table, and of each two as opponents. Their last row is a bot's, and bots keep their seats.
    The result's partnerships are ones that `lasts` accepts.
    """
    who, side = np.array(seated), np.array(sides)
    opponents, bots = np.array(as_opponents, np.int64), np.zeros_like(as_opponents, np.int64)
    bots[-1] = bots[:, -1] = with_bots
    # One step in a cost outweighs all that the less important ones can come to.
    bots *= opponents.max() * len(who) * len(side) + 1
    opponents += bots
    partners = np.array(as_partners) * (opponents.max() * len(who) * len(side) + 1) + bots
    against = (side[:, None] != side).astype(np.int64)
    relations = [(opponents, against), (partners, 1 - against - np.eye(len(side), dtype=np.int64))]
    relations = [(costs, related) for costs, related in relations if related.any()]

    person = who != len(opponents) - 1
    team = np.arange(len(who)) // len(side) * len(side) + np.resize(side, len(who))
    worth_swapping = person[:, None] & person & (team[:, None] != team)
    if not worth_swapping.any():
        return list(seated)

    barred_until = np.zeros((len(opponents), len(who)), dtype=np.int64)
    best, least = who.copy(), _NEVER
    for swap in range(min(_SWAPS, len(who) ** 2)):
        parts = [_costs(costs[who][:, who], related) for costs, related in relations]
        total = sum(cost for cost, _ in parts)
        if total < least and (not lasts or lasts(_partnerships(who))):
            best, least = who.copy(), total
        if not parts[0][0] and total == least:
            break
        going_back = barred_until[who] > swap
        allowed = worth_swapping & ~(going_back & going_back.T)
        changes = np.where(allowed, sum(change for _, change in parts), _NEVER)
        a, b = divmod(int(changes.argmin()), len(who))
        if allowed[a, b]:
            for seat in (a, b):
                # The time varies, or the search would go round in circles.
                barred_until[who[seat], team == team[seat]] = swap + 4 + swap % 7
            who[[a, b]] = who[[b, a]]
    return [int(person) for person in best]


def _partnerships(who: Matrix) -> list[tuple[int, int]]:
    return [(a, b) for table in who.reshape(-1, 4).tolist() for a, b in (table[::2], table[1::2])]


def _costs(between: Matrix, related: Matrix) -> tuple[int, Matrix]:
    """The cost of a seating, and what swapping each two seats would add to it.

    `between` has the cost of each two seats' people, and `related` marks which seats of one
    table it applies to.
    """
    seats, size = len(between), len(related)
    if_moved = (between.reshape(-1, size) @ related).reshape(seats, seats)
    now = if_moved.diagonal()
    at_table = np.arange(seats).reshape(-1, size)
    together = at_table[:, :, None], at_table[:, None, :]
    added = if_moved - now[:, None]
    # Two who are related stay so when they swap, which `if_moved` leaves out.
    added[together] += between[together] * related
    return int(now.sum()) // 2, added + added.T
