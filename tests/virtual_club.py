"""The real host and clients on a virtual clock, so that a test can wait for hours in no time."""

import asyncio
import functools
import inspect
import random
from collections import Counter
from contextlib import asynccontextmanager, closing

from client.keyring import Keyring
from client.protocol.wire import Closed
from host.host import Host
from host.log.database import in_memory
from host.services import Services
from tests.club import Club
from tests.simulation.network import Weather, connection
from tests.simulation.run import no_bug_logged
from tests.simulation.world import QuickBots
from tools.bench.virtual_clock import VirtualLoop


class VirtualClub(Club):
    def __init__(self, seed=0, **settings):
        super().__init__(None, **settings)
        self.dice = random.Random(seed)
        self.calendar.random = self.dice.randbytes
        self.db = in_memory()
        self.host = None
        self._weather = Weather(self.dice, Counter())
        self._weather.calm = True
        self._serving = {}

    async def start(self):
        self.services = Services(self.db, self.limits, self.waits, self.calendar, QuickBots())
        self.address = "table.test:1"
        self.host = Host(self.services, (self.address,))
        self._opened(self.host)

    async def stop(self):
        """As a kill does: nothing more is written or sent."""
        self.services.close()
        self.host = None
        for end, task in self._serving.items():
            end.close(None)
            task.cancel()
        self._serving = {}

    @asynccontextmanager
    async def _dial(self, address):
        if not self.host:
            raise Closed
        client, host = connection(self._weather)
        self._serving[host] = asyncio.create_task(self.host.serve(host))
        try:
            yield client
        finally:
            client.close(None)

    def visit(self, link=None, keyring=None):
        random = self.dice.randbytes
        guest = super().visit(link, keyring=keyring or Keyring(None, random), dial=self._dial)
        guest.random = random
        return guest

    def run(self, scenario):
        async def hosted():
            await self.start()
            try:
                return await scenario(self)
            finally:
                for guest in self.guests:
                    await guest.hang_up()
                await self.stop()

        with no_bug_logged(), closing(self.db), asyncio.Runner(loop_factory=VirtualLoop) as runner:
            return runner.run(hosted())


def virtual(**settings):
    """Runs an async test with a VirtualClub, which has these limits and waits, as its `club`."""

    def decorate(scenario):
        def test(**others):
            VirtualClub(**settings).run(functools.partial(scenario, **others))

        _, *others = inspect.signature(scenario).parameters.values()
        test.__signature__ = inspect.Signature(others)
        return test

    return decorate
