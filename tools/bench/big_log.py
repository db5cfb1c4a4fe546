"""Timing what must stay quick on a log of many matches, of which the first is the longest."""

import asyncio
import json
import statistics
import subprocess
import time
import timeit
from contextlib import closing
from functools import partial
from pathlib import Path

from client.protocol import requests as ask
from client.protocol.invite import Invite
from host.limits import Limits
from tools.bench.filling import PLAYERS
from tools.bench.host_load import Guest
from tools.bench.processes import CARDTABLE, hosting, memory_mb
from tools.running import run_serving

_TRIES = 5
_PIECE = 3000


def _seconds_to_invite(path: Path) -> float:
    def once() -> float:
        began = time.perf_counter()
        with hosting(db=path):
            return time.perf_counter() - began

    return round(statistics.median(once() for _ in range(_TRIES)), 3)


def _upload(record: str) -> list[ask.Request]:
    """As many rounds of that record as the page will open."""
    whole = json.loads(record)
    data = json.dumps(whole | {"rounds": whole["rounds"][: Limits().upload_rounds]}).encode()
    return [ask.Upload(at, len(data), data[at : at + _PIECE]) for at in range(0, len(data), _PIECE)]


async def _beside_pings(
    guest: Guest, other: Guest, requests: list[ask.Request]
) -> tuple[float, float]:
    """How long the requests take, and the longest that another guest's ping waits meanwhile."""

    async def ask_all() -> float:
        for request in requests:
            await guest.ask(request)
        return time.perf_counter() - began

    began, longest = time.perf_counter(), 0.0
    asking = asyncio.create_task(ask_all())
    while not asking.done():
        sent = time.perf_counter()
        await other.ask(ask.Ping())
        longest = max(longest, time.perf_counter() - sent)
        await asyncio.sleep(0.001)
    return await asking, longest


async def _time_requests(invite: Invite, match: int) -> dict[str, float | None]:
    guest, other = await Guest.arrive(invite), await Guest.arrive(invite)
    figures: dict[str, float | None] = {}
    with closing(guest.socket), closing(other.socket):
        await guest.ask(ask.Name("Reader", numbered=True))
        cases: dict[str, list[ask.Request]] = {
            "list of matches": [ask.ListMatches(player=PLAYERS[0])],
            "a player's records": [ask.GetTotals(PLAYERS[0])],
            "tonight's standings": [ask.GetStandings()],
            "the standings of all time": [ask.GetStandings(span="all")],
            "a player's page": [ask.GetProfile("spades", PLAYERS[0])],
            "a match's record": [ask.GetRecord(match)],
            "a replay": [ask.GetReplay(match, 5, 0)],
            "a replay of round 499": [ask.GetReplay(1, 499, 0)],
            "a proof of round 499": [ask.GetProof(1, 499)],
            "a record of 500 rounds": [ask.GetRecord(1)],
            "play on from round 499": [ask.PlayOn(1, 499, 10, 0), ask.Leave()],
            "an upload of 100 rounds": _upload(await guest.ask(ask.GetRecord(1))),
        }
        for name, requests in cases.items():
            tries = [await _beside_pings(guest, other, requests) for _ in range(_TRIES)]
            seconds, waits = zip(*tries, strict=True)
            figures[f"page: {name} (s)"] = round(statistics.median(seconds), 3)
            figures[f"longest wait beside {name} (ms)"] = round(max(waits) * 1000, 1)
    return figures


def _time_audit(path: Path) -> dict[str, float | None]:
    command, sizes = [*CARDTABLE, "audit", "--json", "--db", str(path)], []
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as audit:
        while True:
            try:
                report = json.loads(audit.communicate(timeout=2)[0])
                break
            except subprocess.TimeoutExpired:
                sizes.append(memory_mb(audit.pid) or 0)
    return {
        "audit: events": report["events"],
        "audit: events a second": round(report["events"] / (time.perf_counter() - began)),
        "audit: memory after 2 s (MB)": sizes[0] if sizes else None,
        "audit: most memory (MB)": max(sizes, default=None),
    }


def measure_log(path: Path, empty: Path, matches: int) -> dict[str, float | None]:
    figures: dict[str, float | None] = {
        "command to invite, new log (s)": _seconds_to_invite(empty),
        "command to invite, this log (s)": _seconds_to_invite(path),
    }
    with hosting("--rate", "1000000", db=path) as (_, invite):
        figures |= run_serving(_time_requests(invite, matches))
    last = [str(matches)]
    for name, more in {"matches": [], "standings": [], "export": last, "replay": last}.items():
        command = [*CARDTABLE, name, *more, "--db", str(path)]
        run = partial(subprocess.run, command, capture_output=True, check=True)
        tries = timeit.repeat(run, number=1, repeat=_TRIES)
        figures[f"command: {name} (s)"] = round(statistics.median(tries), 3)
    return figures | _time_audit(path)
