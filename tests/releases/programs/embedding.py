"""Starts a host inside this program, plays at it, uses the engine, and prints what it saw.

It is written against the first release, so it is never edited to suit a later one.
"""

import asyncio
import json
import random
import sys
from datetime import date
from pathlib import Path

from guest import visit

from engine.cards import read_cards, show, without
from engine.deal import daily_seed, deal
from engine.fairness import chain_link, hashed, round_seed
from engine.record import BadRecord, referee, steps, write_record
from engine.record_file import read_records
from engine.registry import GAMES
from engine.values import IllegalMove
from host.limits import Limits, Waits
from host.log.database import writing
from host.net.server import listen, serving
from host.services import Services
from host.surroundings import Surroundings


class NewYear(Surroundings):
    def __init__(self):
        self.dice = random.Random(1)
        self.was_asked = False

    def now(self):
        return 1_767_268_800_000

    def random(self, size):
        self.was_asked = True
        return self.dice.randbytes(size)


async def host_and_visit(path):
    limits = Limits(messages_per_second=1e6, upload_bytes=1000)
    waits = Waits(pace=0, shuffle=60, score=45, idle=30, empty_table=1800, knock=300)
    around = NewYear()
    with writing(path) as db:
        services = Services(db, limits=limits, waits=waits, around=around)
        async with serving(services, listen("127.0.0.1", 0)) as server:
            seen = await visit(server.host.door.link(services.keys.invite))
    return seen | {"used_our_randomness": around.was_asked}


def use_game(name):
    game, dice = GAMES[name], random.Random(1)
    state, events = game.start(game.read_options({"rounds": 2})), []
    while state.phase != "finished":
        if state.in_round:
            seat = game.turn(state)[0]
            new = game.decide(state, seat, dice.choice(sorted(game.view(state, seat).legal)))
        else:
            number = state.round + 1
            new = game.deal(state, deal(daily_seed(name, date(2026, 1, 1), number), number, 4))
        state, events = game.after(state, new), [*events, *new]

    written = write_record(name, {"rounds": 2}, "ABCD", events)
    ((_, record),) = read_records([json.dumps(written).encode("utf-16")])
    seen = {
        "record": written,
        "verdict": record.verdict(),
        "told": [step.told(record.players) for step in steps(record)],
    }
    try:
        game.decide(next(steps(record)).after, 0, "dance")
    except IllegalMove as refusal:
        seen["illegal"] = [refusal.code, refusal.said_of("You")]
    try:
        referee(written | {"options": {"round": 2}})
    except BadRecord as fault:
        seen["bad_record"] = fault.verdict()
    return seen


secret = "ab" * 32
report = {
    "host": asyncio.run(host_and_visit(Path(sys.argv[1]))),
    "president": use_game("president"),
    "spades": use_game("spades"),
    "cards": show(*without(read_cards("10s 2♣ ah"), ("AH",))),
    "seed": round_seed(chain_link(secret, 1), [hashed(secret), None]).hex(),
}
print(json.dumps(report))
