"""From the deal to the first lead: payments, gifts, and who opens."""

from itertools import combinations

from engine.cards import Hand, in_deck_order
from engine.moves import held_cards
from engine.president.events import Gave, Opened, Paid
from engine.president.ranking import by_rank, debts, weakest_first
from engine.president.refusals import illegal
from engine.president.state import PresidentState
from engine.values import Dealt, Event, Transfer


def open_round(state: PresidentState, hands: tuple[Hand, ...]) -> list[Event]:
    dealt = Dealt(state.round + 1, hands)
    if not state.results:
        return [dealt, Opened(next(seat for seat, hand in enumerate(hands) if "3C" in hand))]
    if not state.options.exchange:
        return [dealt, Opened(_later_opener(state))]
    owed = debts(state.results[-1].places)
    return [dealt, *(Paid(seat, to, _best(hands[seat], count)) for seat, to, count in owed)]


def _best(hand: Hand, count: int) -> Hand:
    return in_deck_order(weakest_first(hand)[-count:])


def _later_opener(state: PresidentState) -> int:
    return state.results[-1].places[0 if state.options.president_leads else -1]


def payment_to_answer(state: PresidentState, seat: int) -> Transfer | None:
    return next((payment for payment in state.unanswered if payment.to == seat), None)


def give(state: PresidentState, seat: int, text: str) -> list[Event]:
    payment = payment_to_answer(state, seat)
    if payment is None:
        raise illegal("no_gift_owed")
    cards = held_cards(text, state.hands[seat])
    if len(cards) != len(payment.cards):
        raise illegal("wrong_gift_size", size=len(payment.cards))
    gave = Gave(seat, payment.seat, cards)
    return [gave, Opened(_later_opener(state))] if len(state.unanswered) == 1 else [gave]


def gifts(hand: Hand, count: int) -> list[Hand]:
    """One gift for each choice of ranks."""
    sets = by_rank(hand)
    if count == 1:
        return [same[:1] for same in sets]
    pairs = [same[:2] for same in sets if len(same) >= 2]
    return pairs + [in_deck_order((low[0], high[0])) for low, high in combinations(sets, 2)]
