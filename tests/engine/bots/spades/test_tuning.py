from pathlib import Path

from engine.bots.spades import tuned
from engine.bots.spades.habits import SHARP
from tools.tuning.spades import source
from tools.tuning.spades_rounds import dealt, margin


def test_the_weights_in_use_are_as_the_tuner_writes_them():
    written = source(tuned.WEIGHTS, tuned.STEADY_SLIPS, tuned.CASUAL_SLIPS)
    assert Path(tuned.__file__).read_text("utf-8") == written


def test_the_tuner_scores_overbidding_as_a_loss():
    sound, rash = (tuned.WEIGHTS, SHARP), (tuned.WEIGHTS._replace(ace=2.0), SHARP)
    assert margin(rash, sound, dealt(2000, 0)) < -10
    assert margin(sound, rash, dealt(2000, 0)) > 10
