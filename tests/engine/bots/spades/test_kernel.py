from random import Random

import numpy as np
import pytest
from numba import njit

from engine.bots.spades import kernel
from engine.bots.spades.inference import KINDS
from engine.bots.spades.masks import mask_of
from engine.bots.spades.playouts import BAGS, COLUMNS, ENDS, POINTS, make_move, score
from engine.bots.spades.position import LOOK, legal_cards
from engine.bots.spades.reading import bid_move, card_move, move_code, read_position
from tests.engine.bots.spades.rounds import (
    HOUSE_RULES,
    at_random,
    dealt,
    move_of,
    played,
    varied,
    view_of,
)
from tests.playing import after

each_table = pytest.mark.parametrize("options", HOUSE_RULES, ids=str)


@njit
def step(positions, move, outcome):
    make_move(positions[0], move)
    score(positions[0], outcome)
    return legal_cards(positions[0])


def true_hands(state):
    return [mask_of(hand) for hand in state.hands]


def as_scored(outcome):
    return outcome[:, POINTS].tolist(), outcome[:, BAGS].tolist(), bool(outcome[0, ENDS])


def engine_score(state):
    sides = state.results[-1].sides
    return [s.points for s in sides], [s.new_bags for s in sides], state.phase == "finished"


def sharp(state):
    return move_of("sharp", state)


@each_table
def test_the_compiled_rules_follow_the_engine_move_for_move(options):
    for seed in range(20):
        bags = (seed % 10, 9) if options.get("bag_penalty", True) else (0, 0)
        state, choose = dealt(seed, bags, **options), at_random(seed)
        positions = kernel.record_of(read_position(view_of(state))).reshape(1)
        positions["hands"] = true_hands(state)
        outcome = np.zeros((2, COLUMNS), np.int64)
        while state.in_round:
            move = choose(state)
            state = after("spades", state, [f"{state.turn} {move}"])
            legal = step(positions, move_code(move), outcome)
            assert positions["turn"][0] == state.turn
            assert tuple(positions["taken"][0]) == state.taken
            if state.phase == "play":
                assert legal == sum(map(move_code, view_of(state).legal))
        assert as_scored(outcome) == engine_score(state)


@each_table
def test_a_playout_from_any_position_ends_as_sharp_does_in_the_engine(options):
    for seed in range(3):
        *states, end = played(dealt(seed, **{**options, "blind_nil": False}), sharp)
        for state in states:
            search = kernel.search_from(view_of(state), Random(0))
            hands = np.array([true_hands(state)])
            outcomes = search.play_on([move_code(sharp(state))], hands, np.zeros((1, 4)))
            assert as_scored(outcomes[0, 0]) == engine_score(end)


def test_a_move_survives_the_trip_through_its_code():
    assert [bid_move(move_code(move)) for move in ("nil", "bid 13")] == ["nil", "bid 13"]
    assert card_move(move_code("play TS")) == "play TS"
    assert move_code("look") == LOOK


@pytest.mark.parametrize("heed", [True, False])
def test_guesses_share_out_the_unseen_cards_and_respect_voids(heed):
    for state in varied(3):
        view = view_of(state)
        lacks = [0] * 4
        for trick in view.tricks:
            suit = mask_of(rank + trick.cards[0][1] for rank in "23456789TJQKA")
            for place, card in enumerate(trick.cards):
                lacks[(trick.leader + place) % 4] |= 0 if mask_of([card]) & suit else suit
        for hands in kernel.search_from(view, Random(0)).guesses(2, 2, heed=heed)[0].tolist():
            assert sum(hands) == sum(true_hands(state))
            assert tuple(hand.bit_count() for hand in hands) == view.counts
            assert not any(hand & lacked for hand, lacked in zip(hands, lacks, strict=True))
            assert not view.hand or hands[view.seat] == mask_of(view.hand)


def test_guesses_give_the_top_spades_to_a_high_bidder_and_not_to_a_nil():
    top = mask_of(["AS", "KS"])
    start = next(state for state in map(dealt, range(50)) if not true_hands(state)[3] & top)
    view = view_of(after("spades", start, ["0 nil", "1 bid 6", "2 bid 2"]))
    hands = kernel.search_from(view, Random(0)).guesses(100, 4)[0]
    nil, high, low, _ = (hands & top != 0).mean(axis=0)
    assert nil < 0.1
    assert high > low + 0.2


def test_a_seat_that_plays_at_random_is_told_from_one_that_plays_as_sharp():
    strays = []
    for seed in range(10):

        def choose(state, wild=at_random(seed)):  # noqa: B008
            return wild(state) if state.turn == 1 and state.phase == "play" else sharp(state)

        late = [s for s in played(dealt(seed), choose) if s.turn == 0 and s.in_round][-3]
        kinds = kernel.search_from(view_of(late), Random(0)).guesses(20, 4)[1]
        strays.append(np.array([kind.strays for kind in KINDS])[kinds].mean(axis=0))
    _, wild, partner, steady = np.mean(strays, axis=0)
    assert wild > 0.4
    assert max(partner, steady) < 0.1
