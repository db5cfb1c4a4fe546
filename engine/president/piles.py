"""Laying cards and passing, and all that follows: sweeps, skips, places and the score.

A set is in deck order, where jokers come last. So its first card gives its rank, wild or not.
"""

from engine.cards import JOKERS, Hand
from engine.moves import held_cards
from engine.president.events import Opened, Passed, Placed, Played, Revolted, Scored, Skipped
from engine.president.ranking import beats, sweeps
from engine.president.refusals import illegal
from engine.president.state import PresidentState
from engine.president.view import lying_together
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
    effects: list[Event] = [Revolted()] if len(cards) >= 4 and options.revolution else []
    holders = [other for other, hand in enumerate(state.hands) if hand]

    if len(cards) == len(state.hands[seat]):
        holders.remove(seat)
        free = [place for place in range(state.seats) if place not in state.places]
        on_two_or_joker = cards[0][0] == "2" or cards[-1] in JOKERS
        place = free.pop(-1 if on_two_or_joker and options.no_finish_on_two else 0)
        effects.append(Placed(seat, place))
        if len(holders) == 1:
            places = put(put(state.places, seat, place), holders[0], free[0])
            last = Placed(holders[0], free[0])
            return [Played(seat, cards, None), *effects, last, *_score(state, places)]

    swept = sweeps(cards[0], options)
    if options.clear_on_four:
        swept |= len(cards) + lying_together(state.plays, state.pile, cards) >= 4
    waiting = [] if swept else _still_to_answer(state, seat, seat)
    if options.equal_skips and waiting and state.top and cards[0][0] == state.top.cards[0][0]:
        effects.append(Skipped(waiting.pop(0)))
    if waiting:
        return [Played(seat, cards, waiting[0]), *effects]
    return [Played(seat, cards, None), *effects, Opened(_next_opener(state, seat, holders))]


def _check_play(state: PresidentState, cards: Hand) -> None:
    if state.options.jokers == "high" and cards[-1] in JOKERS:
        if len(cards) > 1:
            raise illegal("joker_not_alone")
        return
    if any(card[0] != cards[0][0] and card not in JOKERS for card in cards):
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
    locked_out = state.passed if state.options.pass_locks_out else (False,) * seats
    return [seat for seat in between if state.hands[seat] and not locked_out[seat]]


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
