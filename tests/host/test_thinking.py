import asyncio
import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import closing

from msgspec.structs import replace

from engine.bots import roster
from engine.bots.advice import Advice
from engine.registry import GAMES
from host.runtime.bots import kernels
from host.runtime.bots.pool import BotPool
from tests.playing import positions


def opening_view():
    game = GAMES["president"]
    state, _ = next(positions(game, {}, seed=2))
    return game.view(state, state.turn)


def answer_of(level, view):
    return replace(roster.choose(view, level, 5), level=level)


async def test_sharp_answers_until_master_is_ready_or_when_it_dies_and_no_review_delays_it(
    caplog, monkeypatch
):
    monkeypatch.setattr(kernels, "is_compiled", lambda game: False)
    view, others = opening_view(), set(multiprocessing.active_children())
    with closing(BotPool()) as bots:
        assert await bots.advise(view, "master", 5) == answer_of("sharp", view)
        await bots.warm_up("president")
        endless_review = asyncio.create_task(bots._unhurried.run(time.sleep, 100))
        await asyncio.sleep(0)
        assert await bots.advise(view, "master", 5) == answer_of("master", view)
        assert endless_review.cancel() and not caplog.text

        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        assert await bots.advise(view, "master", 5) == answer_of("sharp", view)
        assert "Sharp moved" in caplog.text
        assert await bots.advise(view, "master", 5) == answer_of("master", view)


async def test_a_bots_own_move_is_neither_explained_nor_worded(monkeypatch):
    view = opening_view()
    move = answer_of("sharp", view).move
    monkeypatch.delattr(roster, "explain")
    with closing(BotPool()) as bots:
        assert await bots.choose(view, "sharp", 5) == Advice(move, "", level="sharp")


async def test_a_host_starts_a_compiler_only_for_a_kernel_that_has_no_fresh_stamp(
    tmp_path, monkeypatch
):
    source = tmp_path / "rules.py"
    source.touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(kernels, "_ENGINE", tmp_path)
    monkeypatch.setattr(roster, "warm_up", lambda game: None)

    async def compiled_at_a_start():
        jobs = []

        async def run(workers, job, game):
            jobs.append(game)
            job(game)

        monkeypatch.setattr(kernels.Workers, "run", run)
        before = asyncio.all_tasks()
        with closing(BotPool()) as bots:
            bots.prepare(["spades", "president", "spades"])
            await asyncio.gather(*asyncio.all_tasks() - before)
        return jobs

    assert await compiled_at_a_start() == ["spades", "president"]
    assert await compiled_at_a_start() == []
    os.utime(source, (1, 1))
    assert await compiled_at_a_start() == ["spades", "president"]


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
