"""A real host process, killed with SIGKILL at random moments while tables are playing.

`python -m tests.simulation.kills 200` is the long run.
"""

import asyncio
import random
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from client.protocol import requests as ask
from client.protocol.replies import Refused
from host.log.database import reading
from tests.club import Guest, on_turn
from tests.host_process import Host
from tools.audit.log import LogAudit

TABLES = [("spades", {"rounds": 50, "blind_nil": True}), ("president", {"rounds": 20})] * 2


class Player(Guest):
    def __init__(self, link):
        super().__init__(link)
        self.acknowledged, self.furthest = set(), {}
        self.listeners.append(self._note)

    def _note(self):
        play, table = self.screen["play"], self.screen["table"]
        if play:
            assert play["version"] >= self.furthest.get(table["match"], 0), "a move was taken back"
            self.furthest[table["match"]] = play["version"]
            self.acknowledged.add(play["done"])

    async def keep_playing(self, dice):
        def is_needed(screen):
            table = screen["table"]
            leads = table and table["leader"] == self.player
            return on_turn(screen) or (leads and table["stage"] in ("lobby", "over"))

        while True:
            await self.until(is_needed)
            with suppress(Refused):
                if on_turn(self.screen):
                    await self.move(dice.choice(self.view["legal"]))
                else:
                    await self.request(ask.Start())


async def run_kills(folder, kills, seed=0):
    """Returns how many acknowledged moves were checked, and the audit's report."""
    dice, players = random.Random(seed), []
    host = await asyncio.to_thread(Host, folder, "--rate", "100000")
    try:
        for game, options in TABLES:
            trio = [Player(host.invite.replace("table.test", "127.0.0.1")) for _ in range(3)]
            players += trio
            for player in trio:
                await player.insist(ask.Name("Guest", numbered=True))
                table = trio[0].table
                await player.request(
                    ask.Sit(table["id"]) if table else ask.Open(ask.Setup(game, "house", options))
                )
        playing = [asyncio.create_task(player.keep_playing(dice)) for player in players]
        for _ in range(kills):
            moves = sum(len(player.acknowledged) for player in players)
            async with asyncio.timeout(60):
                while sum(len(player.acknowledged) for player in players) < moves + 20:
                    await asyncio.sleep(0.005)
            await asyncio.sleep(dice.random() * 0.3)
            host.kill()
            await asyncio.to_thread(host.start)
        for task in playing + [player.running for player in players]:
            assert not task.done(), task.exception()
            task.cancel()
    finally:
        host.kill()
        for player in players:
            await player.hang_up()

    assert not host.errors
    with reading(host.db) as db:
        logged = Counter(
            cause for (cause,) in db.execute("SELECT cause FROM events WHERE cause != ''")
        )
        acknowledged = set().union(*(player.acknowledged for player in players)) - {""}
        assert acknowledged <= set(logged), "an acknowledged move was lost"
        assert set(logged.values()) == {1}, "a move was made twice"
        receipts = [receipt for player in players for receipt in player.keyring.receipts]
        return len(acknowledged), LogAudit(db, None, receipts, lambda: None).run()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        moves, report = asyncio.run(run_kills(Path(scratch), int(sys.argv[1])))
    print(f"{moves} acknowledged moves, none lost or doubled. The audit passed: {report}")
