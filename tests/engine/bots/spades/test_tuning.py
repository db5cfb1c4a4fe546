from pathlib import Path

import numpy as np

from engine.bots.spades.heuristics import tuned
from tools.tuning.spades import source
from tools.tuning.spades_rounds import dealt


def test_the_weights_in_use_are_as_the_tuner_writes_them():
    written = source(tuned.WEIGHTS, tuned.STEADY_SLIPS, tuned.CASUAL_SLIPS)
    assert Path(tuned.__file__).read_text("utf-8") == written


def test_the_tuner_deals_each_card_once():
    for position in dealt(20, np.random.default_rng(0), {"seats": 3, "trumps": "jokers"}):
        assert position["hands"].sum() == position["pack"]
        assert [hand.bit_count() for hand in position["hands"].tolist()[:3]] == [18] * 3
