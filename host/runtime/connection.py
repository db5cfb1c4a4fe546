"""One open connection, and the one way by which anything is sent to it."""

from msgspec.structs import replace

from client.protocol.frames import Channel
from client.protocol.names import printable
from client.protocol.patch import diff
from client.protocol.refusals import Refusal
from client.protocol.requests import Hello
from client.protocol.screen import Me, Play, Screen
from client.protocol.wire import Wire


class Connection:
    def __init__(self, wire: Wire, channel: Channel, handshake_hash: bytes, hello: Hello) -> None:
        self.handshake_hash = handshake_hash
        self.key = hello.key
        self.beside = hello.beside
        self.psk: bytes | None = None
        """The one that it came with."""
        self.label = printable(hello.device)
        self.screen = Screen(Me(admitted=False, big_screen=hello.big_screen))
        self.here = True
        """False while the page is hidden."""
        self.closed = False
        self._wire = wire
        self._channel = channel
        self._welcomed = False

    @property
    def me(self) -> Me:
        return self.screen.me

    @property
    def seat_holder(self) -> str | None:
        """Whose seats this connection plays. A spare device and a big screen only watch."""
        me = self.screen.me
        return None if me.spare or me.big_screen else me.player

    @property
    def looker(self) -> str | None:
        """Who is looking at it. The whole room sees a big screen, so that is nobody."""
        return None if self.me.big_screen else self.me.player

    def player(self) -> str:
        if self.me.player is None:
            raise Refusal.NO_NAME()
        return self.me.player

    def welcome(self) -> None:
        """Send the whole screen, as it has been built up so far."""
        self._welcomed = True
        self.send({"patch": diff(None, self.screen)})

    def show(self, **sections: object) -> None:
        old, self.screen = self.screen, replace(self.screen, **sections)
        if self._welcomed and (patch := diff(old, self.screen)):
            # As after a move, it goes changed or not, so that an offer makes no frame larger.
            if self.screen.play and isinstance(patch.get("play"), dict):
                patch["play"]["may_claim"] = (self.screen.play.may_claim,)
            self.send({"patch": patch})

    def show_play(self, play: Play, patch: object, size: int) -> None:
        """As `show`, where the patch to `play` is already known. It is padded to that size."""
        self.screen = replace(self.screen, play=play)
        if self._welcomed:
            self.send({"patch": {"play": patch}}, size)

    def send(self, message: dict[str, object], least: int = 0) -> None:
        if not self.closed:
            for frame in self._channel.seal(message, least):
                self._wire.send(frame)

    def close(self, code: int) -> None:
        self.closed = True
        self._wire.close(code)
