"""Whether a seat's own view proves that it takes all the remaining tricks, and how they are played.

The claimer keeps the lead, plays each suit from the top, and begins with spades if they may be led.
No order does better. So a claim fails exactly when, in some deal that fits the view, another seat,
even the partner, holds one of these:

- a card above the claimer's nth of a suit, and at least n cards of that suit, so that it can wait;
- more spades than the claimer;
- while spades may not be led, a spade, and fewer cards than the claimer of a suit that must be led.

A set of cards is an integer, with a bit for each card's power.
"""

from collections.abc import Iterable
from functools import lru_cache

from engine.cards import Card
from engine.spades.options import Options
from engine.spades.scoring import NIL
from engine.spades.trumps import pack, trumps_of
from engine.spades.view import SpadesView

Cards = int
Places = tuple[Cards, int]
"""Places in a hidden hand: the cards that could be in them, and how many places there are."""


def may_claim(view: SpadesView) -> bool:
    """Never for the last trick, which plays itself.

    It has no way out early that depends on a hand, so that the time it takes says nothing of one.
    """
    if view.phase != "play" or view.trick or view.seat != view.leader or len(view.hand) < 2:
        return False
    bit, suits = _layout(view.options)
    size, spades, mine = len(view.hand), suits["S"], _set(view.hand, bit)
    own = {suit: [bit[c] for c in view.hand[::-1] if bit[c] & suits[suit]] for suit in suits}
    must_wait = not (view.broken or view.options.lead_spades_any_time)
    hands, beaten = _hidden_hands(view, mine), False
    for index, hand in enumerate(hands):
        room = _Room(
            hand, [places for other in hands[:index] + hands[index + 1 :] for places in other]
        )
        most_spades = room.most(spades)
        beaten |= most_spades > len(own["S"])
        for suit, cards in suits.items():
            # The lowest card that this hand could wait for is the easiest for it to beat.
            waits = min(room.most(cards), len(own[suit]))
            above = cards & -own[suit][waits - 1] if waits else 0
            beaten |= room.most(above) > 0
            if must_wait and suit != "S":
                beaten |= (size - room.most(~cards) < len(own[suit])) & (most_spades > 0)
    return not beaten


def move_in_claim(view: SpadesView, claimer: int) -> str:
    """The claimer's highest legal card, or anyone else's lowest, in the order of `Trumps.power`."""
    return view.legal[-1 if view.seat == claimer else 0]


class _Room:
    """What one hidden hand can hold, and still leave enough cards to fill the others.

    This is Hall's marriage theorem: every choice of places needs as many cards as it has places.
    """

    def __init__(self, hand: list[Places], others: list[Places]) -> None:
        self._parts: list[tuple[Cards, int, list[Places]]] = []
        for index, (possible, count) in enumerate(hand):
            choices = [(0, 0)]
            for cards, places in others + hand[:index] + hand[index + 1 :]:
                choices += [(cards | more, places + many) for more, many in choices]
            self._parts.append((possible, count, choices))

    def most(self, wanted: Cards) -> int:
        """`wanted` has only spades, none of them, or all of them."""
        total = 0
        for possible, most, choices in self._parts:
            own = wanted & possible
            for cards, places in choices:
                if (spare := (own | cards).bit_count() - places) < most:
                    most = spare
            total += most
        return total


def _hidden_hands(view: SpadesView, mine: Cards) -> list[list[Places]]:
    options, seats, size = view.options, view.options.seats, len(view.hand)
    (bit, suits), suit_of = _layout(options), trumps_of(options).suits
    spades, unseen = suits["S"], sum(suits.values()) & ~mine
    lacks, spades_played = [0] * seats, [0] * seats
    for trick in view.tricks:
        led = suit_of[trick.cards[0]]
        for place, card in enumerate(trick.cards, trick.leader):
            unseen ^= bit[card]
            if suit_of[card] != led:
                lacks[place % seats] |= suits[led]
            if suit_of[card] == "S":
                spades_played[place % seats] += 1
    for transfer in view.transfers:
        for seat in range(seats) if transfer.seat == view.seat else ():
            lacks[seat] |= 0 if seat == transfer.to else _set(transfer.cards, bit)
    hands = []
    for seat in range(seats):
        if seat != view.seat:
            possible, began_with = unseen & ~lacks[seat], _spades_bid(view, seat)
            if began_with is None:
                hands.append([(possible, size)])
            else:
                left = began_with - spades_played[seat]
                hands.append([(possible & spades, left), (possible & ~spades, size - left)])
    return hands


def _spades_bid(view: SpadesView, seat: int) -> int | None:
    """How many spades a seat began play with, if its bid says so and it has swapped no cards."""
    options, bid = view.options, view.bids[seat]
    if not (options.bidding == "mirror" or (options.bidding == "whiz" and bid != NIL)):
        return None
    swaps = any(
        options.blind_nil_pass if view.blind[other] else options.nil_pass
        for other, side in enumerate(view.sides)
        if side == view.sides[seat] and view.bids[other] == NIL
    )
    return None if swaps else bid


@lru_cache(maxsize=256)
def _layout(options: Options) -> tuple[dict[Card, Cards], dict[str, Cards]]:
    """The pack's cards, one by one and by suit."""
    trumps = trumps_of(options)
    bit = {card: 1 << trumps.power[card] for card in pack(options)}
    return bit, {suit: sum(bit[c] for c in bit if trumps.suit(c) == suit) for suit in "CDHS"}


def _set(cards: Iterable[Card], bit: dict[Card, Cards]) -> Cards:
    return sum([bit[card] for card in cards])
