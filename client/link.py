"""One connection to a host, from its greeting to the open, encrypted channel."""

from collections.abc import Callable
from typing import Any

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from client.protocol.frames import Channel, FrameError, unpack
from client.protocol.invite import Invite, fingerprint
from client.protocol.noise import Initiator
from client.protocol.opening import PROTOCOL, Greeting, device_claim, key_id, prologue
from client.protocol.requests import Hello, Request
from client.protocol.wire import Wire


class Shut(Exception):
    """Trying again will not help. Its text is one sentence for the user."""


async def read_greeting(wire: Wire, invite: Invite) -> Greeting:
    try:
        greeting = msgspec.convert(unpack(await wire.receive(), shallow=True), Greeting)
    except (FrameError, msgspec.ValidationError):
        raise Shut(f"What answers at {invite.address} is not a cardtable host.") from None
    if greeting.protocol != PROTOCOL:
        older = "this cardtable" if greeting.protocol > PROTOCOL else "the host"
        raise Shut(
            f"The host speaks protocol {greeting.protocol} and this cardtable {PROTOCOL}; "
            f"upgrade {older}, or open the invite in a browser."
        )
    if invite.fingerprint not in (None, fingerprint(greeting.key)):
        raise Shut(f"The host at {invite.address} did not make this invite; ask for a new one.")
    return greeting


class Link:
    def __init__(self, wire: Wire, channel: Channel, handshake_hash: bytes) -> None:
        self.wire = wire
        self.handshake_hash = handshake_hash
        self.channel = channel

    @classmethod
    async def open(
        cls,
        wire: Wire,
        host_key: bytes,
        psk: bytes | None,
        device: Ed25519PrivateKey,
        random: Callable[[int], bytes],
        label: str = "",
    ) -> "Link":
        """Shake hands and say hello. The host's first message will be the whole screen."""
        noise = Initiator(prologue(psk), host_key, psk, random(32))
        wire.send(key_id(psk) + noise.write())
        noise.read(await wire.receive())
        link = cls(wire, Channel(*noise.split(), at_host=False), noise.hash)
        proof = device.sign(device_claim(noise.hash))
        key = device.public_key().public_bytes_raw()
        link.send(Hello(key, proof, label))
        return link

    def send(self, request: Request) -> None:
        (frame,) = self.channel.seal(request)
        self.wire.send(frame)

    async def receive(self) -> dict[str, Any]:
        while (message := self.channel.open(await self.wire.receive())) is None:
            pass
        return message
