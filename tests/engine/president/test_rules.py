import pytest
from msgspec.structs import replace

from engine.cards import read_cards
from engine.president.view import Result
from engine.registry import GAMES
from engine.values import IllegalMove
from tests.playing import after, position

GAME = GAMES["president"]


def table(hands, *moves, **options):
    return position("president", hands, moves, seats=len(hands), **options)


def second_round(hands, places, **options):
    state = GAME.start(GAME.read_options({"seats": len(hands), **options}))
    state = replace(state, round=1, phase="scored", results=(Result(places, places),))
    return GAME.after(state, GAME.deal(state, tuple(map(read_cards, hands))))


def test_the_three_of_clubs_opens_and_need_not_be_laid():
    assert table(["4C 5C", "3C 9C", "6C 7C"], "1 play 9C").turn == 2


def test_a_seat_that_passed_sits_out_the_pile_and_one_that_was_beaten_does_not():
    state = table(["3C 9C KC", "4C 4D", "5C 5D"], "0 play 3C", "1 pass", "2 play 5C", "0 play 9C")
    assert state.turn == 2


def test_a_seat_with_no_play_must_still_pass():
    state = table(["3C AC", "4C", "5C"], "0 play AC")
    assert GAME.view(state, 1).legal == ("pass",)


def test_lead_moves_on_when_the_winner_is_out_even_to_a_seat_that_passed():
    state = table(["3C", "4C 4D", "5C 5D"], "0 play 3C", "1 pass", "2 pass")
    assert (state.turn, state.top, state.places) == (1, None, (0, None, None))


def test_four_fives_are_answered_by_lower_fours():
    state = table(["3C 5C 5D 5H 5S", "4C 4D 4H 4S 6C 6D 6H 6S", "9C"], "0 play 5C 5D 5H 5S")
    view = GAME.view(state, 1)
    assert view.legal == ("pass", "play 4C 4D 4H 4S")
    assert view.hand[0] == "6C" and view.strengths[0] == 9
    assert not after("president", state, ["1 play 4C 4D 4H 4S"]).revolution


def test_one_two_does_not_answer_a_pair():
    state = table(["3C 3D 4C", "2C 5C", "9C"], "0 play 3C 3D")
    assert GAME.view(state, 1).why_not == ("few", "few")
    with pytest.raises(IllegalMove, match="a pair"):
        GAME.decide(state, 1, "play 2C")


def test_an_equal_rank_skips_the_next_seat_which_stays_in_the_pile():
    hands = ["3C 9C KC", "3D 4D", "5C 6C", "7C 8C"]
    state = table(hands, "0 play 3C", "1 play 3D", equal_skips=True)
    assert (state.turn, state.skipped) == (3, 2)
    assert after("president", state, ["3 play 7C", "0 pass", "1 pass"]).turn == 2


def test_the_scum_pays_its_best_with_spades_first_and_only_two_seats_know():
    hands = ["4C 5C", "6C 7C", "AC AH 3D", "2C 2D 2S 3C"]
    state = second_round(hands, (0, 1, 2, 3))
    assert state.hands[0] == read_cards("4C 5C 2D 2S") and "AH" in state.hands[1]
    assert [len(GAME.view(state, seat).transfers) for seat in (0, 1, 2, 3, None)] == [1, 1, 1, 1, 0]
    state = after("president", state, ["1 give AH", "0 give 2S 4C"])
    assert (state.phase, state.turn) == ("play", 3)


def test_the_exchange_is_off_at_three_seats_unless_asked_for():
    assert not GAME.read_options({"seats": 3}).exchange
    assert GAME.read_options({"seats": 3, "exchange": True}).exchange


@pytest.mark.parametrize(
    ("options", "mode"),
    [({}, "four"), ({"seats": 3}, "three"), ({"seats": 6}, "house"), ({"rounds": 2}, "house")],
)
def test_options_amount_to_a_mode(options, mode):
    assert GAME.mode_for(options).key == mode
