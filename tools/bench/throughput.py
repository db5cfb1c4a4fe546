"""The host, the floor and the peer under the same load, each in a fresh process."""

from collections.abc import Iterator, Sequence
from functools import partial

from client.protocol.invite import read_invite
from tools.bench import peer
from tools.bench.floor import FloorTable
from tools.bench.host_load import HostTable
from tools.bench.load import Opener, Result, run_load
from tools.bench.processes import PYTHON, host_command, scratch_folder, started
from tools.running import run_serving


def measure_servers(counts: Sequence[int], seconds: float, with_peer: bool) -> Iterator[Result]:
    peer_command = peer.install() if with_peer else None
    for count in counts:

        def run(server: str, pid: int, opener: Opener, count: int = count) -> Result:
            return run_serving(run_load(server, pid, opener, count, seconds))

        with scratch_folder() as folder:
            with started(host_command(folder / "host.db", "--rate", "1000000")) as (pid, first):
                yield run("cardtable", pid, partial(HostTable.open, read_invite(first["invite"])))
            with started([*PYTHON, "-m", "tools.bench.floor", str(folder / "f.db")]) as (
                pid,
                first,
            ):
                yield run("floor", pid, partial(FloorTable.open, first["port"]))
        if peer_command:
            with started(*peer_command) as (pid, first):
                yield run("peer", pid, partial(peer.PeerTable.open, first["port"]))
