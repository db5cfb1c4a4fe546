"""The links by which the host is reached, and what everyone who is in is told of the host."""

from collections.abc import Callable

from client.protocol.invite import Invite, fingerprint
from client.protocol.opening import Close
from client.protocol.screen import GameInfo, HostInfo
from engine.registry import GAMES
from host.log.event_log import EventLog
from host.log.keys import Keys, store_secret
from host.runtime.presence import Presence

_GAMES = tuple(GameInfo(g.name, g.title, g.round_word, g.options, g.modes) for g in GAMES.values())


class Invites:
    def __init__(
        self, addresses: tuple[str, ...], keys: Keys, log: EventLog, presence: Presence
    ) -> None:
        self.addresses = addresses
        self.on_new_invite: Callable[[], None] = lambda: None
        self._keys = keys
        self._log = log
        self._presence = presence

    def link(self, psk: bytes, address: str | None = None) -> str:
        return Invite(address or self.addresses[0], psk, fingerprint(self._keys.noise_public)).link

    def host_info(self) -> HostInfo:
        invites = tuple(self.link(self._keys.invite, address) for address in self.addresses)
        return HostInfo(self._keys.signing_public, invites, self._log.trouble, _GAMES)

    def show_host(self) -> None:
        info = self.host_info()
        for connection in self._presence.connections:
            if connection.me.admitted:
                connection.show(host=info)

    async def change(self, invite: bytes) -> None:
        await self._log.write(lambda: store_secret(self._log.db, "invite", invite))
        self._keys.invite = invite
        # Those without a name have only the old invite, and must not be shown the new one.
        for connection in self._presence.connections:
            if connection.me.admitted and not (connection.me.player or connection.me.owner):
                connection.close(Close.UNKNOWN_KEY)
        self.show_host()
        self.on_new_invite()
