"""A client's stay at a host, across any number of connections.

`run` keeps a connection open and `screen` up to date. Everything else may be called from any
task on the same loop. The screen is plain data, in the shape of `client.protocol.screen.Screen`.
"""

import asyncio
import os
import platform
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from hashlib import sha256
from itertools import count
from typing import Any, TypeVar

from msgspec.structs import replace

from client.keyring import Keyring
from client.link import Link, Shut, read_greeting
from client.protocol.frames import FrameError
from client.protocol.invite import Invite
from client.protocol.noise import NoiseError
from client.protocol.opening import Close, knock_digits
from client.protocol.patch import patched
from client.protocol.replies import Refused
from client.protocol.requests import Claim, Knock, KnockReveal, MakeMove, Ping, Request
from client.protocol.wire import Closed, Wire
from engine.words import Fact

T = TypeVar("T")
Dial = Callable[[str], AbstractAsyncContextManager[Wire]]

OFFLINE = "offline"
_DEVICE = f"A terminal on {platform.system().replace('Darwin', 'macOS')}"
_RETRY_SECONDS = 0.25
_PING_SECONDS = 1.0
_SILENT_PINGS = 3
_OLD_INVITE = "The host no longer accepts that invite; ask for a new one."
_WAY_BACK = "join with the present invite, and give your old name."
_UNLINKED = f"The host no longer accepts this device, which its owner has unlinked; {_WAY_BACK}"
_UNKNOWN = f"The host does not know this device, as after a backup is restored; {_WAY_BACK}"
_LAST_WORDS: dict[int | None, str] = {
    Close.REPLACED: "This player has connected from somewhere else, which now has the seat.",
    Close.REMOVED: "The host's owner has removed you; with the present invite, you can knock.",
    Close.DECLINED: "The host's owner did not let you in.",
}


class Session:
    def __init__(
        self,
        invite: Invite,
        keyring: Keyring,
        dial: Dial,
        random: Callable[[int], bytes] = os.urandom,
        patience: float = 10,
    ) -> None:
        self.invite = invite
        self.keyring = keyring
        self.random = random
        self.screen: dict[str, Any] = {}
        self.listeners: list[Callable[[], None]] = []
        """Called after every patch, and when the connection opens or drops."""
        self.link: Link | None = None
        """The open connection, if there is one."""
        self._dial = dial
        self._patience = patience
        self._ids = count(1)
        self._replies: dict[int, asyncio.Future[Any]] = {}
        self._waiting: dict[asyncio.Future[Any], Callable[[], object]] = {}
        self._invite_spent = self._own_key_refused = False
        self._silence = 0

    async def run(self) -> None:
        """Reconnect for ever, once the host has been reached. Raises Shut."""
        loop = asyncio.get_running_loop()
        give_up = loop.time() + self._patience
        while True:
            try:
                await self._connect()
            except Closed as closed:
                if closed.code in _LAST_WORDS:
                    raise Shut(_LAST_WORDS[closed.code]) from None
                full = closed.code == Close.FULL
            except (FrameError, NoiseError, TimeoutError):
                full = False
            if not self.screen and loop.time() > give_up:
                cause = "is full" if full else "does not answer"
                advice = "check that it is running, and on this network"
                raise Shut(f"The host at {self.invite.address} {cause}; {advice}.")
            await asyncio.sleep(_RETRY_SECONDS)

    async def _connect(self) -> None:
        async with self._dial(self.invite.address) as wire, asyncio.timeout(5) as deadline:
            host_key = (await read_greeting(wire, self.invite)).key
            own = self.keyring.psk_for(host_key)
            psk = own if own and (self._invite_spent or not self.invite.psk) else self.invite.psk
            # Only a connection with no key at all can hear why, in a way that it can believe.
            psk = None if self._own_key_refused else psk
            try:
                link = await Link.open(
                    wire, host_key, psk, self.keyring.device, self.random, _DEVICE
                )
                message = await link.receive()
            except Closed as closed:
                if closed.code == Close.UNKNOWN_KEY:
                    if own is None:
                        raise Shut(_OLD_INVITE) from None
                    self._invite_spent, self._own_key_refused = True, psk == own
                raise
            me = patched({}, message["patch"])["me"]
            if self._own_key_refused and not me["psk"]:
                raise Shut(_UNLINKED if me["was"] else _UNKNOWN)
            self._own_key_refused = False
            deadline.reschedule(None)
            self.link, self._invite_spent = link, True
            pinger = asyncio.create_task(self._ping(link, deadline))
            try:
                while True:
                    self._take(message, host_key)
                    message = await link.receive()
            finally:
                pinger.cancel()
                self._drop()

    async def _ping(self, link: Link, deadline: asyncio.Timeout) -> None:
        """A dead network leaves a socket looking open, so silence is what ends it."""
        self._silence = 0
        while self._silence < _SILENT_PINGS + (10 if self._replies else 0):
            await asyncio.sleep(_PING_SECONDS / 2)
            if self._silence:
                link.send(Ping())
            self._silence += 1
        deadline.reschedule(0)

    def _take(self, message: dict[str, Any], host_key: bytes) -> None:
        self._silence = 0
        if "patch" in message:
            me = self.screen.get("me")
            self.screen = patched(self.screen, message["patch"])
            if self.screen["me"] is not me and self.screen["me"]["psk"]:
                self.keyring.keep_psk(host_key, self.screen["me"]["psk"])
            self._notify()
        elif (reply := self._replies.pop(message["reply"], None)) and not reply.done():
            if error := message.get("error"):
                fact = Fact(**error["fact"]) if "fact" in error else None
                reply.set_exception(Refused(error["code"], error["text"], fact))
            else:
                reply.set_result(message["ok"])

    def _drop(self) -> None:
        self.link = None
        replies, self._replies = self._replies, {}
        for reply in replies.values():
            if not reply.done():
                reply.set_exception(Refused(OFFLINE, "The connection to the host dropped."))
        self._notify()

    def _notify(self) -> None:
        for listener in self.listeners:
            listener()
        for future, condition in list(self._waiting.items()):
            if not future.done() and (result := condition()):
                future.set_result(result)

    async def until(self, condition: Callable[[dict[str, Any]], T | None]) -> T:
        """Wait until, while connected, the condition of the screen gives something true."""
        if self.link and (result := condition(self.screen)):
            return result
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        return await self._wait(future, lambda: self.link and condition(self.screen))

    async def connected(self) -> dict[str, Any]:
        """The screen, once there is a connection."""
        while not self.link:
            await self.until(bool)
        return self.screen

    async def _wait(self, future: "asyncio.Future[T]", condition: Callable[[], object]) -> T:
        self._waiting[future] = condition
        try:
            return await future
        finally:
            del self._waiting[future]

    def _send(self, request: Request) -> tuple[int, "asyncio.Future[Any]"]:
        if self.link is None:
            raise Refused(OFFLINE, "There is no connection to the host just now.")
        number = next(self._ids)
        try:
            self.link.send(replace(request, id=number))
        except (FrameError, UnicodeError):
            raise Refused(
                "limit", "That is too long, or is not text, and cannot be sent."
            ) from None
        self._replies[number] = asyncio.get_running_loop().create_future()
        return number, self._replies[number]

    async def request(self, request: Request) -> Any:
        """The reply's value. Raises Refused, with the code `offline` if the connection drops."""
        return await self._send(request)[1]

    async def insist(self, request: Request) -> Any:
        """Send a request that is safe to repeat, again after each drop or failed write."""
        while True:
            await self.connected()
            try:
                return await self.request(request)
            except Refused as refusal:
                if refusal.code not in (OFFLINE, "disk"):
                    raise
                await asyncio.sleep(_RETRY_SECONDS)

    async def move(self, text: str, play: dict[str, Any] | None = None) -> None:
        """Answer a `play`, by default the present one. Returns once it is on the host's disk."""
        play = play or self.screen["play"]
        request = MakeMove(self.random(8).hex(), play["tag"], play["version"], text)

        def is_done() -> bool:
            return bool((now := self.screen["play"]) and now["done"] == request.token)

        while await self.connected() and not is_done():
            try:
                number, reply = self._send(request)
                try:
                    await self._wait(reply, is_done)
                finally:
                    self._replies.pop(number, None)
                return
            except Refused as refusal:
                if refusal.code != OFFLINE:
                    raise

    async def knock(self, name: str, claim: Claim = "new") -> str:
        """The digits to compare with the owner's. `me` changes when they admit this device."""
        link, nonce = await self.until(lambda _: self.link), self.random(32)
        theirs = await self.request(Knock(name, sha256(nonce).digest(), claim))
        await self.request(KnockReveal(nonce))
        return knock_digits(link.handshake_hash, nonce, theirs)
