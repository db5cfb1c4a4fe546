"""Getting in, and what the owner can do about the host's people."""

from typing import Annotated, Literal

from msgspec import Meta

from client.protocol.company import Face
from client.protocol.replies import LinkedDevice, Person
from client.protocol.requests.base import Bytes32, Number, Request, Word

Claim = Literal["new", "me", "namesake", "screen"]


class Hello(Request, frozen=True):
    """The first request, and the only one that may be first."""

    key: Bytes32
    """The device's Ed25519 public key."""
    proof: bytes
    """Its signature of `cardtable/device/1` followed by the handshake hash."""
    device: Annotated[str, Meta(max_length=60)] = ""
    """What the owner should see it listed as, such as "Safari · iPhone"."""
    big_screen: bool = False
    """As if `BigScreen` had been sent already, so that no hand is ever shown on it."""
    beside: Bytes32 | None = None
    """For a big screen: the key with which its browser is, or would be, a player."""
    beside_proof: bytes = b""


class Ping(Request, frozen=True):
    pass


class Presence(Request, frozen=True):
    """Sent when the page is hidden or shown again, so that the others see who is away."""

    here: bool


class Name(Request, frozen=True):
    """Become a player, or change one's name. Refused with `name_taken` unless `numbered`."""

    name: str
    numbered: bool = False
    """If the name is taken, accept it with a number after it."""


class ChooseFace(Request, frozen=True):
    face: Face | None
    """None goes back to the letters of one's name."""


class Knock(Request, frozen=True):
    """Ask the owner to let this device in, as a new player, the one of this name, or a big screen.

    The reply is the host's 32-byte nonce.
    """

    reply = bytes

    name: str
    commitment: Bytes32
    """SHA-256 of the nonce that `KnockReveal` will bring."""
    claim: Claim = "new"
    """Start with `new`. If that is refused with `name_taken`, ask the person which they are."""


class KnockReveal(Request, frozen=True):
    nonce: Bytes32


class BigScreen(Request, frozen=True):
    """Show tables to the room, and play no seat. A device with no name gets a key of its own."""

    on: bool = True


# The owner's


class Admit(Request, frozen=True):
    knock: Number
    player: Word | None = None
    """The existing player to link the device to; none makes a new one, or a big screen."""


class ApproveScreen(Request, frozen=True):
    """Let a big screen that came with the invite show knocks, and outlast that invite."""

    device: Word


class Decline(Request, frozen=True):
    knock: Number


class Remove(Request, frozen=True):
    """Shut out a player's devices and screens, change the invite, and give their seats to bots."""

    player: Word


class Unlink(Request, frozen=True):
    """Forget one device. Its player keeps their name, seats and records."""

    device: Word


class Merge(Request, frozen=True):
    """Two players are one person, who keeps the name of `into`, and both records."""

    player: Word
    into: Word


class ListDevices(Request, frozen=True):
    reply = list[LinkedDevice]


class ChangeInvite(Request, frozen=True):
    pass


class ListPeople(Request, frozen=True):
    reply = list[Person]
