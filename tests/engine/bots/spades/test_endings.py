"""A certain win is never given up. Which wins are certain is found here by the engine's rules."""

from functools import cache
from itertools import combinations, product
from random import Random

from msgspec.structs import replace

from engine.bots import roster
from engine.bots.spades.heuristics.endings import certain_wins
from engine.bots.spades.reading import mask_of, read_position
from engine.bots.spades.search.candidates import sound_cards
from engine.spades.scoring import score_side, winners_after
from engine.spades.tricks import winning_card
from engine.spades.trumps import ACE_HIGH
from tests.engine.bots.spades import blunders
from tests.engine.bots.spades.rounds import at_random, dealt, move_of, played, view_of
from tests.playing import after, filled, position


def deals(view, seats, cards):
    """Each way in which these seats could hold the cards, by the suits that they have shown."""
    if not seats:
        yield {view.seat: view.hand}
        return
    seat = seats[0]
    allowed = [card for card in cards if not blunders.has_shown_out(view, seat, card[1])]
    for hand in combinations(allowed, view.counts[seat]):
        for rest in deals(view, seats[1:], [card for card in cards if card not in hand]):
            yield {seat: hand, **rest}


def ends(hands, leader, trick, taken):
    """The tricks of each seat, for every way of playing on with spades broken."""
    if len(trick) == 4:
        leader = (leader + trick.index(winning_card(trick, ACE_HIGH))) % 4
        trick, taken = (), tuple(had + (seat == leader) for seat, had in enumerate(taken))
    seat = (leader + len(trick)) % 4
    if not hands[seat]:
        yield taken
    for card in [c for c in hands[seat] if trick and c[1] == trick[0][1]] or hands[seat]:
        rest = tuple(other for other in hands[seat] if other != card)
        yield from ends({**hands, seat: rest}, leader, (*trick, card), taken)


def points(view, taken):
    rules = view.options
    return [score_side(s, view.bids, view.blind, taken, view.bags[s], rules).points for s in (0, 1)]


def scores_after(view, card):
    """With two cards in hand, so that the mover has no later choice."""
    hidden = [card for suit in "CDHS" for card in blunders.still_out(view, suit)]
    kept, tricks = tuple(set(view.hand) - {card}), set()
    for hands in deals(view, [seat for seat in range(4) if seat != view.seat], hidden):
        tricks.update(
            ends({**hands, view.seat: kept}, view.leader, (*view.trick, card), view.taken)
        )
    return [points(view, taken) for taken in tricks]


def wins(view, score):
    totals = [total + more for total, more in zip(view.totals, score, strict=True)]
    return winners_after(1, totals, view.options) == (view.seat % 2, view.seat % 2 + 2)


@cache
def close_finishes():
    """Views with two cards to choose from, of which just one is certain to win, and that card."""
    found = []
    for seed in range(60):
        dice = Random(seed)
        start = dealt(seed, (dice.randrange(6, 10), dice.randrange(6, 10)))
        for view in map(view_of, list(played(start, at_random(seed)))[-9:-5]):
            if len(view.legal) < 2 or not view.broken:
                continue
            scores = {card: scores_after(view, card) for card in view.hand}
            for ending, behind in product(set(map(tuple, scores[view.hand[0]])), (0, 1, 300)):
                totals = [500 - more for more in ending]
                totals[1 - view.seat % 2] -= behind
                close = replace(view, totals=tuple(totals))
                sure = [card for card in view.hand if all(wins(close, s) for s in scores[card])]
                found += [(close, sure[0])] if len(sure) == 1 else []
    return found


def test_the_proof_finds_the_certain_card_and_no_other():
    assert len(close_finishes()) >= 15
    for view, card in close_finishes():
        now = read_position(view)
        assert certain_wins(now) == sound_cards(now) == mask_of(now, [card]), view


def test_neither_sharp_nor_master_gives_up_a_certain_win():
    for view, card in close_finishes():
        assert roster.choose(view, "sharp", 0).move == f"play {card}", view
        assert roster.choose(view, "master", 0).move == f"play {card}", view


def test_sharp_takes_the_tricks_that_win_the_match_and_leaves_the_opposing_nil_alone():
    hands = filled(["9D", "AD 2D", "7D", "5D"])
    bids = ["0 nil", "1 bid 2", "2 bid 4", "3 bid 2"]
    state = after("spades", position("spades", hands, bids), ["0 play 9D"])
    assert move_of("sharp", state) != "play AD"
    closing = replace(state, totals=(100, 470))
    assert move_of("sharp", closing) == "play AD"
