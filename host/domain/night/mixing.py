"""Swapping people between seats, so that opponents repeat as little as a short search can find.

No quick method is exact for this, so it is a tabu search: make the best swap, even one that is a
step back, and do not undo it for a while. The best seating that it passes is the result.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.int64]

_SWAPS = 200
_NEVER = np.iinfo(np.int64).max


def mixed(
    seated: Sequence[int],
    sides: Sequence[int],
    as_partners: Sequence[Sequence[int]],
    as_opponents: Sequence[Sequence[int]],
) -> list[int]:
    """`seated` has who is in each seat, table after table, and `sides` the sides of one table.

    The last two give the cost of each two people in that relation, and their last row is a bot's.
    Bots keep their seats, and the partners' total cost never rises, whatever that would save.
    """
    who, side = np.array(seated), np.array(sides)
    opponents = np.array(as_opponents, dtype=np.int64)
    partners = np.array(as_partners, dtype=np.int64) * (opponents.max() * len(who) * len(side) + 1)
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
        if (total := sum(cost for cost, _ in parts)) < least:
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
