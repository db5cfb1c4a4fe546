"""Claims by brute force: every deal that fits a view, and every card that anyone could play.

It shares no logic with `engine.spades.claiming`. `python -m tests.engine.spades.brute_claims N M`
compares the two over N seeded rounds, in endings of up to M cards each.
"""

import random
import sys
from collections import Counter
from functools import cache
from itertools import combinations, product
from unittest.mock import patch

from engine.registry import GAMES
from engine.spades import claiming
from engine.spades.tricks import playable, winning_card
from engine.spades.trumps import trumps_of
from tests.playing import any_options

SPADES = GAMES["spades"]


def plays_by(view, seat):
    """Each card that the seat has played, with the trick so far and whether spades could be led."""
    trumps, may_lead = trumps_of(view.options), view.options.lead_spades_any_time
    for trick in view.tricks:
        place = (seat - trick.leader) % len(view.counts)
        yield trick.cards[place], trick.cards[:place], may_lead
        suits = [trumps.suit(card) for card in trick.cards]
        may_lead = may_lead or (suits[0] != "S" and "S" in suits)


def deals_that_fit(view):
    options, me, trumps = view.options, view.seat, trumps_of(view.options)
    seats = range(options.seats)
    plays = [list(plays_by(view, seat)) for seat in seats]
    seen = {card for trick in view.tricks for card in trick.cards} | set(view.hand)

    @cache
    def at_first_lead(seat, hand):
        """None if one of the seat's plays would have been illegal."""
        for card, trick, may_lead in reversed(plays[seat]):
            hand += (card,)
            if card not in playable(hand, trick, may_lead, trumps):
                return None
        return frozenset(hand)

    def share(cards, seat):
        if seat == options.seats:
            yield ()
        elif seat == me:
            yield from ((view.hand, *rest) for rest in share(cards, seat + 1))
        else:
            for hand in combinations(cards, len(view.hand)):
                if at_first_lead(seat, hand):
                    left = [card for card in cards if card not in hand]
                    yield from ((hand, *rest) for rest in share(left, seat + 1))

    for deal in share([card for card in SPADES.pack(options) if card not in seen], 0):
        if bids_and_gifts_fit(view, [at_first_lead(seat, deal[seat]) for seat in seats]):
            yield deal


def bids_and_gifts_fit(view, hands):
    options, trumps = view.options, trumps_of(view.options)
    for gift in reversed(view.transfers):
        if not hands[gift.to] >= set(gift.cards):
            return False
        hands[gift.to] -= set(gift.cards)
        hands[gift.seat] |= set(gift.cards)
    if options.bidding not in ("mirror", "whiz") or None in view.bids:
        return True
    spades = [trumps.count(hand) for hand in hands]

    def fits(seat, count):
        return view.bids[seat] == count or (options.bidding, view.bids[seat]) == ("whiz", 0)

    unknown, swapped = (), 0
    if options.partners:
        unknown = ((view.seat + 1) % 4, (view.seat + 3) % 4)
        nils = [view.blind[seat] for seat in unknown if view.bids[seat] == 0]
        swapped = max([options.blind_nil_pass if b else options.nil_pass for b in nils], default=0)
    if not all(fits(seat, count) for seat, count in enumerate(spades) if seat not in unknown):
        return False
    return not unknown or any(
        fits(unknown[0], spades[unknown[0]] - one + other)
        and fits(unknown[1], spades[unknown[1]] + one - other)
        for size in range(swapped + 1)
        for one, other in product(
            *(spades_among(size, spades[seat], len(hands[seat])) for seat in unknown)
        )
    )


def spades_among(size, held, cards):
    return range(max(0, size - (cards - held)), min(size, held) + 1)


def takes_all(view, deals, leads):
    """Whether in each deal one of `leads(legal)` wins every trick, whatever the others play."""
    trumps, me = trumps_of(view.options), view.seat

    @cache
    def wins(hands, trick, may_lead):
        """`hands` begins with the one whose turn it is."""
        if len(trick) == len(hands):
            ruffed = trumps.suit(trick[0]) != "S" and trumps.count(trick) > 0
            is_mine = winning_card(trick, trumps) == trick[0]
            return is_mine and (not hands[0] or wins(hands, (), may_lead or ruffed))
        legal = playable(hands[0], trick, may_lead, trumps)
        return (all if trick else any)(
            wins((*hands[1:], tuple(c for c in hands[0] if c != card)), (*trick, card), may_lead)
            for card in (legal if trick else leads(legal))
        )

    may_lead = view.broken or view.options.lead_spades_any_time
    return all(wins(deal[me:] + deal[:me], (), may_lead) for deal in deals)


def endings(seed, most):
    """The positions of one seeded round in which a trick is to be led from 2 to `most` cards.

    With three seats they have two cards more. By then, in a whole pack, spades are broken and
    passed cards are gone. So three rounds in four are played with only a few cards of the pack.
    """
    dice = random.Random(seed)
    options = SPADES.read_options(any_options(SPADES, dice) if dice.random() < 0.75 else {})
    cards, most = list(SPADES.pack(options)), most + 2 * (4 - options.seats)
    dice.shuffle(cards)
    if seed % 4:
        # Claims would be rare in a pack with many suits and with no strong hand.
        trumps, size = trumps_of(options), max(most, 4) + dice.randrange(2)
        suits = ["S", *dice.sample("CDH", dice.randint(1, 3))]
        cards = [card for card in cards if trumps.suit(card) in suits][: size * options.seats]
        best = [trumps.sorted([c for c in cards if trumps.suit(c) == suit])[::-1] for suit in suits]
        strong = [card for suit in best for card in suit[: dice.randint(1, 3)]]
        cards.sort(key=lambda card: card not in strong)
    with (
        patch.object(SPADES, "pack", lambda _: cards),
        patch.object(claiming, "pack", lambda _: cards),
        patch.object(claiming, "_layout", claiming._layout.__wrapped__),
    ):
        yield from leads_in_a_round(options, cards, most, dice)


def leads_in_a_round(options, cards, most, dice):
    """In half of the rounds, the players hold their spades back."""
    trumps, size, holds_back = trumps_of(options), len(cards) // options.seats, dice.random() < 0.5
    state = SPADES.start(options)
    hands = tuple(tuple(cards[seat * size :][:size]) for seat in range(options.seats))
    state = SPADES.after(state, SPADES.deal(state, hands))
    while state.in_round:
        view = SPADES.view(state, SPADES.turn(state)[0])
        legal = view.legal
        if view.phase == "play":
            if not view.trick and 2 <= len(view.hand) <= most:
                yield state, view
            if holds_back:
                legal = [move for move in legal if trumps.suit(move[5:]) != "S"] or legal
        state = SPADES.after(state, SPADES.decide(state, view.seat, dice.choice(legal)))


def compare(seeds, most):
    """An offer must win by one order of cards in every deal. A claim is allowed more easily: each
    deal may have an order of its own."""
    counts = Counter()
    for seed in seeds:
        for state, view in endings(seed, most):
            offered = SPADES.may_claim(view)
            if offered:
                deals = list(deals_that_fit(view))
                assert [*map(set, state.hands)] in ([*map(set, deal)] for deal in deals), seed
                assert takes_all(view, deals, lambda legal: legal[-1:]), f"wrongly offered: {seed}"
                taken = SPADES.after(state, SPADES.play_out(state, view.seat)).taken
                assert taken[view.seat] == view.taken[view.seat] + len(view.hand), seed
            allowed = offered or takes_all(view, deals_that_fit(view), lambda legal: legal)
            counts.update(positions=1, allowed=allowed, offered=offered)
    return counts


if __name__ == "__main__":
    print(dict(compare(range(int(sys.argv[1])), most=int(sys.argv[2]))))
