"""What a seat knows for certain of the cards that it cannot see."""

from collections import Counter

from msgspec import Struct

from engine.cards import CARD_INDEX, Card, Hand
from engine.president.options import pack
from engine.president.ranking import debts, strength, weakest_first
from engine.president.view import PresidentView

NUMBERS = {
    card: 4 * strength(card) + place % 4
    for place, card in enumerate(weakest_first(tuple(CARD_INDEX)))
}
"""Four times the rank plus the suit: the order in which the exchange ranks cards."""
NO_CEILING = max(NUMBERS.values())


class Certain(Struct, frozen=True):
    laid: list[Hand]
    """By seat, as are `held` and `ceilings`."""
    held: list[Hand]
    """The cards that a seat must still hold."""
    ceilings: list[int]
    """The highest of `NUMBERS` that the rest of its hand can have."""
    loose: Hand
    """The cards that could be in more than one hand."""


def payments(view: PresidentView) -> list[tuple[int, int, int]]:
    """Who paid whom this round, and how many cards. Everyone knows that much."""
    return debts(view.results[-1].places) if view.results and view.options.exchange else []


def opener(view: PresidentView) -> int:
    if view.results:
        return view.results[-1].places[0 if view.options.president_leads else -1]
    return view.plays[0].seat if view.plays else view.turn[0]


def _at_the_first_lead(view: PresidentView) -> list[Counter[Card]]:
    """A card that leaves a hand may have been its twin, and is then no longer sure to be there."""
    hands = [Counter[Card]() for _ in view.counts]
    if not view.results:
        hands[opener(view)]["3C"] = 1
    for transfer in view.transfers:
        hands[transfer.seat] -= Counter(transfer.cards)
        hands[transfer.to] += Counter(transfer.cards)
    return hands


def _ceilings(view: PresidentView) -> list[int]:
    """A seat that paid its best cards kept none above them."""
    ceilings = [NO_CEILING] * len(view.counts)
    payers = {payer for payer, _, _ in payments(view)}
    for transfer in view.transfers:
        if transfer.seat in payers:
            ceilings[transfer.seat] = min(NUMBERS[card] for card in transfer.cards)
    return ceilings


def certain_of(view: PresidentView) -> Certain:
    assert view.seat is not None
    laid: list[Hand] = [()] * len(view.counts)
    for play in view.plays:
        laid[play.seat] += play.cards
    at_first = zip(_at_the_first_lead(view), laid, strict=True)
    held = [tuple((hand - Counter(gone)).elements()) for hand, gone in at_first]
    held[view.seat] = view.hand
    placed = Counter(card for cards in (*laid, *held) for card in cards)
    loose = Counter(pack(view.options)) - placed
    return Certain(laid, held, _ceilings(view), tuple(loose.elements()))
