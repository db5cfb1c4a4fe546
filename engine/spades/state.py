"""Spades' state, and how each event changes it."""

from msgspec.structs import replace

from engine.cards import Hand, in_deck_order, without
from engine.deal import first_seat
from engine.game import State
from engine.spades.events import (
    Bid,
    BiddingSkipped,
    Broken,
    Gave,
    GiftOwed,
    Looked,
    Played,
    Scored,
    Taken,
)
from engine.spades.options import Options
from engine.spades.trumps import Trumps, trumps_of
from engine.spades.view import Result, Trick
from engine.values import Dealt, Event, MatchWon, Transfer, put


class SpadesState(State, frozen=True, kw_only=True):
    options: Options
    turn: int = 0
    looked: tuple[bool, ...]
    bids: tuple[int | None, ...]
    blind: tuple[bool, ...]
    leader: int = 0
    trick: Hand = ()
    tricks: tuple[Trick, ...] = ()
    taken: tuple[int, ...]
    broken: bool = False
    bags: tuple[int, ...]
    results: tuple[Result, ...] = ()
    owed: tuple[int, ...]
    """By seat, how many cards it has yet to pass."""
    transfers: tuple[Transfer, ...] = ()

    @property
    def trumps(self) -> Trumps:
        return trumps_of(self.options)

    @property
    def may_lead_spades(self) -> bool:
        return self.broken or self.options.lead_spades_any_time


def start(options: Options) -> SpadesState:
    seats, sides = options.seats, options.sides
    return SpadesState(
        options=options,
        hands=((),) * seats,
        dealt=((),) * seats,
        totals=(0,) * sides,
        looked=(False,) * seats,
        bids=(None,) * seats,
        blind=(False,) * seats,
        taken=(0,) * seats,
        bags=(0,) * sides,
        owed=(0,) * seats,
    )


def evolve(state: SpadesState, event: Event) -> SpadesState:
    match event:
        case Played(seat=seat, cards=cards):
            hands = put(state.hands, seat, without(state.hands[seat], cards))
            turn = (seat + 1) % len(hands)
            return replace(state, hands=hands, trick=state.trick + cards, turn=turn)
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
                turn=(seat + 1) % state.seats,
            )
        case Looked(seat=seat):
            return replace(state, looked=put(state.looked, seat, True))
        case BiddingSkipped():
            return replace(state, phase="play", looked=(True,) * state.seats)
        case GiftOwed(seat=seat, count=count):
            return replace(state, phase="exchange", owed=put(state.owed, seat, count))
        case Gave(seat=seat, to=to, cards=cards):
            hands = put(state.hands, seat, without(state.hands[seat], cards))
            owed = put(state.owed, seat, 0)
            return replace(
                state,
                phase="exchange" if any(owed) else "play",
                hands=put(hands, to, in_deck_order(hands[to] + cards)),
                owed=owed,
                transfers=(*state.transfers, Transfer(seat, to, cards)),
            )
        case Broken():
            return replace(state, broken=True)
        case Dealt(round=number, hands=hands):
            first = first_seat(number, state.seats)
            return replace(
                start(state.options),
                round=number,
                phase="bidding",
                hands=hands,
                dealt=hands,
                looked=(not state.options.blind_nil,) * state.seats,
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
                totals=tuple(state.totals[side] + score.points for side, score in enumerate(sides)),
                bags=tuple(score.bags for score in sides),
                results=(*state.results, Result(state.bids, state.taken, sides)),
            )
        case MatchWon(winners=winners):
            return replace(state, phase="finished", winners=winners)
    raise ValueError(f"Spades has no event {event.name!r}")
