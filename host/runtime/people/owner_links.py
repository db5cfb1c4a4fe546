"""The links that make a device the owner. Each works for one device, until the host stops."""

from collections.abc import Callable, Collection, Iterator

from host.log.event_log import EventLog
from host.log.keys import store_spare_link

_NOBODY = b""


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

    async def claim(self, psk: bytes, key: bytes) -> bool:
        """Whether this is an owner's link that no other device has used."""
        if self._used_by.get(psk, _NOBODY) not in (None, key):
            return False
        self._used_by[psk] = key
        if psk == self._spare:
            await self.keep_spare()
        return True

    def revoke(self, keys: Collection[bytes]) -> None:
        """The links that these devices used stop working."""
        self._used_by = {psk: key for psk, key in self._used_by.items() if key not in keys}
