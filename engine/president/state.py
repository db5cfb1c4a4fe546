"""President's state, and how each event changes it."""

from msgspec.structs import replace

from engine.cards import in_deck_order, without
from engine.game import State
from engine.president.events import (
    Gave,
    Opened,
    Paid,
    Passed,
    Placed,
    Played,
    Revolted,
    Scored,
    Skipped,
)
from engine.president.options import Options
from engine.president.view import Play, Result
from engine.values import Dealt, Event, MatchWon, Transfer, put


class PresidentState(State, frozen=True, kw_only=True):
    options: Options
    passed: tuple[bool, ...]
    places: tuple[int | None, ...]
    turn: int | None = None
    plays: tuple[Play, ...] = ()
    pile: int = 0
    top: Play | None = None
    skipped: int | None = None
    revolution: bool = False
    transfers: tuple[Transfer, ...] = ()
    unanswered: tuple[Transfer, ...] = ()
    """Payments for which nothing has been given back yet."""
    results: tuple[Result, ...] = ()


def start(options: Options) -> PresidentState:
    seats = options.seats
    return PresidentState(
        options=options,
        hands=((),) * seats,
        dealt=((),) * seats,
        totals=(0,) * seats,
        passed=(False,) * seats,
        places=(None,) * seats,
    )


def evolve(state: PresidentState, event: Event) -> PresidentState:
    match event:
        case Passed(seat=seat):
            return replace(
                state,
                plays=(*state.plays, Play(seat, (), state.pile)),
                passed=put(state.passed, seat, True),
                skipped=None,
                turn=event.next,
            )
        case Played(seat=seat, cards=cards):
            play = Play(seat, cards, state.pile)
            hands = put(state.hands, seat, without(state.hands[seat], cards))
            plays = (*state.plays, play)
            passed = state.passed if state.options.pass_locks_out else (False,) * state.seats
            return replace(
                state,
                hands=hands,
                plays=plays,
                top=play,
                passed=passed,
                skipped=None,
                turn=event.next,
            )
        case Opened(seat=seat):
            passed = (False,) * state.seats
            return replace(
                state, phase="play", pile=state.pile + 1, top=None, passed=passed, turn=seat
            )
        case Placed(seat=seat, place=place):
            return replace(state, places=put(state.places, seat, place))
        case Revolted():
            return replace(state, revolution=not state.revolution)
        case Skipped(seat=seat):
            return replace(state, skipped=seat)
        case Dealt(round=number, hands=hands):
            return replace(
                start(state.options),
                round=number,
                phase="exchange",
                hands=hands,
                dealt=hands,
                totals=state.totals,
                results=state.results,
            )
        case Paid():
            payment = Transfer(event.seat, event.to, event.cards)
            return replace(_transferred(state, payment), unanswered=(*state.unanswered, payment))
        case Gave():
            gift = Transfer(event.seat, event.to, event.cards)
            unanswered = tuple(paid for paid in state.unanswered if paid.to != event.seat)
            return replace(_transferred(state, gift), unanswered=unanswered)
        case Scored(places=places, points=points):
            totals = tuple(total + won for total, won in zip(state.totals, points, strict=True))
            results = (*state.results, Result(places, points))
            return replace(state, phase="scored", turn=None, totals=totals, results=results)
        case MatchWon(winners=winners):
            return replace(state, phase="finished", winners=winners)
    raise ValueError(f"President has no event {event.name!r}")


def _transferred(state: PresidentState, transfer: Transfer) -> PresidentState:
    hands = put(state.hands, transfer.seat, without(state.hands[transfer.seat], transfer.cards))
    hands = put(hands, transfer.to, in_deck_order(hands[transfer.to] + transfer.cards))
    return replace(state, hands=hands, transfers=(*state.transfers, transfer))
