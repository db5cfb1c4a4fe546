"""The jobs are the standard library's functions, so that a worker has little to import."""

import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing

import pytest

from host.runtime.workers import Workers

posix = pytest.mark.skipif(sys.platform == "win32", reason="It needs niceness and signals")


@posix
async def test_one_worker_starts_for_one_job_gives_way_and_leaves_ctrl_c_to_its_parent():
    others = set(multiprocessing.active_children())
    with closing(Workers(4, niceness=3)) as workers:
        assert set(multiprocessing.active_children()) <= others
        pid = await workers.run(os.getpid)
        assert [worker.pid for worker in set(multiprocessing.active_children()) - others] == [pid]
        assert os.getpriority(os.PRIO_PROCESS, pid) == min(os.nice(0) + 3, 19)
        assert await workers.run(signal.getsignal, signal.SIGINT) == signal.SIG_IGN


async def test_a_worker_that_dies_or_hangs_is_replaced():
    with closing(Workers(1)) as workers:
        with pytest.raises(BrokenExecutor):
            await workers.run(os._exit, 1)
        hung = await workers.run(os.getpid)
        workers._patience = 0.05
        with pytest.raises(BrokenExecutor):
            await workers.run(time.sleep, 1000)
        workers._patience = 120
        assert await workers.run(os.getpid) != hung
        while hung in [worker.pid for worker in multiprocessing.active_children()]:
            time.sleep(0.01)


def test_results_come_in_order_and_stopping_early_ends_jobs_that_have_no_end():
    others = set(multiprocessing.active_children())
    jobs = itertools.chain(["ab", "", "cd"], itertools.repeat(range(10**18)))
    with closing(Workers(2).chain(iter, jobs)) as results:
        assert list(itertools.islice(results, 4)) == list("abcd")
    assert set(multiprocessing.active_children()) <= others


def test_a_busy_worker_ends_when_its_parent_is_killed():
    program = """
import asyncio
from host.runtime.workers import Workers
asyncio.run(Workers(1).run(exec, "import time; print('busy', flush=True); time.sleep(1000)"))"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", program], text=True, **pipes) as parent:
        assert parent.stdout.readline() == "busy\n"
        parent.kill()
        # The worker shares this pipe, which therefore ends only when the worker has.
        assert parent.stdout.read() == ""
