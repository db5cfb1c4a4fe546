from collections import Counter
from itertools import combinations
from statistics import correlation

import pytest
from msgspec.structs import replace

from engine.bots import roster
from engine.cards import DECK
from engine.registry import GAMES
from engine.strength import odds
from tests.playing import positions


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_odds_are_those_of_every_possible_hand_from_any_pack(game):
    measure = replace(game.measure(game.read_options({})), pack=DECK[35:41] * 2 + DECK[46:])
    totals = Counter(map(measure.of, combinations(measure.pack, 4)))
    found = odds(measure, 4)
    assert {total: found[total].chance for total in found} == pytest.approx(
        {total: count / totals.total() for total, count in totals.items()}
    )
    assert sum(each.chance * each.beats for each in found.values()) == pytest.approx(0.5)


def strength_and_result(name, result, deals):
    """Their correlation, over single rounds among four Sharp bots."""
    game, pairs = GAMES[name], []
    measure = game.measure(game.read_options({}))
    for seed in range(deals):
        *_, (state, _) = positions(
            game, {"rounds": 1}, seed, lambda view, _: roster.choose(view, "sharp", 0).move
        )
        pairs += zip(
            map(measure.of, state.dealt), game.round_verdicts(state)[0][result], strict=True
        )
    return correlation(*zip(*pairs, strict=True))


@pytest.mark.parametrize(("name", "result"), [("spades", "tricks"), ("president", "points")])
def test_stronger_hands_do_better(name, result):
    assert strength_and_result(name, result, deals=40) > 0.3
