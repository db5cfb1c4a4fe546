from pathlib import Path

import numpy as np
import pytest

from engine.bots.president.heuristics import tuned
from engine.bots.president.search.kernel import NETWORK_FILE, trained_network
from engine.registry import GAMES
from tools.tuning import president_policy, variants
from tools.tuning.president import source
from tools.tuning.variants import single_variants


def test_the_weights_in_use_are_as_the_tuner_writes_them(tmp_path):
    assert Path(tuned.__file__).read_text("utf-8") == source(tuned.TUNED)
    president_policy.store(trained_network(), tmp_path / "network.npz")
    written, in_use = (
        np.load(file)["network"] for file in (tmp_path / "network.npz", NETWORK_FILE)
    )
    np.testing.assert_array_equal(written, in_use, strict=True)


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
