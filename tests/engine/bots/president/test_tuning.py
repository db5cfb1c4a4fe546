from pathlib import Path

import pytest

from engine.bots.president import learned, tuned
from engine.bots.president.weights import stored_weights
from engine.registry import GAMES
from tools.tuning import president_policy, variants
from tools.tuning.president import source
from tools.tuning.variants import single_variants


def test_the_weights_in_use_are_as_the_tuner_writes_them():
    assert Path(tuned.__file__).read_text("utf-8") == source(tuned.HABITS)
    assert Path(learned.__file__).read_text("utf-8") == president_policy.source(stored_weights())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_table_of_variants_has_a_row_in_which_each_one_counts(game):
    tables = single_variants(game)
    for option in game.options:
        assert not option.variant or any(next(iter(table)) == option.key for table in tables)
    needs = {
        "president": {"decks": 2, "seats": 5},
        "spades": {"blind_nil_pass": 3, "blind_nil": True},
    }
    assert needs[game.name] in tables


def test_equal_levels_come_out_level_in_every_row(monkeypatch):
    monkeypatch.setattr(variants, "PAIRINGS", (("reference", "reference"),) * 2)
    monkeypatch.setattr(variants, "single_variants", lambda game: [{"jokers": "wild"}])
    _, _, wild, pooled, *worst = variants.report(GAMES["president"], (1, 1), 1, seed=2)
    assert wild == '| `jokers="wild"` | 100% (100% to 100%) | 100% (100% to 100%) |'
    assert pooled.startswith("| 1 random combinations, pooled | 100%") and len(worst) == 2
