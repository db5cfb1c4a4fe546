import json
from functools import cache
from random import Random

import pytest

from engine.bots import roster
from engine.bots.spades.reading import mask_of, read_position
from engine.bots.spades.search.candidates import sound_bids, sound_cards
from engine.record import referee
from tests.engine.bots.spades import blunders
from tests.engine.bots.spades.rounds import bidding, dealt, move_of, played, varied, view_of
from tests.playing import FIXTURES, after

both_levels = pytest.mark.parametrize("level", ["sharp", "master"])
each_fault = pytest.mark.parametrize("fault", blunders.IN_PLAY)

CASES = list(map(json.loads, (FIXTURES / "spades-positions.jsonl").read_text("utf-8").splitlines()))
LOW_CARDS = "2C 3C 4C 6C 2D 3D 5D 7D 2H 3H 4H 6H"
FOUR_TRICKS = "AC 5C 4C AD 6D 3D AH 7H 4H 3H AS 4S 3S"


def overbid(rounds):
    """Seat 0 is soon set, beside a partner who ducks to keep a nil."""
    for seed in range(rounds):
        start = after("spades", dealt(seed), ["0 bid 11", "1 bid 1", "2 nil", "3 bid 1"])
        yield from played(start, lambda state: move_of("sharp", state))


@cache
def choosing():
    """Not the last tricks of a match, where any card that wins it is right."""
    views = (view_of(state) for state in (*varied(160), *overbid(45)) if state.phase == "play")
    return [view for view in views if len(view.hand) > 4 or blunders.is_far_from_the_end(view)]


@cache
def temptations(fault):
    """Views in which some legal card would be this fault, each with those cards."""
    found = ((view, [c for c in blunders.choices(view) if fault(view, c)]) for view in choosing())
    return [(view, cards) for view, cards in found if cards]


@each_fault
def test_sharp_makes_no_fault_in_play(fault):
    assert len(temptations(fault)) >= 10
    for view, cards in temptations(fault):
        assert roster.choose(view, "sharp", 0).move.split()[1] not in cards, view


@each_fault
def test_master_makes_no_fault_in_play(fault):
    for view, cards in temptations(fault):
        position = read_position(view)
        assert not sound_cards(position) & mask_of(position, cards), view
    for view, cards in temptations(fault)[:3]:
        assert roster.choose(view, "master", 0).move.split()[1] not in cards, view


@pytest.mark.parametrize("fault", blunders.ABOUT_NIL)
def test_steady_never_slips_with_its_sides_nil(fault):
    for seed, (view, cards) in enumerate(temptations(fault)):
        assert roster.choose(view, "steady", seed).move.split()[1] not in cards, view


@both_levels
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_each_model_labelled_position_gets_its_good_move(level, case):
    assert move_of(level, referee(case).state) in case["good"]


def holding(spades, aces, seed):
    """A hand with these spades and aces, and otherwise cards below the jack."""
    low = [rank + suit for suit in "CDH" for rank in "23456789T"]
    Random(seed).shuffle(low)
    cards = [rank + "S" for rank in spades] + ["A" + suit for suit in aces]
    fill = [card for n, card in enumerate(low) if [c[1] for c in low[:n]].count(card[1]) < 4]
    return " ".join((cards + fill)[:13])


@pytest.mark.parametrize(
    ("spades", "aces", "sure"),
    [
        ("AKQJ", "C", 5),
        ("AKQ", "CDH", 6),
        ("KQJT9", "D", 5),
        ("AKQJT9876", "", 9),
        ("QJT98765432", "", 9),
        ("AKQJT98765432", "", 13),
    ],
)
def test_no_bid_is_below_the_tricks_that_are_sure(spades, aces, sure):
    for seed in range(30):
        dice = Random(seed)
        before = [dice.randint(0, min(6, 13 - sure)) for _ in range(seed % 4)]
        state = bidding(holding(spades, aces, seed), before, bag_penalty=seed % 2 == 0)
        assert min(sound_bids(read_position(view_of(state)))) >= sure


@both_levels
def test_low_cards_bid_nil_unless_the_ace_of_spades_is_among_them(level):
    assert move_of(level, bidding(f"{LOW_CARDS} 2S")) == "nil"
    assert move_of(level, bidding(f"{LOW_CARDS} AS")) != "nil"
    assert move_of(level, bidding(f"{LOW_CARDS} AS", (3, 3, 3), (90, 0), rounds=1)) != "nil"


@both_levels
def test_nil_is_bid_beside_a_partners_only_to_save_the_match(level):
    hand = f"{LOW_CARDS} 2S"
    assert move_of(level, bidding(hand, (0, 4))) != "nil"
    assert move_of(level, bidding(hand, (5, 0, 5))) != "nil"
    assert move_of(level, bidding(hand, (5, 0, 5), (80, 0), rounds=1)) == "nil"


def test_no_dealt_hand_tempts_either_level_into_a_faulty_nil():
    for seed in range(300):
        opening = [f"{seat} bid {bid}" for seat, bid in enumerate((seed % 2 * 4, 3))]
        view = view_of(after("spades", dealt(seed), opening))
        if "AS" in view.hand or view.bids[0] == 0:
            assert 0 not in sound_bids(read_position(view))


@both_levels
@pytest.mark.parametrize(
    ("totals", "options"),
    [
        ((460, 445), {}),
        ((260, 245), {"target": 300}),
        ((15, 0), {"rounds": 1}),
    ],
)
def test_the_last_bidder_stretches_when_its_usual_bid_would_lose_the_match(level, totals, options):
    state = bidding(FOUR_TRICKS, (3, 2, 2), totals, **options)
    assert move_of("sharp", bidding(FOUR_TRICKS, (3, 2, 2))) == "bid 4"
    assert move_of(level, state) in ("bid 5", "bid 6")


@both_levels
def test_the_last_bidder_risks_no_nil_when_a_plain_bid_wins_the_match(level):
    hand = f"{LOW_CARDS} 2S"
    assert move_of(level, bidding(hand, (3, 4, 3), (300, 300))) == "nil"
    assert move_of(level, bidding(hand, (3, 4, 3), (300, 480))) == "bid 1"


@both_levels
def test_the_third_bidder_minds_the_score_too(level):
    hand = f"{LOW_CARDS} 2S"
    assert move_of(level, bidding(hand, (4, 3), (300, 300))) == "nil"
    assert move_of(level, bidding(hand, (4, 3), (480, 300))) == "bid 1"
    risky = "2C 5C 9C QC 3D 7D JD 4H 8H QH 4S 8S JS"
    assert move_of("sharp", bidding(risky, (4, 4), (300, 300))) != "nil"
    assert move_of(level, bidding(risky, (4, 4), (430, 485))) == "nil"


def test_sharp_covers_nils_well_enough_to_make_most_of_them_and_its_own_contract():
    nils = []
    for seed in range(200):
        states = played(dealt(seed), lambda state: move_of("sharp", state))
        if 0 in next(state for state in states if state.phase == "play").bids:
            *_, end = states
            nils += [side for side in end.results[0].sides if side.nils]
    assert len(nils) > 15
    assert sum(side.nils[0].points > 0 for side in nils) > 0.7 * len(nils)
    assert sum(side.contract_points > 0 for side in nils) > 0.7 * len(nils)
