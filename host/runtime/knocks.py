"""The devices that are knocking: they have no invite, or have lost their key."""

import asyncio
from hashlib import sha256
from itertools import count

from msgspec import Struct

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
    commitment: bytes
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

    def begin(self, connection: Connection, typed: str, commitment: bytes, nonce: bytes) -> None:
        if connection.me.player:
            raise Refusal.ALREADY_IN()
        name = clean_name(typed)
        self.end(connection)
        if len(self._knocks) >= self._most:
            raise Refusal.TOO_MANY_KNOCKS()
        expiry = asyncio.get_running_loop().call_later(self._wait, connection.close, Close.DECLINED)
        knock = Knock(next(self._numbers), connection, name, commitment, nonce, expiry)
        self._knocks[connection] = knock

    def reveal(self, connection: Connection, nonce: bytes) -> Knock:
        knock = self._knocks.get(connection)
        if knock is None or sha256(nonce).digest() != knock.commitment:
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

    def show(self) -> None:
        called, knocks = self._directory.people.called, self._knocks.values()
        knockers = tuple(
            Knocker(k.id, k.name, k.digits, called(k.name)) for k in knocks if k.digits
        )
        for connection in self._presence.connections:
            if connection.me.owner:
                connection.show(knocks=knockers)
