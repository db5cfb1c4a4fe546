"""What a page leaves for itself as it moves between the host's addresses, sealed, for a minute."""

import asyncio

from aiohttp import web
from msgspec import Struct

from host.limits import Limits

_LEAST_COUNTED = 4096
"""So that the limits on bytes limit the number of parcels too."""


class _Parcel(Struct):
    sender: str | None
    size: int
    expiry: asyncio.TimerHandle
    sealed: bytes | None = None


class Parcels:
    def __init__(self, limits: Limits, seconds: float) -> None:
        self._limits = limits
        self._seconds = seconds
        self._held: dict[str, _Parcel] = {}

    async def leave(self, request: web.Request) -> web.Response:
        label, size, limits = request.match_info["label"], request.content_length, self._limits
        if size is None or size > limits.parcel_bytes:
            return web.Response(status=413, text="That parcel is too large, or has no length.")
        if label in self._held:
            return web.Response(status=409, text="That label is in use; choose another ticket.")
        counted = max(size, _LEAST_COUNTED)
        if not self._has_room(request.remote, counted):
            return web.Response(status=503, text="The host has too many parcels; wait a minute.")
        # Its room is taken before it is read, or many slow uploads could pass the limits.
        expiry = asyncio.get_running_loop().call_later(self._seconds, self._held.pop, label)
        self._held[label] = parcel = _Parcel(request.remote, counted, expiry)
        parcel.sealed = await request.content.readexactly(size)
        return web.Response(status=204)

    def _has_room(self, sender: str | None, size: int) -> bool:
        in_all = sum(parcel.size for parcel in self._held.values())
        theirs = sum(parcel.size for parcel in self._held.values() if parcel.sender == sender)
        return (
            in_all + size <= self._limits.parcels_bytes
            and theirs + size <= self._limits.parcels_bytes_per_address
        )

    async def collect(self, request: web.Request) -> web.Response:
        parcel = self._held.get(label := request.match_info["label"])
        if parcel is None or parcel.sealed is None:
            # Not an error: a page that comes late goes on without it.
            return web.Response(status=204)
        self._held.pop(label).expiry.cancel()
        return web.Response(body=parcel.sealed, content_type="application/octet-stream")
