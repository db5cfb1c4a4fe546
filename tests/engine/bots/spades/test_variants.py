"""Each variant changes what the bots do, where it should."""

import pytest
from msgspec.structs import replace

from engine.bots import roster
from engine.bots.spades.heuristics.aims import rival_side
from engine.bots.spades.reading import read_position
from engine.cards import in_deck_order, read_cards, without
from tests.engine.bots.spades.rounds import SPADES, dealt, move_of, played, view_of
from tests.playing import after

both_levels = pytest.mark.parametrize("level", ["sharp", "master"])

SIDE_CARDS = "3C 4C 6C 3D 5D 7D 3H 4H 6H"


def holding(hand, bids=(), **options):
    """The seat after `bids` holds `hand`, and is to bid. The rest of the pack is dealt round."""
    state, cards = dealt(0, **options), read_cards(hand)
    rest = without(SPADES.pack(state.options), cards)
    hands = [in_deck_order(rest[n :: state.seats - 1]) for n in range(state.seats - 1)]
    hands.insert(len(bids), cards)
    state = replace(state, hands=tuple(hands), dealt=tuple(hands))
    return after("spades", state, [f"{seat} bid {bid}" for seat, bid in enumerate(bids)])


def spades_worth(hand, trumps):
    return roster.value_hand(view_of(holding(f"{SIDE_CARDS} {hand}", trumps=trumps)))[3].tricks


def test_spades_are_valued_by_their_place_among_the_tables_trumps():
    assert spades_worth("HJ LJ 2D 2S", "jokers_deuces") == spades_worth("AS KS QS JS", "ace") == 4
    assert spades_worth("AS KS QS JS", "jokers_deuces") < 2
    assert spades_worth("2S 3S 4S 7C", "jokers_deuce") > spades_worth("2S 3S 4S 7C", "jokers")


@both_levels
def test_no_nil_is_bid_with_the_big_joker(level):
    assert move_of(level, holding(f"{SIDE_CARDS} 5C 5H 4D 3S", trumps="jokers")) == "nil"
    assert move_of(level, holding(f"{SIDE_CARDS} 5C 5H 4D HJ", trumps="jokers")) == "bid 1"


@both_levels
@pytest.mark.parametrize(("style", "strong"), [("whiz", "bid 3"), ("suicide", "bid 4")])
def test_a_weak_hand_takes_the_nil_that_the_style_offers_and_a_strong_one_does_not(
    level, style, strong
):
    assert move_of(level, holding(f"{SIDE_CARDS} 9C 2S 3S 7S", bidding=style)) == "nil"
    assert move_of(level, holding(f"{SIDE_CARDS} AC AS KS QS", bidding=style)) == strong


@both_levels
def test_a_nil_that_may_pass_is_bid_with_the_ace_of_spades_and_passes_it(level):
    hand = f"{SIDE_CARDS} 2C 2H AH AS"
    assert move_of(level, holding(hand)) != "nil"
    assert move_of(level, holding(hand, nil_pass=2)) == "nil"
    bids = ["0 nil", "1 bid 3", "2 bid 4", "3 bid 3"]
    state = after("spades", holding(hand, nil_pass=2), bids)
    gift = move_of(level, state)
    assert "AS" in gift
    returned = move_of(level, after("spades", state, [f"0 {gift}"])).split()[1:]
    assert not {card[0] for card in returned} & set("AKQ")


@pytest.mark.parametrize("trumps", ["ace", "jokers_deuce"])
def test_a_nil_passes_its_high_spades_before_the_high_cards_of_a_side_suit(trumps):
    state = holding("4C 8C TC 5D QD KD 2H 4H 5H 6H QH KS AS", trumps=trumps, nil_pass=2)
    bids = ["0 nil", "1 bid 3", "2 bid 4", "3 bid 3"]
    assert move_of("sharp", after("spades", state, bids)) == "give KS AS"


def test_a_ninth_trick_is_stretched_to_a_tenth_for_200():
    hand = f"{SIDE_CARDS} AS KS QS JS"
    assert move_of("sharp", holding(hand, (5, 2))) == "bid 4"
    assert move_of("sharp", holding(hand, (5, 2), ten_for_200=True)) == "bid 5"


def test_without_partners_the_side_to_play_against_is_the_leader():
    state = after("spades", dealt(0, partners=False), [f"{seat} bid 3" for seat in range(4)])
    for totals, leader in (((0, 90, 10, 20), 1), ((200, 0, 90, 10), 2), ((0, 10, 20, 90), 3)):
        assert rival_side(read_position(view_of(replace(state, totals=totals)))) == leader


@pytest.mark.parametrize(
    "options",
    [{"seats": 3}, {"seats": 3, "trumps": "jokers"}, {"trumps": "jokers_deuces"}],
    ids=str,
)
def test_sharps_bids_add_up_to_most_of_the_tricks(options):
    bid = tricks = 0
    for seed in range(30):
        states = played(dealt(seed, **options), lambda state: move_of("sharp", state))
        state = next(state for state in states if state.phase == "play")
        bid, tricks = bid + sum(state.bids), tricks + len(state.hands[0])
    assert 0.7 < bid / tricks < 1
