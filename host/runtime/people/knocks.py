"""The devices that are knocking: they have no invite, or have lost their key."""

import asyncio
from hashlib import sha256
from itertools import count

from msgspec import Struct

from client.protocol import requests as ask
from client.protocol.names import clean_name
from client.protocol.opening import Close, knock_digits
from client.protocol.refusals import Refusal
from client.protocol.screen import Knocker
from host.runtime.connection import Connection
from host.runtime.directory import Directory
from host.runtime.presence import Presence


class Knock(Struct):
    id: int
    connection: Connection
    name: str
    request: ask.Knock
    nonce: bytes
    expiry: asyncio.TimerHandle
    digits: str | None = None


class Knocks:
    def __init__(self, presence: Presence, directory: Directory, most: int, wait: float) -> None:
        self._presence = presence
        self._directory = directory
        self._most = most
        self._wait = wait
        self._knocks: dict[Connection, Knock] = {}
        self._numbers = count(1)
        self._shown: tuple[Knocker, ...] = ()

    def begin(self, connection: Connection, request: ask.Knock, nonce: bytes) -> None:
        if connection.me.player:
            raise Refusal.ALREADY_IN()
        if connection.me.approved:
            raise Refusal.ONLY_A_SCREEN()
        people = self._directory.people
        name = connection.label if request.claim == "screen" else clean_name(request.name)
        if request.claim == "new" and people.called(name):
            raise people.name_taken(name)
        if request.claim == "new":
            people.free_name(name, None, number_it=False)
        elif request.claim == "me" and (player := people.called(name)):
            people.check_may_claim(player, by_an_owner=connection.me.owner)
        self.end(connection)
        if len(self._knocks) >= self._most:
            raise Refusal.TOO_MANY_KNOCKS()
        expiry = asyncio.get_running_loop().call_later(self._wait, connection.close, Close.DECLINED)
        knock = Knock(next(self._numbers), connection, name, request, nonce, expiry)
        self._knocks[connection] = knock

    def reveal(self, connection: Connection, nonce: bytes) -> Knock:
        knock = self._knocks.get(connection)
        if knock is None or sha256(nonce).digest() != knock.request.commitment:
            raise Refusal.KNOCK_MISMATCH()
        knock.digits = knock_digits(connection.handshake_hash, nonce, knock.nonce)
        return knock

    def find(self, number: int) -> Knock:
        for knock in self._knocks.values():
            if knock.id == number and knock.digits:
                return knock
        raise Refusal.NO_KNOCK()

    def end(self, connection: Connection) -> None:
        if knock := self._knocks.pop(connection, None):
            knock.expiry.cancel()
            self.show()

    def claimed_by(self, knock: Knock) -> str | None:
        """The player that the knocker says they are."""
        return self._directory.people.called(knock.name) if knock.request.claim == "me" else None

    def _knocker(self, knock: Knock) -> Knocker:
        player, people = self.claimed_by(knock), self._directory.people
        device = people.devices.get(knock.connection.beside or knock.connection.key)
        return Knocker(
            id=knock.id,
            name=knock.name,
            digits=knock.digits or "",
            player=player,
            connected=bool(player and self._presence.of_player(player)),
            removed=bool(player and people.is_removed(player)),
            owner=bool(player and people.is_owner(player)),
            screen=knock.request.claim == "screen",
            was=people.names[device.player] if device and device.removed else None,
        )

    def show(self) -> None:
        """Also whenever someone comes or goes, since a knock says who is connected."""
        knockers = tuple(self._knocker(knock) for knock in self._knocks.values() if knock.digits)
        if knockers or self._shown:
            is_heard = any(connection.me.owner for connection in self._presence.connections)
            for connection in self._presence.connections:
                shown = knockers if connection.me.owner or connection.me.approved else ()
                connection.show(knocks=shown, owner_here=is_heard and connection in self._knocks)
        self._shown = knockers
