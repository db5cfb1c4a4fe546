"""Swapping cards with a partner after a nil."""

from itertools import combinations

from engine.cards import Hand
from engine.moves import held_cards
from engine.spades.events import Gave, GiftOwed
from engine.spades.refusals import illegal
from engine.spades.scoring import NIL
from engine.spades.state import SpadesState
from engine.values import Event


def gifts_owed(state: SpadesState) -> list[Event]:
    """Once all have bid: for each side that swaps cards, who gives first."""
    options, counts = state.options, {}
    for step in range(state.seats):
        seat = (state.leader + step) % state.seats
        if state.bids[seat] == NIL:
            counts[seat] = options.blind_nil_pass if state.blind[seat] else options.nil_pass
    owed: list[Event] = []
    for side in range(options.sides):
        bidders = [seat for seat, count in counts.items() if count and seat % options.sides == side]
        if bidders:
            # `counts` is in the order of the bidding, and `max` takes the first of equals.
            bidder = max(bidders, key=counts.__getitem__)
            owed.append(GiftOwed(bidder, counts[bidder]))
    return owed


def give(state: SpadesState, seat: int, text: str) -> list[Event]:
    count, partner = state.owed[seat], (seat + 2) % 4
    if not count:
        raise illegal("no_gift_owed")
    cards = held_cards(text, state.hands[seat])
    if len(cards) != count:
        raise illegal("wrong_pass_size", size=count)
    gave = Gave(seat, partner, cards)
    is_answer = any(transfer.to == seat for transfer in state.transfers)
    return [gave] if is_answer else [gave, GiftOwed(partner, count)]


def gifts(hand: Hand, count: int) -> tuple[str, ...]:
    return tuple("give " + " ".join(cards) for cards in combinations(hand, count))
