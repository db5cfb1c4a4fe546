"""Four guests playing Spades at a real host, with encryption and their part in the shuffle."""

import os
from functools import partial
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from client.link import Link, read_greeting
from client.protocol import requests as ask
from client.protocol.invite import Invite
from client.protocol.patch import patched
from client.protocol.replies import Refused
from engine.fairness import hashed
from tools.bench.lean_socket import LeanSocket
from tools.bench.load import LoadTable, Meter

_SETUP = ask.Setup("spades", "house", {"rounds": 50})


class Guest:
    def __init__(self, socket: LeanSocket, link: Link) -> None:
        self.socket = socket
        self.link = link
        self.screen: dict[str, Any] = {}

    @classmethod
    async def arrive(cls, invite: Invite) -> "Guest":
        socket = await LeanSocket.connect(int(invite.address.rpartition(":")[2]), "/ws")
        key = (await read_greeting(socket, invite)).key
        device = Ed25519PrivateKey.generate()
        guest = cls(socket, await Link.open(socket, key, invite.psk, device, os.urandom))
        await guest._reply()
        return guest

    async def ask(self, request: ask.Request) -> Any:
        self.link.send(request)
        return await self._reply()

    async def _reply(self) -> Any:
        while "patch" in (message := await self.link.receive()):
            self.screen = patched(self.screen, message["patch"])
        if "error" in message:
            raise Refused(message["error"]["code"], message["error"]["text"])
        return message["ok"]


class HostTable(LoadTable):
    def __init__(self, meter: Meter, guests: list[Guest]) -> None:
        super().__init__(meter)
        self._guests = guests
        self._values: list[tuple[str, str, str]] = [("", "", "")] * 4
        """By seat: the match's tag, the step last answered, and the value."""
        for seat, guest in enumerate(guests):
            self.sockets.append(guest.socket)
            guest.socket.on_frame = partial(self._take, seat)

    @classmethod
    async def open(cls, invite: Invite, meter: Meter, number: int) -> "HostTable":
        guests = [await Guest.arrive(invite) for _ in range(4)]
        for seat, guest in enumerate(guests):
            await guest.ask(ask.Name(f"Guest {number}.{seat}"))
            await guest.ask(ask.Sit(guests[0].screen["table"]["id"]) if seat else ask.Open(_SETUP))
        for guest in guests:
            await guest.ask(ask.Ping())
        return cls(meter, guests)

    def _take(self, seat: int, frame: bytes) -> None:
        guest = self._guests[seat]
        message = guest.link.channel.open(frame) or {}
        if "patch" in message:
            screen = guest.screen = patched(guest.screen, message["patch"])
            if screen["table"]["stage"] == "shuffling":
                self._shuffle(seat, screen["table"]["shuffle"])
            elif screen["play"]:
                self.updated(seat, screen["play"]["version"], len(frame))
        elif "error" in message:
            self.meter.errors += 1

    def _shuffle(self, seat: int, shuffle: dict[str, Any]) -> None:
        tag, step, value = self._values[seat]
        if (tag, step) != (shuffle["tag"], shuffle["step"]):
            tag, step = shuffle["tag"], shuffle["step"]
            value = os.urandom(32).hex() if step == "commit" else value
            self._values[seat] = (tag, step, value)
            request = ask.Commit(tag, hashed(value)) if step == "commit" else ask.Reveal(tag, value)
            self._guests[seat].link.send(request)

    def send_move(self) -> bool:
        first = self._guests[0]
        if first.screen["table"]["stage"] in ("lobby", "over"):
            first.link.send(ask.Start())
            return False
        for seat in first.screen["play"]["view"]["turn"]:
            guest = self._guests[seat]
            play = guest.screen["play"]
            move = "bid 3" if play["view"]["phase"] == "bidding" else play["view"]["legal"][0]
            token = f"{play['version']:016x}"
            guest.link.send(ask.MakeMove(token, play["tag"], play["version"], move))
            return True
        return False
