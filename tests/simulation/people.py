"""The owner removes and merges people at a table and a night, on the same bad network and disk."""

import asyncio
from contextlib import suppress
from math import inf

from client.link import Shut
from client.protocol import requests as ask
from client.protocol.invite import read_invite
from client.protocol.replies import Refused
from host.domain.events import PlayerReadmitted, PlayerRemoved, PlayersMerged
from host.domain.night.events import SittingBegun
from host.domain.night.state import people_of
from host.log.keys import read_people
from host.log.reading import host_events, load_table, night_numbers, replay_night, table_numbers
from tests.simulation.checks import check_verdicts_and_log
from tests.simulation.world import Guest, World

NIGHT = ask.NightSetup(ask.Setup("spades", "house"), "pairs", rounds=1)
STEPS = 40


class PeopleWorld(World):
    def is_open(self):
        return True

    async def play(self):
        self.boot()
        invite = read_invite(self.host.invites.link(self.host.services.keys.invite))
        self.guests = [Guest(self, invite) for _ in range(self.dice.choice([4, 5, 6]))]
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._stay(guest)) for guest in self.guests]
            for guest in self.guests:
                await guest.insist(ask.Name("Guest", numbered=True))
            for _ in range(STEPS):
                await asyncio.sleep(self.dice.random() * 0.2)
                tasks.append(group.create_task(self._act(self.dice.choice(self.guests))))
                if self.host and self.dice.random() < 0.12:
                    self.host.services.background.spawn(self._change_people(self.host))
            self.weather.calm = True
            await asyncio.sleep(10)
            for task in tasks:
                task.cancel()
        self.crash()

    async def _stay(self, guest):
        with suppress(Shut):
            await guest.run()

    def _somebody(self):
        return self.dice.choice(self.guests).screen["me"]["player"]

    async def _act(self, guest):
        tables, first = [*table_numbers(self.db), 1], self.guests[0]
        request = self.dice.choice(
            [
                *(ask.SignIn(1), ask.SignIn(1), ask.PairUp(1, self._somebody())),
                *(ask.Sit(self.dice.choice(tables)), ask.Open(ask.Setup("spades", "house"))),
            ]
        )
        if not night_numbers(self.db):
            guest, request = first, ask.OpenNight(NIGHT)
        elif self.dice.random() < 0.15:
            guest, request = first, self.dice.choice([ask.MakeDraw(1), ask.StartSitting(1)])
        with suppress(Refused):
            await guest.request(request)

    async def _change_people(self, host):
        if self.dice.random() < 0.4:
            if (who := self._somebody()) == self.guests[0].screen["me"]["player"]:
                return
            await host.membership.remove(who, None)
            self.counts["removal"] += 1
        else:
            await host.membership.merge(self._somebody(), self._somebody(), None)
            self.counts["merge"] += 1


def gone_before(db, when=inf):
    gone = set()
    for row, event in host_events(db):
        if row.at < when and isinstance(event, PlayerRemoved | PlayersMerged):
            gone.add(event.player)
        elif row.at <= when and isinstance(event, PlayerReadmitted):
            gone.discard(event.player)
    return gone


def check_people(world):
    db, people, gone = world.db, read_people(world.db), gone_before(world.db)
    for number in night_numbers(db):
        for row, event, night in replay_night(db, number):
            if isinstance(event, SittingBegun):
                assert gone_before(db, row.at).isdisjoint(night.current.people), "someone gone sat"
        present = (*night.members, *night.partners, *people_of(night.draw or ()))
        assert gone.isdisjoint(present), "a night kept someone who had gone"
        assert all(night.partners[b] == a != b for a, b in night.partners.items())
    tables = [load_table(db, number).table for number in table_numbers(db)]
    company = [player for table in tables for player in table.company]
    seated = [p for table in tables if table.stage != "over" for p in table.players if p]
    assert gone.isdisjoint(company + seated), "a table kept someone who had gone"
    assert len(company) == len(set(map(people.person, company))), "somebody is at two tables"
    check_verdicts_and_log(world)
