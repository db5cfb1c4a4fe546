import json
import math
from collections import Counter
from datetime import date
from hashlib import sha256

import pytest

from engine import deal as dealing
from engine.cards import DECK
from engine.deal import daily_seed, deal, shuffle
from engine.registry import GAMES
from tests.playing import FIXTURES

DAILIES = json.loads((FIXTURES / "daily.json").read_text())


@pytest.mark.parametrize("daily", DAILIES, ids=lambda daily: f"{daily['game']} {daily['date']}")
def test_a_daily_has_the_published_cards(daily):
    game, day = daily["game"], date.fromisoformat(daily["date"])
    assert daily_seed(game, day, 1).hex() == daily["seed_of_round_1"]
    for number, expected in enumerate(daily["rounds"], 1):
        hands = deal(daily_seed(game, day, number), number, 4)
        assert [" ".join(hand) for hand in hands] == expected["hands"]


@pytest.mark.parametrize("case", json.loads((FIXTURES / "packs.json").read_text()))
def test_other_packs_are_dealt_as_a_separate_implementation_deals_them(case):
    game = GAMES[case["game"]]
    options = game.read_options(case["options"])
    hands = deal(bytes.fromhex(case["seed"]), case["round"], options.seats, game.pack(options))
    assert [" ".join(hand) for hand in hands] == case["hands"]


def test_the_extra_cards_go_to_the_dealers_left():
    assert [len(hand) for hand in deal(bytes(32), 1, 5)] == [11, 11, 10, 10, 10]
    assert [len(hand) for hand in deal(bytes(32), 5, 5)] == [11, 10, 10, 10, 11]


def test_a_word_that_would_bias_the_shuffle_is_discarded(monkeypatch):
    fair = shuffle(bytes(32))
    words = dealing._words
    limit = 2**32 - 2**32 % 52
    monkeypatch.setattr(
        dealing, "_words", lambda seed: (w for s in ([limit], words(seed)) for w in s)
    )
    assert shuffle(bytes(32)) == fair


def deviation_from_uniform(shuffler, trials=10_000):
    """Chi-squared over card and position, in standard deviations from what chance would give."""
    counts = Counter()
    for trial in range(trials):
        counts.update(enumerate(shuffler(sha256(b"%d" % trial).digest())))
    expected = trials / 52
    cells = (counts[position, card] for position in range(52) for card in DECK)
    # Scaled by 51/52, since the cells of one permutation are not independent.
    statistic = sum((count - expected) ** 2 / expected for count in cells) * 51 / 52
    freedom = 51 * 51
    return (statistic - freedom) / math.sqrt(2 * freedom)


def test_every_card_is_as_likely_in_every_position():
    assert abs(deviation_from_uniform(shuffle)) < 3.3


def test_that_statistic_catches_the_classic_wrong_shuffle():
    def swap_with_any(seed):
        deck = list(DECK)
        for index, word in zip(range(52), dealing._words(seed), strict=False):
            deck[index], deck[word % 52] = deck[word % 52], deck[index]
        return deck

    assert deviation_from_uniform(swap_with_any) > 10
