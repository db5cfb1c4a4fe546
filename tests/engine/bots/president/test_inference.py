from random import Random

import numpy as np
import pytest

from engine.bots.president.certain import payments
from engine.bots.president.heuristics.players import CASUAL, REFERENCE, SHARP
from engine.bots.president.rank_counts import count, held, strongest, weakest
from engine.bots.president.reading import rank_counts_of
from engine.bots.president.search.evidence import likely_deals
from tests.engine.bots.president.positions import GAME, TABLES, played_by, turns
from tests.playing import after, filled, position


def deals_of(view, chains=1):
    dice = Random(0)
    return np.concatenate([likely_deals(view, 40, dice) for _ in range(chains)])


def hands_of(view, seat, chains=1):
    return deals_of(view, chains)["hands"][:, seat].tolist()


@pytest.mark.parametrize("options", TABLES)
def test_a_deal_deals_exactly_the_unseen_cards_in_the_sizes_seen(options):
    for number, (_, view) in enumerate(turns(options, 1)):
        if number % 25 == 0 or view.owes:
            laid = rank_counts_of(
                [card for play in view.plays for card in play.cards], view.revolution
            )
            for hands in deals_of(view)["hands"][:, : len(view.counts)].tolist():
                assert hands[view.seat] == rank_counts_of(view.hand, view.revolution)
                assert tuple(map(count, hands)) == view.counts
                assert sum(hands) == rank_counts_of(GAME.pack(view.options)) - laid


def test_the_first_opener_still_holds_the_three_of_clubs():
    state = position("president", filled(["3C 9C", "3D 3H 3S", "", ""]), ["0 play 9C"])
    assert all(held(hand, 0) for hand in hands_of(GAME.view(state, 1), 0))


@pytest.mark.parametrize("seed", range(4))
def test_deals_agree_with_the_exchange(seed):
    later = (s for s, view in turns({"rounds": 2}, seed) if view.round == 2 and not view.owes)
    state = next(later)
    scum, president, _ = payments(GAME.view(state, None))[0]
    paid, gift = (t.cards for t in GAME.view(state, scum).transfers)
    for hand in hands_of(GAME.view(state, president), scum):
        assert all(held(hand, rank) >= held(rank_counts_of(gift), rank) for rank in range(13))
        assert strongest(hand - rank_counts_of(gift)) <= weakest(rank_counts_of(paid))
    kept = rank_counts_of(set(paid) - set(gift))
    for hand in hands_of(GAME.view(state, scum), president):
        assert all(held(hand, rank) >= held(kept, rank) for rank in range(13))

    onlooker = GAME.view(state, state.results[0].places[1])
    tops = {s: np.mean([*map(strongest, hands_of(onlooker, s, 5))]) for s in (scum, president)}
    assert tops[president] > tops[scum]


def test_a_pass_on_a_pair_makes_higher_pairs_less_likely():
    def high_pairs(deals):
        hands = deals["hands"][:, 1].tolist()
        return np.mean([sum(held(hand, rank) > 1 for rank in range(2, 9)) for hand in hands])

    led = position("president", filled(["3C 4C 4D", "", "", ""]), ["0 play 4C 4D"])
    before = deals_of(GAME.view(led, 3), 40)
    passed = deals_of(GAME.view(after("president", led, ["1 pass"]), 3), 40)
    # The learned policy often passes by choice, so its pass says less than the others' do.
    assert high_pairs(passed[passed["kinds"][:, 1] <= SHARP]) < 2 / 3 * high_pairs(before)
    assert high_pairs(passed) < 0.85 * high_pairs(before)


@pytest.mark.parametrize(
    ("level", "kind"), [("reference", REFERENCE), ("casual", CASUAL), ("sharp", SHARP)]
)
def test_the_kind_of_player_is_recognised_from_its_moves(level, kind):
    guesses = []
    for seed in range(6):
        views = (view for _, view in turns({"rounds": 1}, seed, played_by(level)))
        view = next(view for view in views if sum(view.counts) <= 20)
        guesses += np.delete(deals_of(view, 2)["kinds"][:, :4], view.seat, 1).ravel().tolist()
    assert np.bincount(guesses).argmax() == kind
