"""A log of many finished matches: making one, and timing what must stay quick on it."""

import asyncio
import json
import statistics
import subprocess
import time
import timeit
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from client.protocol import requests as ask
from client.protocol.invite import Invite, read_invite
from engine.fairness import hashed
from engine.registry import GAMES
from host.log.database import writing
from host.log.events import MatchOpened, Occupant, PlayerNamed, RoundClosed
from host.log.events import ShuffleCommitted as Committed
from host.log.events import ShuffleRevealed as Revealed
from host.log.recording import record, record_for_host, record_opening
from host.services import Services
from tools.bench.host_load import Guest
from tools.bench.processes import CARDTABLE, host_command, memory_mb, started

_PLAYERS = tuple(f"guest{number}" for number in range(8))
_MODES = (("president", "four"), ("spades", "five"))
_TRIES = 5


def _play_match(services: Services, number: int) -> None:
    """Five rounds of random legal moves by four of eight regulars, through the real log."""
    dice, log, (name, mode) = Random(number), services.log, _MODES[number % 2]
    game, tag = GAMES[name], dice.randbytes(8).hex()
    link = partial(services.keys.link, tag)
    seats = tuple(Occupant(player, player, "steady") for player in dice.sample(_PLAYERS, 4))
    options = game.options_in(game.mode(mode), {})
    opened = MatchOpened(
        tag, number, None, name, mode, options, "steady", True, seats, None, link(0), ()
    )
    values = tuple(dice.randbytes(32).hex() for _ in seats)
    match = record_opening(log, opened)
    match = record(log, match, [Committed(tuple(map(hashed, values))), Revealed(values)])
    while match.status == "running":
        this = match.state.round + 1
        events = game.deal(match.state, match.hands_for(this, link(this)))
        state = game.after(match.state, events)
        while state.in_round:
            seat = game.turn(state)[0]
            outcome = game.decide(state, seat, dice.choice(game.view(state, seat).legal))
            events += outcome
            state = game.after(state, outcome)
        match = record(log, match, [*events, RoundClosed(this, link(this))])


def fill(path: Path, matches: int, track: Callable[[range], Iterable[int]]) -> None:
    """Add matches until the log has this many."""
    with writing(path) as db:
        services = Services(db)
        log = services.log
        for player in set(_PLAYERS) - set(services.people.names):
            log.commit([partial(record_for_host, log, PlayerNamed(player, player))])
        for number in track(range(log.next_stream(), matches + 1)):
            log.commit([partial(_play_match, services, number)])


def _median_seconds(work: Callable[[], object]) -> float:
    return round(statistics.median(timeit.repeat(work, number=1, repeat=_TRIES)), 3)


def _seconds_to_invite(path: Path) -> float:
    def once() -> float:
        began = time.perf_counter()
        with started(host_command(path)):
            return time.perf_counter() - began

    return round(statistics.median(once() for _ in range(_TRIES)), 3)


def _time_requests(invite: Invite, match: int) -> dict[str, float | None]:
    requests = {
        "list of matches": ask.ListMatches(player=_PLAYERS[0]),
        "a player's records": ask.GetRecords(_PLAYERS[0]),
        "a match's record": ask.GetRecord(match),
        "a replay": ask.GetReplay(match, 5, 0),
    }
    with asyncio.Runner() as runner:
        guest = runner.run(Guest.arrive(invite))

        def seconds_for(request: ask.Request) -> float:
            return _median_seconds(lambda: runner.run(guest.ask(request)))

        with closing(guest.socket):
            return {f"page: {name} (s)": seconds_for(request) for name, request in requests.items()}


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
    with started(host_command(path, "--rate", "1000000")) as (_, first):
        figures |= _time_requests(read_invite(first["invite"]), matches)
    for arguments in (["matches"], ["export", str(matches)], ["replay", str(matches)]):
        command = [*CARDTABLE, *arguments, "--db", str(path)]
        run = partial(subprocess.run, command, capture_output=True, check=True)
        figures[f"command: {arguments[0]} (s)"] = _median_seconds(run)
    return figures | _time_audit(path)
