"""A real host on a loopback port and a real SQLite file, in this process, with its guests."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import date

from client.dialing import dial
from client.keyring import Keyring
from client.protocol import requests as ask
from client.protocol.invite import read_invite
from client.protocol.replies import Refused
from client.session import Session
from client.witness import Witness
from host.limits import Limits, Waits
from host.log.database import writing
from host.net.server import listen, serving
from host.services import Services
from host.surroundings import Surroundings

PATIENCE = 30
DAY = 86_400_000
NEW_YEAR = 1_767_268_800_000
"""Noon on 2026-01-01, in UTC."""


class Calendar(Surroundings):
    def __init__(self):
        self.time = NEW_YEAR

    def now(self):
        return self.time


class Guest(Session):
    def __init__(self, link, keyring=None, dial=dial):
        super().__init__(read_invite(link), keyring or Keyring(None), dial)
        self.witness = Witness(self)
        self.running = asyncio.create_task(self.run())
        self.verifying = asyncio.create_task(self.witness.run())

    async def sees(self, condition):
        async with asyncio.timeout(PATIENCE):
            return await self.until(condition)

    async def refusal(self, request):
        try:
            await self.request(request)
        except Refused as refusal:
            return refusal.code
        return None

    async def records(self, player=None):
        totals = await self.insist(ask.GetTotals(player))
        return [part for total in totals for part in total["parts"]]

    async def standings(self, game=None, span="tonight"):
        return (await self.insist(ask.GetStandings(game, span)))["rows"]

    async def agree(self):
        """To spend their attempt, if the table is about to."""
        await self.sees(lambda screen: screen["table"])
        if self.table["seats"][self.table["seat"]]["undecided"]:
            await self.request(ask.Agree(date.fromisoformat(self.table["day"])))

    async def shut_out(self):
        """The sentence with which the session ended."""
        await asyncio.wait([self.running], timeout=PATIENCE)
        return str(self.running.exception())

    async def hang_up(self):
        self.running.cancel()
        self.verifying.cancel()
        await asyncio.gather(self.running, self.verifying, return_exceptions=True)

    @property
    def player(self):
        return self.screen["me"]["player"]

    @property
    def table(self):
        return self.screen["table"]

    @property
    def view(self):
        return self.screen["play"]["view"]

    async def my_turn(self):
        await self.sees(on_turn)
        return self.view

    async def play_until(self, done=lambda screen: screen["table"]["stage"] == "over"):
        while True:
            await self.sees(lambda screen: done(screen) or on_turn(screen))
            if done(self.screen):
                return
            legal = self.view["legal"]
            await self.move("bid 3" if "bid 3" in legal else legal[0 if "look" in legal else -1])

    async def all_verdicts(self):
        async with asyncio.timeout(PATIENCE):
            await self.witness.verdict_on(self.view["round"])
        return [verdict.text for verdict in self.witness.verdicts.values()]


def on_turn(screen):
    play = screen["play"]
    return play and play["view"]["seat"] in play["view"]["turn"]


def in_round(number):
    return lambda screen: screen["play"] and screen["play"]["view"]["round"] == number


class Club:
    def __init__(self, path, pace=0, outside=None, **settings):
        self.path = path
        self.outside = outside
        self.port = 0
        self.calendar = Calendar()
        waits = {key: settings.pop(key) for key in Waits.__struct_fields__ if key in settings}
        self.waits = Waits(pace=pace, **waits)
        self.limits = Limits(**{"messages_per_second": 1e6} | settings)
        self.guests = []

    async def start(self):
        self._stack = AsyncExitStack()
        self.db = self._stack.enter_context(writing(self.path))
        self.services = Services(
            self.db, self.limits, self.waits, self.calendar, None, self.outside
        )
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.server = await self._stack.enter_async_context(serving(self.services, listener))
        self.address = f"127.0.0.1:{self.port}"
        self._opened(self.server.host)

    def _opened(self, host):
        self.tables = host.tables
        self._invites = host.invites
        self.owner_link = host.invites.link(self.services.keys.owner_link)

    @property
    def invite(self):
        return self._invites.link(self.services.keys.invite)

    async def stop(self):
        await self._stack.aclose()

    async def restart(self):
        await self.stop()
        await asyncio.sleep(0.05)
        await self.start()

    def visit(self, link=None, **settings):
        self.guests.append(Guest(link or self.invite, **settings))
        return self.guests[-1]

    async def guest(self, name=None, link=None, **settings):
        guest = self.visit(link, **settings)
        await guest.sees(bool)
        if name:
            await guest.request(ask.Name(name))
        return guest

    async def seated(self, *people, game="spades", mode="house", start=True, day=None, **options):
        """Guests, or the names of new ones, at a new table in that order."""
        guests = [await self.guest(who) if isinstance(who, str) else who for who in people]
        setup = ask.Setup(game, mode, {"rounds": 1} | options, day=day)
        await guests[0].request(ask.Open(setup))
        for guest in guests[1:]:
            await guest.request(ask.Sit(guests[0].table["id"]))
        if start:
            for guest in guests:
                await guest.agree()
            await guests[0].request(ask.Start())
            for guest in guests:
                await guest.sees(in_round(1))
        return guests

    async def end_match(self, *guests):
        """Each asks, which for all but the first is a yes."""
        for guest in guests:
            await guest.request(ask.Abandon())

    async def played(self, *people, **setup):
        guests = await self.seated(*people, **setup)
        await asyncio.gather(*(guest.play_until() for guest in guests))
        return guests


@asynccontextmanager
async def hosting(path, **settings):
    club = Club(path, **settings)
    await club.start()
    try:
        yield club
    finally:
        for guest in club.guests:
            await guest.hang_up()
        await club.stop()
