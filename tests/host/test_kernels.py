from importlib import import_module
from pathlib import Path

import pytest

from host.runtime.bots import kernels


@pytest.mark.parametrize(("game", "entry"), [("president", "play_out"), ("spades", "try_moves")])
def test_compiling_leaves_a_stamp_where_numba_keeps_the_kernel(game, entry):
    kernels.compile_kernel(game)
    compiled = getattr(import_module(f"engine.bots.{game}.search.kernel"), entry)
    assert kernels.is_compiled(game)
    assert Path(compiled.stats.cache_path).is_relative_to(kernels._stamp(game).parent)
