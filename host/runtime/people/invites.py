"""The links by which the host is reached, and what everyone who is in is told of the host."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from client.protocol.invite import Invite, fingerprint
from client.protocol.opening import Close
from client.protocol.replies import Refused
from client.protocol.screen import GameInfo, HostInfo
from engine.bots.roster import why_missing
from host.log.event_log import EventLog
from host.log.keys import Keys, forget_links, store_address, store_secret
from host.runtime.people.owner_links import OwnerLinks
from host.runtime.presence import Presence

_NO_MASTER = why_missing("master")


@dataclass(eq=False)
class Invites:
    addresses: tuple[str, ...]
    keys: Keys
    log: EventLog
    presence: Presence
    random: Callable[[int], bytes]
    outside_bots: tuple[str, ...]
    games: Callable[[], tuple[GameInfo, ...]]

    def __post_init__(self) -> None:
        self.on_new_invite: Callable[[], None] = lambda: None
        self.on_new_address: Callable[[], None] = lambda: None
        self.owner_links = OwnerLinks(self.keys.owner_link, self.log, self.random)

    def link(self, psk: bytes, address: str | None = None) -> str:
        return Invite(address or self.addresses[0], psk, fingerprint(self.keys.noise_public)).link

    def host_info(self) -> HostInfo:
        invites = tuple(self.link(self.keys.invite, address) for address in self.addresses)
        key, trouble = self.keys.signing_public, self.log.trouble
        return HostInfo(key, invites, trouble, self.games(), _NO_MASTER, self.outside_bots)

    def show_host(self) -> None:
        info = self.host_info()
        for connection in self.presence.connections:
            if connection.me.admitted:
                connection.show(host=info)

    @asynccontextmanager
    async def published(self) -> AsyncIterator[None]:
        """Meanwhile the database holds what `cardtable invite` prints."""
        # A disk that takes no write is reported by the log, and the host runs on.
        with suppress(Refused):
            await self.owner_links.keep_spare()
        await self._store_address()
        try:
            yield
        finally:
            with suppress(Refused):
                await self.log.write(lambda: forget_links(self.log.db))

    async def _store_address(self) -> None:
        with suppress(Refused):
            await self.log.write(lambda: store_address(self.log.db, self.addresses[0]))

    async def move_to(self, addresses: tuple[str, ...]) -> None:
        before, self.addresses = self.addresses, addresses
        if addresses != before:
            self.show_host()
        if addresses[0] != before[0]:
            await self._store_address()
            self.on_new_address()

    async def change(self, invite: bytes) -> None:
        await self.log.write(lambda: store_secret(self.log.db, "invite", invite))
        self.keys.invite = invite
        # Those with no key of their own have only the old invite, and must not see the new one.
        for connection in self.presence.connections:
            if connection.me.admitted and not (connection.me.psk or connection.me.owner):
                connection.close(Close.UNKNOWN_KEY)
        self.show_host()
        self.on_new_invite()
