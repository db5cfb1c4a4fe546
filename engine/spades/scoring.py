"""Scoring a side for one round, and deciding whether the match is over."""

from collections.abc import Sequence

from msgspec import Struct

from engine.spades.options import Options

NIL = 0
POINTS_PER_TRICK_BID = 10
PENALTY_PER_BAG = 10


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


def seats_of(side: int, partners: bool = True) -> tuple[int, ...]:
    return (side, side + 2) if partners else (side,)


def contract_of(side: int, bids: Sequence[int | None], options: Options) -> int:
    """The tricks that a side must take, on the bids made so far."""
    total = sum([bids[seat] or 0 for seat in seats_of(side, options.partners)])
    return max(total, options.min_contract) if total else 0


def counted_tricks(
    side: int, bids: Sequence[int | None], taken: Sequence[int], options: Options
) -> int:
    seats = seats_of(side, options.partners)
    return sum(taken[seat] for seat in seats if bids[seat] != NIL or options.failed_nil_helps)


def contract_value(contract: int, made: bool, options: Options) -> int:
    if made and contract >= 10 and options.ten_for_200:
        return 200
    return POINTS_PER_TRICK_BID * (contract if made else -contract)


def score_side(
    side: int,
    bids: Sequence[int | None],
    blind: Sequence[bool],
    taken: Sequence[int],
    carried_bags: int,
    options: Options,
) -> SideScore:
    seats = seats_of(side, options.partners)
    contract = contract_of(side, bids, options)
    counted = counted_tricks(side, bids, taken, options)
    if bids[side] is None:  # The hand bid itself.
        points = POINTS_PER_TRICK_BID * counted
        return SideScore(0, counted, points, (), 0, 0, points, carried_bags)
    contract_points = contract_value(contract, counted >= contract, options)

    nils = []
    for seat in seats:
        if bids[seat] == NIL:
            stake = options.nil_value * (2 if blind[seat] else 1)
            nils.append(NilScore(seat, blind[seat], -stake if taken[seat] else stake))

    uncounted = sum(taken[seat] for seat in seats) - counted
    new_bags = max(0, counted - contract) + uncounted
    limit = options.bag_limit
    penalties, bags = divmod(carried_bags + new_bags, limit) if options.bag_penalty else (0, 0)
    penalty = -PENALTY_PER_BAG * limit * penalties

    points = contract_points + sum(nil.points for nil in nils) + new_bags + penalty
    return SideScore(
        contract, counted, contract_points, tuple(nils), new_bags, penalty, points, bags
    )


def winners_after(round_number: int, totals: Sequence[int], options: Options) -> tuple[int, ...]:
    """The winning seats, all of them in a draw, or none while the match goes on."""
    best = max(totals)
    if options.rounds is not None:
        over = round_number >= options.rounds
    else:
        fallen = options.floor is not None and min(totals) <= options.floor
        over = (best >= options.target or fallen) and totals.count(best) == 1
    leaders = (seat for seat in range(options.seats) if totals[seat % options.sides] == best)
    return tuple(leaders) if over else ()
