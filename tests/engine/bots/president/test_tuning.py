from pathlib import Path

from engine.bots.president import tuned
from tools.tuning.president import source


def test_the_weights_in_use_are_as_the_tuner_writes_them():
    assert Path(tuned.__file__).read_text("utf-8") == source(tuned.HABITS)
