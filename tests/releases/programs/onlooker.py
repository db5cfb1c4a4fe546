"""Reads the screen as the first release's terminal does, and asks for table 1.

It is written against that release, so it is never edited to suit a later one.
"""

import asyncio
import json
import sys

import msgspec

from client.dialing import dial
from client.keyring import Keyring
from client.protocol import requests as ask
from client.protocol.invite import read_invite
from client.protocol.replies import Refused
from client.protocol.screen import Screen
from client.session import Session
from engine.registry import GAMES


async def visit(invite):
    session, refusals = Session(read_invite(invite), Keyring(None), dial), []
    async with asyncio.timeout(60), asyncio.TaskGroup() as group:
        running = group.create_task(session.run())
        await session.connected()
        await session.request(ask.Name("Onlooker"))
        for request in (ask.Sit(1), ask.Watch(1)):
            try:
                await session.request(request)
            except Refused as refusal:
                refusals.append(refusal.text)
        running.cancel()
    screen = msgspec.convert(session.screen, Screen)

    def ranges(game):
        return [(option.key, option.default, option.limits) for option in game.options]

    return {
        "refusals": refusals,
        "tables": [card.id for card in screen.lobby],
        "knows_every_option": all(ranges(g) == ranges(GAMES[g.name]) for g in screen.host.games),
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(visit(sys.argv[1]))))
