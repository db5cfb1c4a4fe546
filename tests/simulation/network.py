"""Connections that delay, drop and repeat frames, go silent, and are reset."""

import asyncio
from collections import deque

from client.protocol.wire import Closed


class End:
    """One end of a connection. Frames arrive in the order sent, as they do over TCP."""

    def __init__(self, weather):
        self.weather = weather
        self.peer = None
        self.silent = False
        self.on_send = lambda: None
        self._inbox = asyncio.Queue()
        self._in_flight = deque()

    async def receive(self):
        frame = await self._inbox.get()
        if isinstance(frame, Closed):
            self._inbox.put_nowait(frame)
            raise frame
        return frame

    def send(self, frame):
        self.on_send()
        fault = self.weather.fault()
        if fault == "reset":
            self.close(None)
        elif fault == "silence":
            self.silent = self.peer.silent = True
            # The host's heartbeat notices in the end.
            asyncio.get_running_loop().call_later(9, self.peer.close, None)
            asyncio.get_running_loop().call_later(9, self.close, None)
        elif fault != "drop":
            for _ in range(2 if fault == "repeat" else 1):
                self._transmit(frame)

    def close(self, code):
        self._transmit(Closed(code))
        self._inbox.put_nowait(Closed())
        self.silent = True

    def _transmit(self, frame):
        if not self.silent:
            self._in_flight.append(frame)
            asyncio.get_running_loop().call_later(self.weather.delay(), self._arrive)

    def _arrive(self):
        self.peer._inbox.put_nowait(self._in_flight.popleft())


class Weather:
    """How often things go wrong. `calm` ends all faults, after which the match must finish."""

    def __init__(self, dice, counts):
        self.dice = dice
        self.counts = counts
        self.calm = False
        self.frame_faults = dice.choice([0, 0.01, 0.03])
        self.failed_commits = dice.choice([0, 0.02, 0.08])
        self.crashes = dice.choice([0, 0.003, 0.01])
        self.repeated_moves = dice.choice([0.05, 0.3])

    def strikes(self, chance, name):
        struck = not self.calm and self.dice.random() < chance
        self.counts[name] += struck
        return struck

    def fault(self):
        if self.calm or self.dice.random() >= self.frame_faults:
            return None
        fault = self.dice.choice(["drop", "repeat", "reset", "silence"])
        self.counts[f"frame {fault}"] += 1
        return fault

    def delay(self):
        slow = self.strikes(self.frame_faults, "frame delay")
        return self.dice.random() * (3 if slow else 0.004)


def connection(weather):
    client, host = End(weather), End(weather)
    client.peer, host.peer = host, client
    return client, host
