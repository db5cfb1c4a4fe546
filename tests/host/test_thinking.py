import asyncio
import multiprocessing
import subprocess
import sys

from engine.bots import roster
from engine.registry import GAMES
from host.runtime.bot_pool import BotPool
from tests.playing import positions


async def test_sharp_moves_when_masters_worker_dies_and_a_new_worker_follows(caplog):
    game, bots = GAMES["president"], BotPool()
    state, _ = next(positions(game, {}, seed=2))
    view = game.view(state, state.turn)
    try:
        others = set(multiprocessing.active_children())
        thinking = asyncio.create_task(bots.choose(view, "master", 5))
        await asyncio.sleep(0)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        assert await thinking == roster.choose(view, "sharp", 5)
        assert "Sharp moved" in caplog.text
        caplog.clear()
        assert await bots.choose(view, "master", 5) == roster.choose(view, "master", 5)
        assert not caplog.text
    finally:
        bots.close()


def test_the_host_loads_neither_numba_nor_textual_for_the_other_levels():
    program = """
import sys, tools.commands.host
from engine.bots import roster
from engine.registry import GAMES
from tests.playing import positions
for game in GAMES.values():
    list(positions(game, {"rounds": 1}, 1, lambda v, _: roster.choose(v, "sharp", 0).move))
print(sorted({"numba", "textual"} & set(sys.modules)))"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
