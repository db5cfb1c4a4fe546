"""The rest of a room: Python clients, which cost far less than pages, in a thread of their own."""

import asyncio
from contextlib import suppress
from threading import Thread

from client.protocol import requests as ask
from client.protocol.replies import Refused
from tests.club import PATIENCE, Guest, on_turn
from tests.host_process import HOST_NAME


class Crowd:
    """Its guests play whenever it is their turn, unless they are among the `idle`."""

    def __init__(self, host):
        self.guests, self.idle = {}, set()
        self._invite = host.invite.replace(HOST_NAME, "127.0.0.1")
        self._players = []
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._run(self._go_home())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def come(self, *names, night=None):
        for name in names:
            self._run(self._come(name))
            if night:
                self.ask(name, ask.SignIn(night))

    def ask(self, name, request):
        return self._run(self.guests[name].request(request))

    def sees(self, name, condition):
        return self._run(self.guests[name].sees(condition))

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(2 * PATIENCE)

    async def _come(self, name):
        guest = self.guests[name] = Guest(self._invite)
        await guest.sees(bool)
        await guest.request(ask.Name(name))
        self._players.append(asyncio.create_task(self._play(name, guest)))

    async def _play(self, name, guest):
        def is_due(screen):
            return name not in self.idle and on_turn(screen) and screen["table"]["stage"] != "over"

        while await guest.until(is_due):
            legal = guest.view["legal"]
            with suppress(Refused):
                await guest.move("bid 3" if "bid 3" in legal else legal[-1])

    async def _go_home(self):
        for player in self._players:
            player.cancel()
        for guest in self.guests.values():
            await guest.hang_up()
