import pytest

from engine.registry import GAMES
from engine.spades.scoring import score_side, winners_after
from engine.values import IllegalMove
from tests.playing import after, position

GAME = GAMES["spades"]
BIDS = ["0 bid 1", "1 bid 1", "2 bid 1", "3 bid 1"]


@pytest.mark.parametrize(
    ("bids", "taken", "carried", "options", "points", "bags"),
    [
        ((3, 4), (4, 5), 0, {}, 72, 2),
        ((3, 4), (3, 3), 5, {}, -70, 5),
        ((0, 4), (0, 4), 0, {}, 140, 0),
        ((0, 4), (2, 3), 0, {}, -138, 2),
        ((0, 4), (2, 3), 0, {"failed_nil_helps": True}, -59, 1),
        ((0, 0), (0, 0), 0, {"min_contract": 4}, 200, 0),
        ((1, 1), (2, 1), 0, {"min_contract": 4}, -40, 0),
        ((2, 2), (3, 2), 9, {}, -59, 0),
        ((1, 1), (13, 0), 9, {}, -169, 0),
        ((1, 1), (13, 0), 0, {"bag_penalty": False}, 31, 0),
    ],
)
def test_a_side_scores_by_the_rule_book(bids, taken, carried, options, points, bags):
    bids, taken = (bids[0], 1, bids[1], 1), (taken[0], 0, taken[1], 0)
    score = score_side(0, bids, [False] * 4, taken, carried, GAME.read_options(options))
    assert (score.points, score.bags) == (points, bags)


@pytest.mark.parametrize(
    ("totals", "options", "winners"),
    [
        ((499, 0), {}, ()),
        ((510, 520), {}, (1, 3)),
        ((510, 510), {}, ()),
        ((0, -200), {"floor": -200}, (0, 2)),
        ((900, -900), {"rounds": 4, "floor": -200}, ()),
        ((5, 5), {"rounds": 3}, (0, 1, 2, 3)),
    ],
)
def test_the_match_ends_by_the_rule_book(totals, options, winners):
    assert winners_after(3, totals, GAME.read_options(options)) == winners


def test_a_spade_led_from_nothing_else_does_not_break_spades():
    plays = ["0 play 2S", "1 play AS", "2 play 2C", "3 play 2D"]
    state = position("spades", ["2S 3S", "AS 4S 2H", "2C 3C", "2D 3D"], BIDS + plays)
    assert GAME.view(state, 1).legal == ("play 2H",)
    assert GAME.view(state, 1).why_not == ("", "unbroken")


def test_a_hand_is_unseen_until_its_seat_looks_or_bids_blind():
    state = position("spades", ["2S", "3S", "4S", "5S"], blind_nil=True)
    assert [GAME.view(state, seat).hand + GAME.view(state, seat).dealt for seat in (0, 2)] == [
        (),
        (),
    ]
    state = after("spades", state, ["2 look", "0 blind nil"])
    assert [GAME.view(state, seat).hand for seat in range(3)] == [("2S",), (), ("4S",)]
    with pytest.raises(IllegalMove, match="after looking"):
        after("spades", state, ["1 look", "1 blind nil"])


def test_blind_nil_stays_within_the_standard_modes():
    assert GAME.mode_for({"blind_nil": True}).key == "to500"
    assert GAME.mode_for({"blind_nil": True, "rounds": 5}).key == "five"
    assert GAME.mode_for({"rounds": 4}).key == "house"
