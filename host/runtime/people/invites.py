"""The links by which the host is reached, and what everyone who is in is told of the host."""

from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from client.protocol.invite import Invite, fingerprint
from client.protocol.screen import GameInfo, HostInfo
from engine.bots.roster import needs_numba
from host.log.database import path_of
from host.log.event_log import EventLog
from host.log.keys import Keys
from host.log.links import Links, write_links
from host.runtime.presence import Presence

_NO_MASTER = needs_numba("master")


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
        self._spare = self.random(32)
        """The owner's link that `cardtable invite --owner` prints."""
        self.owner_links = dict[bytes, bytes | None].fromkeys((self.keys.owner_link, self._spare))
        """Each with the key of the device that it made an owner, once it has."""
        self._published: Path | None = None
        self.own_address: str | None = None
        """Where this computer's browser opens the page, if not at the invite's address."""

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

    def is_owners_link(self, psk: bytes | None, key: bytes) -> bool:
        """Once it is spent it works only for that device, which may not have heard the answer."""
        return psk in self.owner_links and self.owner_links[psk] in (None, key)

    def spend(self, psk: bytes | None, key: bytes) -> bool:
        """False unless it was an unspent owner's link."""
        if psk is None or self.owner_links.get(psk, key) is not None:
            return False
        self.owner_links[psk] = key
        if psk == self._spare:
            self._spare = self.random(32)
            self.owner_links[self._spare] = None
            self._publish()
        return True

    def revoke(self, keys: Collection[bytes]) -> None:
        """The owner's links that these devices spent stop working for them too."""
        self.owner_links = {psk: key for psk, key in self.owner_links.items() if key not in keys}

    @asynccontextmanager
    async def published(self, own_address: str | None) -> AsyncIterator[None]:
        """Meanwhile `cardtable invite` can print the links."""
        self.own_address = own_address
        self._published = path = path_of(self.log.db)
        self._publish()
        try:
            yield
        finally:
            if path:
                write_links(path, None)

    def _publish(self) -> None:
        if self._published:
            invite, owner = self.link(self.keys.invite), self.link(self._spare)
            page = self.link(self._spare, self.own_address)
            write_links(self._published, Links(invite, owner, page))

    def move_to(self, addresses: tuple[str, ...]) -> None:
        before, self.addresses = self.addresses, addresses
        if addresses != before:
            self.show_host()
        if addresses[0] != before[0]:
            self._publish()
            self.on_new_address()

    def announce(self) -> None:
        """A new invite, once those who had only the old one are gone."""
        self.show_host()
        self._publish()
        self.on_new_invite()
