"""What only an owner may ask about the host itself."""

from client.protocol.requests.base import Request


class BackUp(Request, frozen=True):
    """The reply is the copy's path on the host's computer."""

    reply = str


class StopHost(Request, frozen=True):
    pass
