"""Scoring a side for one round, and deciding whether the match is over."""

from collections.abc import Sequence

from msgspec import Struct

from engine.spades.options import Options

NIL = 0
POINTS_PER_TRICK_BID = 10
NIL_POINTS = 100
BLIND_NIL_POINTS = 200
BAG_LIMIT = 10
BAG_PENALTY = 100


class NilScore(Struct, frozen=True):
    seat: int
    blind: bool
    points: int


class SideScore(Struct, frozen=True):
    contract: int
    counted: int
    """The tricks that count toward the contract."""
    contract_points: int
    nils: tuple[NilScore, ...]
    new_bags: int
    """Each scores one point."""
    penalty: int
    """Zero or negative."""
    points: int
    bags: int
    """The count carried out of the round."""


def seats_of(side: int) -> tuple[int, int]:
    return (side, side + 2)


def contract_of(side: int, bids: Sequence[int | None], options: Options) -> int:
    """The tricks that a side must take, on the bids made so far."""
    total = (bids[side] or 0) + (bids[side + 2] or 0)
    return max(total, options.min_contract) if total else 0


def counted_tricks(
    side: int, bids: Sequence[int | None], taken: Sequence[int], options: Options
) -> int:
    return sum(taken[s] for s in seats_of(side) if bids[s] != NIL or options.failed_nil_helps)


def score_side(
    side: int,
    bids: Sequence[int | None],
    blind: Sequence[bool],
    taken: Sequence[int],
    carried_bags: int,
    options: Options,
) -> SideScore:
    contract = contract_of(side, bids, options)
    counted = counted_tricks(side, bids, taken, options)
    contract_points = POINTS_PER_TRICK_BID * (contract if counted >= contract else -contract)

    nils = []
    for seat in seats_of(side):
        if bids[seat] == NIL:
            stake = BLIND_NIL_POINTS if blind[seat] else NIL_POINTS
            nils.append(NilScore(seat, blind[seat], -stake if taken[seat] else stake))

    uncounted = sum(taken[seat] for seat in seats_of(side)) - counted
    new_bags = max(0, counted - contract) + uncounted
    penalties, bags = divmod(carried_bags + new_bags, BAG_LIMIT) if options.bag_penalty else (0, 0)
    penalty = -BAG_PENALTY * penalties

    points = contract_points + sum(nil.points for nil in nils) + new_bags + penalty
    return SideScore(
        contract, counted, contract_points, tuple(nils), new_bags, penalty, points, bags
    )


def winners_after(round_number: int, totals: Sequence[int], options: Options) -> tuple[int, ...]:
    """The winning seats, all four in a draw, or none while the match goes on."""
    if options.rounds is not None:
        over = round_number >= options.rounds
    else:
        fallen = options.floor is not None and min(totals) <= options.floor
        over = (max(totals) >= options.target or fallen) and totals[0] != totals[1]
    return tuple(seat for seat in range(4) if totals[seat % 2] == max(totals)) if over else ()
