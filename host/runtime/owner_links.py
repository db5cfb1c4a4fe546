"""The links that make a device the owner. Each works for one device, until the host stops."""

from collections.abc import Callable, Collection, Iterator

from host.log.event_log import EventLog
from host.log.keys import store_spare_link


class OwnerLinks:
    def __init__(self, first: bytes, log: EventLog, random: Callable[[int], bytes]) -> None:
        self._used_by: dict[bytes, bytes | None] = {first: None}
        self._spare: bytes | None = None
        self._log = log
        self._random = random

    def __iter__(self) -> Iterator[bytes]:
        return iter(self._used_by)

    async def keep_spare(self) -> None:
        """Leave an unused link in the database, for `cardtable invite --owner` to print."""
        spare = self._random(32)
        self._used_by[spare] = None
        await self._log.write(lambda: store_spare_link(self._log.db, spare))
        self._spare = spare

    def holder(self, psk: bytes) -> bytes | None:
        return self._used_by.get(psk)

    async def claim(self, psk: bytes, key: bytes, linked: Collection[bytes]) -> bool:
        """Whether this is an owner's link that no other device has kept.

        It moves on from a device that is not yet linked, such as a QR scanner's own browser.
        """
        holder = self.holder(psk)
        if psk not in self._used_by or (holder != key and holder in linked):
            return False
        self._used_by[psk] = key
        if psk == self._spare:
            await self.keep_spare()
        return True

    def revoke(self, keys: Collection[bytes]) -> None:
        """The links that these devices used stop working."""
        self._used_by = {psk: key for psk, key in self._used_by.items() if key not in keys}
