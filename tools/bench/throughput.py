"""The host, the floor and the peer under the same load, each in a fresh process."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial

from tools.bench import peer
from tools.bench.floor import FloorTable
from tools.bench.host_load import HostTable
from tools.bench.load import Load, Result, measure
from tools.bench.processes import PYTHON, hosting, scratch_folder, started
from tools.running import run_serving


def measure_servers(counts: Sequence[int], seconds: float, with_peer: bool) -> Iterator[Result]:
    peer_command = peer.install() if with_peer else None
    for count in counts:
        with ExitStack() as stack:
            pid, invite = stack.enter_context(hosting("--rate", "1000000"))
            loads = [Load("cardtable", pid, partial(HostTable.open, invite))]

            folder = stack.enter_context(scratch_folder())
            floor = [*PYTHON, "-m", "tools.bench.floor", str(folder / "floor.db")]
            pid, first = stack.enter_context(started(floor))
            loads.append(Load("floor", pid, partial(FloorTable.open, first["port"])))

            if peer_command:
                pid, first = stack.enter_context(started(*peer_command))
                loads.append(Load("peer", pid, partial(peer.PeerTable.open, first["port"])))
            yield from run_serving(measure(loads, count, seconds))
