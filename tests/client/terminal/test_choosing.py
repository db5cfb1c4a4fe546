import random

import pytest

from client.terminal.table.choosing import Choosing
from engine.registry import GAMES
from tests.playing import any_options, filled, position, positions


def choosing(name, hands, moves=(), seat=0, **options):
    return Choosing(GAMES[name].view(position(name, hands, moves, **options), seat))


PRESIDENT = ["4C 4D 6C 9C 9D 9H", "5H KS", "3C 5C 5D"]


def test_a_card_brings_as_many_of_its_rank_as_the_pile_needs():
    ana = choosing("president", PRESIDENT, ["2 play 5C 5D"], seats=3)
    assert ana.press("9H") is None
    assert ana.press("9H") == "play 9C 9H"


def test_a_lead_takes_the_whole_rank_and_the_number_can_be_changed():
    ana = choosing("president", ["3C 9C 9D 9H", "5H", "5C"], seats=3)
    ana.type("9")
    assert (ana.move, ana.resized(1)) == ("play 9C 9D 9H", None)
    ana.choose(ana.resized(-1))
    assert ana.move == "play 9C 9D"


@pytest.mark.parametrize(
    ("card", "reason"), [("4C", "That does not beat 5♣ 5♦."), ("6C", "This pile needs a pair")]
)
def test_a_card_that_cannot_go_says_why_however_often_it_is_pressed(card, reason):
    ana = choosing("president", PRESIDENT, ["2 play 5C 5D"], seats=3)
    assert [ana.press(card), ana.press(card)] == [None, None]
    assert ana.objection.startswith(reason)


def test_spades_gives_its_two_reasons():
    hands, bids = filled(["AS 2H", "3H 3C", "", ""]), [f"{seat} bid 3" for seat in range(4)]
    leader = choosing("spades", hands, bids)
    follower = choosing("spades", hands, [*bids, "0 play 2H"], seat=1)
    leader.press("AS")
    follower.press("3C")
    assert leader.objection == "Spades cannot be led until they are broken."
    assert follower.objection == "You hold hearts, so you must play one."


@pytest.mark.parametrize(("keys", "move"), [("12", "bid 12"), ("17", "bid 7"), ("4n", "nil")])
def test_a_bid_is_typed(keys, move):
    ana = choosing("spades", filled([""] * 4))
    for key in keys:
        ana.type(key)
    assert ana.move == move


def exchange_of_two():
    game = GAMES["president"]
    state = next(s for s, _ in positions(game, {}, 1) if s.phase == "exchange")
    return game, state, *state.results[-1].places[:2]


def test_a_gift_is_gathered_card_by_card_and_outlasts_the_other_gift():
    game, state, president, vice = exchange_of_two()
    ana = Choosing(game.view(state, president))
    first, slip, last = ana.view.hand[0], ana.view.hand[5], ana.view.hand[-1]
    assert [ana.press(slip), ana.press(slip), ana.press(first)] == [None] * 3
    state = game.after(state, game.decide(state, vice, game.view(state, vice).legal[0]))
    ana.follow(game.view(state, president))
    assert [ana.press(last), ana.press(last)] == [None, f"give {first} {last}"]


def test_twins_are_chosen_one_at_a_time():
    ana = choosing("president", ["3C 9C 9C", "5H", "5C", "6C", "7C"], seats=5, decks=2)
    ana.type("9")
    assert ana.move == "play 9C 9C"
    ana.choose(ana.resized(-1))
    assert ana.move == "play 9C"


def test_a_wild_joker_joins_a_set_only_when_it_is_asked_for():
    hands = ["6C 9C 9D LJ HJ", "5H KS", "3C 5C 5D"]
    ana = choosing("president", hands, ["2 play 5C 5D"], seats=3, jokers="wild")
    assert [ana.press("6C"), ana.press("6C")] == [None, None]
    ana.type("w")
    assert ana.move == "play 6C LJ"
    assert [ana.press("9C"), ana.move] == [None, "play 9C 9D"]
    assert [ana.press("HJ"), ana.press("HJ")] == [None, "play 9C HJ"]


def test_the_cards_to_pass_on_a_nil_are_gathered():
    bids = ["0 nil", "1 bid 3", "2 bid 3", "3 bid 3"]
    ana = choosing("spades", filled(["AS KH", "", "", ""]), bids, nil_pass=2)
    assert [ana.press("AS"), ana.press("KH"), ana.press("KH")] == [None, None, "give KH AS"]


@pytest.mark.parametrize("variant", range(3))
@pytest.mark.parametrize("name", GAMES)
def test_whatever_keys_are_pressed_only_legal_moves_come_out(name, variant):
    game, dice, made = GAMES[name], random.Random(variant), 0
    options = any_options(game, dice) if variant else {}
    for state, _ in positions(game, options | {"rounds": 2}, 2):
        for seat in game.may_move(state):
            player = Choosing(game.view(state, seat))
            for _ in range(8):
                player.step(dice.choice([-1, 1]))
                player.type(dice.choice("0123456789jqkanw"))
                player.press(dice.choice(player.items))
                player.choose(player.resized(dice.choice([-1, 1])) or player.chosen)
                if player.move:
                    made += bool(game.decide(state, seat, player.move))
    assert made > 200
