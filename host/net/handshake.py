"""From a new wire to a connection whose device has proved its key, and reading its requests."""

from collections.abc import Callable
from typing import Any, Union

import msgspec
from msgspec import Struct

from client.protocol.chain import is_signed
from client.protocol.frames import Channel, FrameError, pack
from client.protocol.noise import Responder, public_key
from client.protocol.opening import (
    KEY_ID_SIZE,
    KNOCK_KEY_ID,
    PROTOCOL,
    Close,
    Greeting,
    device_claim,
    prologue,
)
from client.protocol.requests import REQUESTS, Hello, Request
from client.protocol.wire import Closed, Wire
from host.runtime.connection import Connection

# msgspec compiles a union afresh for each `convert`, unless it is the type of a struct's field.
_Received: Any = msgspec.defstruct("Received", [("request", Union[REQUESTS])])  # noqa: UP007


def read_request(message: dict[str, Any] | None) -> Request:
    try:
        received = msgspec.convert({"request": message}, _Received, builtin_types=(bytes,))
    except msgspec.ValidationError:
        raise FrameError("not a request") from None
    request: Request = received.request
    return request


class Greeted(Struct, frozen=True):
    connection: Connection
    channel: Channel
    psk: bytes | None
    hello: Hello


class Handshake:
    def __init__(
        self,
        secret: bytes,
        page: str,
        psk_with_id: Callable[[bytes], bytes | None],
        random: Callable[[int], bytes],
    ) -> None:
        self._secret = secret
        self._greeting = pack(Greeting(PROTOCOL, public_key(secret), page))
        self._psk_with_id = psk_with_id
        self._random = random

    async def answer(self, wire: Wire) -> Greeted:
        """Raises Closed, FrameError or NoiseError."""
        wire.send(self._greeting)
        first = await wire.receive()
        psk = self._psk_with_id(first[:KEY_ID_SIZE])
        if psk is None and first[:KEY_ID_SIZE] != KNOCK_KEY_ID:
            raise Closed(Close.UNKNOWN_KEY)
        noise = Responder(prologue(psk), self._secret, psk, self._random(32))
        noise.read(first[KEY_ID_SIZE:])
        wire.send(noise.write())
        channel = Channel(*noise.split(), at_host=True)
        # A recorded handshake can be sent again, so nothing counts until this arrives.
        hello = read_request(channel.open(await wire.receive()))
        claim = device_claim(noise.hash)
        if not (isinstance(hello, Hello) and is_signed(hello.key, hello.proof, claim)):
            raise FrameError("the first request must be a signed hello")
        if hello.beside and not is_signed(hello.beside, hello.beside_proof, claim):
            raise FrameError("a key beside the device's must sign too")
        return Greeted(Connection(wire, channel, noise.hash, hello), channel, psk, hello)
