"""Spades' state, and how each event changes it."""

from msgspec.structs import replace

from engine.cards import Hand, without
from engine.deal import first_seat
from engine.game import State
from engine.spades.events import Bid, Broken, Looked, Played, Scored, Taken
from engine.spades.options import Options
from engine.spades.view import Result, Trick
from engine.values import Dealt, Event, MatchWon, put


class SpadesState(State, frozen=True, kw_only=True):
    options: Options
    turn: int = 0
    looked: tuple[bool, ...] = (False,) * 4
    bids: tuple[int | None, ...] = (None,) * 4
    blind: tuple[bool, ...] = (False,) * 4
    leader: int = 0
    trick: Hand = ()
    tricks: tuple[Trick, ...] = ()
    taken: tuple[int, ...] = (0,) * 4
    broken: bool = False
    bags: tuple[int, ...] = (0, 0)
    results: tuple[Result, ...] = ()

    @property
    def may_lead_spades(self) -> bool:
        return self.broken or self.options.lead_spades_any_time


def start(options: Options) -> SpadesState:
    return SpadesState(options=options, hands=((),) * 4, dealt=((),) * 4, totals=(0, 0))


def evolve(state: SpadesState, event: Event) -> SpadesState:
    match event:
        case Played(seat=seat, cards=cards):
            hands = put(state.hands, seat, without(state.hands[seat], cards))
            return replace(state, hands=hands, trick=state.trick + cards, turn=(seat + 1) % 4)
        case Taken(seat=seat):
            return replace(
                state,
                tricks=(*state.tricks, Trick(state.leader, state.trick, seat)),
                taken=put(state.taken, seat, state.taken[seat] + 1),
                trick=(),
                leader=seat,
                turn=seat,
            )
        case Bid(seat=seat):
            bids = put(state.bids, seat, event.tricks)
            return replace(
                state,
                phase="bidding" if None in bids else "play",
                bids=bids,
                blind=put(state.blind, seat, event.blind),
                looked=put(state.looked, seat, True),
                turn=(seat + 1) % 4,
            )
        case Looked(seat=seat):
            return replace(state, looked=put(state.looked, seat, True))
        case Broken():
            return replace(state, broken=True)
        case Dealt(round=number, hands=hands):
            first = first_seat(number, 4)
            return SpadesState(
                options=state.options,
                round=number,
                phase="bidding",
                hands=hands,
                dealt=hands,
                looked=(not state.options.blind_nil,) * 4,
                turn=first,
                leader=first,
                totals=state.totals,
                bags=state.bags,
                results=state.results,
            )
        case Scored(sides=sides):
            return replace(
                state,
                phase="scored",
                totals=tuple(state.totals[side] + sides[side].points for side in (0, 1)),
                bags=tuple(score.bags for score in sides),
                results=(*state.results, Result(state.bids, state.taken, sides)),
            )
        case MatchWon(winners=winners):
            return replace(state, phase="finished", winners=winners)
    raise ValueError(f"Spades has no event {event.name!r}")
