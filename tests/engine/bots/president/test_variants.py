"""Playing the variants with sense."""

import pytest

from engine.bots import roster
from engine.cards import read_cards, without
from tests.engine.bots.president.positions import GAME, turns, view_of

pytestmark = pytest.mark.usefixtures("brief_search")

THINKING = ["steady", "sharp", "master"]


def asked(level, hands, moves, **options):
    """The move at a table of four, where the last two share the cards that `hands` leaves."""
    rest = without(GAME.pack(GAME.read_options(options)), read_cards(" ".join(hands)))
    view = view_of([*hands, " ".join(rest[::2]), " ".join(rest[1::2])], moves, **options)
    return roster.choose(view, level, 0).move


@pytest.mark.parametrize("level", THINKING)
def test_a_wild_card_is_held_back_while_a_natural_set_will_do(level):
    hands = ["3C 4C 4D 5H 6H 7H 8H 9H TH", "3D 5C 6C 6D 8C 9C JC QC KC AC LJ"]
    assert "LJ" not in asked(level, hands, ["0 play 4C 4D"], jokers="wild")


@pytest.mark.parametrize("level", THINKING)
def test_a_wild_card_is_spent_to_go_out(level):
    hands = ["3C 4C 4D 5H", "9C LJ"]
    assert asked(level, hands, ["0 play 4C 4D"], jokers="wild") == "play 9C LJ"


@pytest.mark.parametrize("level", ["sharp", "master"])
def test_a_high_joker_takes_a_larger_set_to_win_the_lead_for_the_last_card(level):
    hands = ["3C KC KD KH", "4C HJ"]
    assert asked(level, hands, ["0 play KC KD KH"], jokers="high") == "play HJ"


@pytest.mark.parametrize("level", ["sharp", "master"])
def test_an_equal_pair_is_laid_to_sweep_with_four(level):
    hands, options = ["3C 6C 6D", "6H 6S 4C"], {"equal_plays": True, "clear_on_four": True}
    assert asked(level, hands, ["0 play 6C 6D"], **options) == "play 6H 6S"


@pytest.mark.parametrize("level", THINKING)
def test_a_joker_goes_before_the_last_card_where_finishing_on_it_is_barred(level):
    options = {"jokers": "high", "no_finish_on_two": True}
    assert asked(level, ["3C LJ", "5C 6C 7C"], [], **options) == "play LJ"


@pytest.mark.parametrize("level", THINKING)
def test_a_seat_that_passed_comes_back_in_to_go_out(level):
    hands = ["3C 4C 7D 8D 9D", "KC"]
    moves = ["0 play 4C", "1 pass", "2 play 6C", "3 pass", "0 play 7D"]
    assert asked(level, hands, moves, pass_locks_out=False) == "play KC"


@pytest.mark.parametrize("level", THINKING)
def test_a_joker_is_never_given_back(level):
    views = [view for _, view in turns({"jokers": "wild", "rounds": 4}, 0) if view.owes]
    assert any("LJ" in view.hand or "HJ" in view.hand for view in views)
    gifts = [roster.choose(view, level, 0).move.split() for view in views]
    assert not any("LJ" in gift or "HJ" in gift for gift in gifts)
