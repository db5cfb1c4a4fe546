from pathlib import Path

from engine.bots.spades import tuned
from engine.bots.spades.masks import PACK
from tools.tuning.spades import source
from tools.tuning.spades_rounds import dealt


def test_the_weights_in_use_are_as_the_tuner_writes_them():
    written = source(tuned.WEIGHTS, tuned.STEADY_SLIPS, tuned.CASUAL_SLIPS)
    assert Path(tuned.__file__).read_text("utf-8") == written


def test_the_tuner_deals_each_card_once():
    for hands in dealt(20, 0)["hands"].tolist():
        assert sum(hands) == PACK
        assert [hand.bit_count() for hand in hands] == [13] * 4
