"""Knocking: how a device with no invite, or one that has lost its key, is let in by the owner."""

import asyncio
from hashlib import sha256
from itertools import count

from msgspec import Struct

from client.protocol import requests as ask
from client.protocol.names import clean_name
from client.protocol.opening import Close, knock_digits
from client.protocol.replies import Refused
from client.protocol.screen import Knocker
from host.desks.desk import HEAVY, Desk, answers, check_owner
from host.desks.door import Door
from host.visitor import Visitor


class _Knock(Struct):
    id: int
    name: str
    commitment: bytes
    nonce: bytes
    expiry: asyncio.TimerHandle
    digits: str | None = None


class Knocks(Desk):
    def __init__(self, door: Door) -> None:
        super().__init__(door.room)
        self._door = door
        self._knocks: dict[Visitor, _Knock] = {}
        self._knock_numbers = count(1)
        door.on_admitted = self._admitted

    def _admitted(self, visitor: Visitor) -> None:
        self.farewell(visitor)
        if visitor.me.owner:
            visitor.show(knocks=self._knockers())

    @answers(ask.Knock, cost=HEAVY, for_strangers=True)
    async def knock(self, visitor: Visitor, request: ask.Knock) -> bytes:
        if visitor.me.player:
            raise Refused("admitted", "You are already in.")
        name = clean_name(request.name)
        self.farewell(visitor)
        if len(self._knocks) >= self.services.limits.knocks:
            raise Refused("limit", "Too many people are knocking just now; try again in a moment.")
        wait, loop = self.services.waits.knock, asyncio.get_running_loop()
        expiry = loop.call_later(wait, visitor.close, Close.DECLINED)
        nonce = self.services.around.random(32)
        self._knocks[visitor] = _Knock(
            next(self._knock_numbers), name, request.commitment, nonce, expiry
        )
        return nonce

    @answers(ask.KnockReveal, for_strangers=True)
    async def knock_reveal(self, visitor: Visitor, request: ask.KnockReveal) -> None:
        knock = self._knocks.get(visitor)
        if knock is None or sha256(request.nonce).digest() != knock.commitment:
            raise Refused("no_knock", "That does not match your knock; knock again.")
        knock.digits = knock_digits(visitor.handshake_hash, request.nonce, knock.nonce)
        # The owner has no other device to ask, and the owner's link is proof enough.
        if visitor.me.owner and (player := self.services.people.called(knock.name)):
            await self._door.register(visitor, player, None)
        self._show_knocks()

    def _knockers(self) -> tuple[Knocker, ...]:
        called = self.services.people.called
        knocks = self._knocks.values()
        return tuple(Knocker(k.id, k.name, k.digits, called(k.name)) for k in knocks if k.digits)

    def _show_knocks(self) -> None:
        for visitor in self._door.visitors:
            if visitor.me.owner:
                visitor.show(knocks=self._knockers())

    def farewell(self, visitor: Visitor) -> None:
        if knock := self._knocks.pop(visitor, None):
            knock.expiry.cancel()
            self._show_knocks()

    def _knocker(self, number: int) -> Visitor:
        for visitor, knock in self._knocks.items():
            if knock.id == number and knock.digits:
                return visitor
        raise Refused("no_knock", "They are no longer knocking.")

    @answers(ask.Admit)
    async def admit(self, visitor: Visitor, request: ask.Admit) -> None:
        check_owner(visitor)
        people = self.services.people
        async with people.lock:
            knocker = self._knocker(request.knock)
            if request.player:
                await self._door.register(knocker, people.known(request.player), None)
            else:
                name = people.free_name(self._knocks[knocker].name, None, number_it=True)
                await self._door.register(knocker, None, name)

    @answers(ask.Decline)
    async def decline(self, visitor: Visitor, request: ask.Decline) -> None:
        check_owner(visitor)
        knocker = self._knocker(request.knock)
        self.farewell(knocker)
        knocker.close(Close.DECLINED)
