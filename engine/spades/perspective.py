"""Building a seat's view of Spades from the things that it may know."""

from functools import lru_cache

from msgspec.structs import replace

from engine.spades.bidding import legal_bids
from engine.spades.options import Options, sides
from engine.spades.passing import gifts
from engine.spades.scoring import contract_of, counted_tricks
from engine.spades.state import SpadesState
from engine.spades.tricks import playable
from engine.spades.view import SpadesView


def turn(state: SpadesState) -> tuple[int, ...]:
    if state.phase == "exchange":
        return tuple(seat for seat, count in enumerate(state.owed) if count)
    return (state.turn,) if state.in_round else ()


def public_view(state: SpadesState) -> SpadesView:
    contracts, needs = _contracts_and_needs(state.bids, state.taken, state.options)
    return SpadesView(
        game="spades",
        round=state.round,
        phase=state.phase,
        turn=turn(state),
        totals=state.totals,
        winners=state.winners,
        options=state.options,
        dealer=(state.round - 2) % state.seats,
        counts=tuple(map(len, state.hands)),
        looked=state.looked,
        bids=state.bids,
        blind=state.blind,
        leader=state.leader,
        trick=state.trick,
        tricks=state.tricks,
        taken=state.taken,
        contracts=contracts,
        needs=needs,
        broken=state.broken,
        bags=state.bags,
        results=state.results,
        high_deuces=state.trumps.high_deuces,
        sides=sides(state.options),
        transfers=() if state.in_round else state.transfers,
    )


def seat_view(public: SpadesView, state: SpadesState, seat: int) -> SpadesView:
    hand, dealt = (state.hands[seat], state.dealt[seat]) if state.looked[seat] else ((), ())
    trumps, owes = state.trumps, state.owed[seat]
    hand = trumps.sorted(hand)
    legal: tuple[str, ...] = ()
    why_not: tuple[str, ...] = ()
    if state.phase == "bidding":
        legal = legal_bids(state, seat)
    elif owes:
        legal, why_not = gifts(state.hands[seat], owes), ("",) * len(hand)
    elif state.phase == "play" and seat == state.turn:
        cards = playable(hand, state.trick, state.may_lead_spades, trumps)
        code = "follow" if state.trick else "unbroken"
        legal = tuple(["play " + card for card in cards])
        why_not = tuple(["" if card in cards else code for card in hand])
    return replace(
        public,
        seat=seat,
        hand=hand,
        dealt=dealt,
        legal=legal,
        why_not=why_not,
        transfers=public.transfers or tuple([t for t in state.transfers if seat in (t.seat, t.to)]),
        owes=owes,
    )


# The answer changes only when a trick is taken.
@lru_cache(maxsize=2048)
def _contracts_and_needs(
    bids: tuple[int | None, ...], taken: tuple[int, ...], options: Options
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    each = range(options.sides)
    contracts = tuple(contract_of(side, bids, options) for side in each)
    counted = [counted_tricks(side, bids, taken, options) for side in each]
    return contracts, tuple(max(0, contracts[side] - counted[side]) for side in each)
