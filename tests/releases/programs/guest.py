"""Plays a shuffled match and a Daily through the client's API, and prints what it saw.

It is written against the first release, so it is never edited to suit a later one.
"""

import asyncio
import json
import sys

from client.dialing import dial
from client.keyring import Keyring
from client.protocol import requests as ask
from client.protocol.invite import read_invite
from client.protocol.replies import Refused
from client.session import Session
from client.verifying import typed_view
from client.witness import Witness
from engine.bots import roster
from engine.record import referee


def wants_me(screen):
    play = screen["play"]
    return play and (screen["table"]["stage"] == "over" or 0 in play["view"]["turn"])


async def play(session, witness, setup):
    await session.request(ask.Open(setup))
    await session.request(ask.Start())
    while await session.until(wants_me) and session.screen["table"]["stage"] != "over":
        view = typed_view(session.screen["play"]["view"])
        await session.move(roster.choose(view, "steady", 0).move)

    view, match = session.screen["play"]["view"], session.screen["table"]["match"]
    await witness.verdict_on(view["round"])
    record = referee(json.loads(await session.request(ask.GetRecord(match))))
    replay = await session.request(ask.GetReplay(match, 1, 0))
    seen = {
        "match": match,
        "verdicts": [verdict.text for verdict in witness.verdicts.values()],
        "record_agrees": list(record.state.totals) == list(view["totals"]),
        "replay_agrees": list(replay["totals"][-1]) == list(view["totals"]),
    }
    await session.request(ask.Leave())
    return seen


async def visit(invite):
    session = Session(read_invite(invite), Keyring(None), dial)
    witness = Witness(session)
    async with asyncio.timeout(60), asyncio.TaskGroup() as group:
        running = [group.create_task(session.run()), group.create_task(witness.run())]
        await session.connected()
        await session.request(ask.Name("Ana"))
        seen = {
            "shuffled": await play(
                session, witness, ask.Setup("president", "house", {"rounds": 2})
            ),
            "daily": await play(session, witness, ask.Setup("spades", "daily")),
        }
        board = await session.request(ask.GetDaily("spades"))
        seen["board"] = [board["day"], [row["name"] for row in board["ranked"]]]
        seen["matches"] = [row["status"] for row in await session.request(ask.ListMatches())]
        try:
            await session.request(ask.Upload(0, 2000, b"{"))
        except Refused as refusal:
            seen["upload_refused"] = refusal.code
        for task in running:
            task.cancel()
    return seen


if __name__ == "__main__":
    print(json.dumps(asyncio.run(visit(sys.argv[1]))))
