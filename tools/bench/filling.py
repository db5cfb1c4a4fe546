"""Filling a log with finished matches, through the real rules and the real log but no sockets."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random

from client.protocol import requests as ask
from engine.fairness import hashed
from engine.registry import GAMES
from host.domain import commands
from host.domain.config import TableConfig, config_for
from host.domain.events import PlayerNamed
from host.domain.now import Attendance, Lookups, Now
from host.domain.sources import Viewer
from host.domain.table import handle
from host.domain.table_state import Table
from host.log.database import writing
from host.log.keys import read_people
from host.log.reading import unstored
from host.log.recording import record, record_for_host
from host.log.resuming import next_table
from host.services import Services

PLAYERS = tuple(f"guest{number}" for number in range(8))
_USUAL = (
    config_for(GAMES["president"], {}, "steady"),
    config_for(GAMES["spades"], {"rounds": 5}, "steady"),
)
_ENDLESS = config_for(GAMES["spades"], {"target": 2000}, "steady")
"""Random bids lose points, so nobody reaches the target."""


def _play_match(services: Services, config: TableConfig, dice: Random) -> None:
    """Random legal moves by four of the regulars, to the end of the match or of its 500 links."""
    log, today = services.log, services.surroundings.today()
    lookups = Lookups(services.limits, str, str, lambda _: Viewer(today), services.keys.link)
    stored, tag = unstored(Table(next_table(log), config)), dice.randbytes(8)

    def do(by: str | None, command: commands.Command) -> None:
        nonlocal stored
        events = handle(
            stored.table, command, Now(by, today, tag, lookups, attendance=Attendance())
        )
        stored = record(log, stored, events, getattr(command, "token", ""))

    players = dice.sample(PLAYERS, 4)
    do(players[0], commands.OpenTable())
    for player in players[1:]:
        do(player, ask.Sit(stored.table.id))
    do(players[0], ask.Start())
    values = {player: dice.randbytes(32).hex() for player in players}
    for player, value in values.items():
        do(player, ask.Commit(tag.hex(), hashed(value)))
    do(None, commands.FinishShuffleStep())
    for player, value in values.items():
        do(player, ask.Reveal(tag.hex(), value))
    do(None, commands.FinishShuffleStep())
    while stored.table.running:
        match = stored.table.running_match()
        if match.state.in_round:
            seat = match.game.turn(match.state)[0]
            move = dice.choice(match.game.view(match.state, seat).legal)
            do(players[seat], ask.MakeMove(str(match.version), tag.hex(), match.version, move))
        else:
            do(None, commands.Deal())
    do(None, commands.PutAway())


def fill(
    path: Path, matches: int, track: Callable[[range], Iterable[int]], *, longest_first: bool
) -> None:
    """Add matches until the log has this many. The first can be as long as any match may be."""
    with writing(path) as db:
        services = Services(db)
        log = services.log
        for player in set(PLAYERS) - set(read_people(db).names):
            log.commit([partial(record_for_host, log, PlayerNamed(player, player))])
        for number in track(range(log.next_match(), matches + 1)):
            config = _ENDLESS if longest_first and number == 1 else _USUAL[number % 2]
            log.commit([partial(_play_match, services, config, Random(number))])
