"""Laying cards and passing, and all that follows: sweeps, skips, places and the score."""

from engine.cards import Hand
from engine.moves import held_cards
from engine.president.events import Opened, Passed, Placed, Played, Revolted, Scored, Skipped
from engine.president.ranking import beats, sweeps
from engine.president.state import PresidentState
from engine.president.wording import illegal
from engine.values import Event, MatchWon, put


def pass_turn(state: PresidentState, seat: int) -> list[Event]:
    if state.top is None:
        raise illegal("must_open")
    waiting = _still_to_answer(state, seat, state.top.seat)
    if waiting:
        return [Passed(seat, waiting[0])]
    holders = [other for other, hand in enumerate(state.hands) if hand]
    return [Passed(seat, None), Opened(_next_opener(state, state.top.seat, holders))]


def lay(state: PresidentState, seat: int, text: str) -> list[Event]:
    cards = held_cards(text, state.hands[seat])
    _check_play(state, cards)
    options = state.options
    effects: list[Event] = [Revolted()] if len(cards) == 4 and options.revolution else []
    holders = [other for other, hand in enumerate(state.hands) if hand]

    if len(cards) == len(state.hands[seat]):
        holders.remove(seat)
        free = [place for place in range(state.seats) if place not in state.places]
        place = free.pop(-1 if cards[0][0] == "2" and options.no_finish_on_two else 0)
        effects.append(Placed(seat, place))
        if len(holders) == 1:
            places = put(put(state.places, seat, place), holders[0], free[0])
            last = Placed(holders[0], free[0])
            return [Played(seat, cards, None), *effects, last, *_score(state, places)]

    waiting = [] if sweeps(cards[0], options) else _still_to_answer(state, seat, seat)
    if waiting and state.top and cards[0][0] == state.top.cards[0][0]:
        effects.append(Skipped(waiting.pop(0)))
    if waiting:
        return [Played(seat, cards, waiting[0]), *effects]
    return [Played(seat, cards, None), *effects, Opened(_next_opener(state, seat, holders))]


def _check_play(state: PresidentState, cards: Hand) -> None:
    if any(card[0] != cards[0][0] for card in cards):
        raise illegal("mixed_ranks")
    if state.top is None:
        return
    top = state.top.cards
    if len(cards) != len(top):
        raise illegal("wrong_set_size", size=len(top))
    if not beats(cards[0], top[0], state.revolution, state.options):
        raise illegal("too_weak", cards=cards, top=top, revolution=state.revolution)


def _still_to_answer(state: PresidentState, after: int, last_layer: int) -> list[int]:
    """The seats in the pile, going left from `after` until the turn reaches `last_layer`."""
    seats = state.seats
    between = ((after + step) % seats for step in range(1, (last_layer - after - 1) % seats + 1))
    return [seat for seat in between if state.hands[seat] and not state.passed[seat]]


def _next_opener(state: PresidentState, last_layer: int, holders: list[int]) -> int:
    return min(holders, key=lambda seat: (seat - last_layer) % state.seats)


def _score(state: PresidentState, place_by_seat: tuple[int | None, ...]) -> list[Event]:
    seats = range(state.seats)
    places = tuple(place_by_seat.index(place) for place in seats)
    points = tuple(state.seats - 1 - places.index(seat) for seat in seats)
    scored = Scored(places, points)
    if state.round < state.options.rounds:
        return [scored]
    totals = [state.totals[seat] + points[seat] for seat in seats]
    return [scored, MatchWon(tuple(seat for seat in seats if totals[seat] == max(totals)))]
