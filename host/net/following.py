"""Keeping the invite and the `.local` name in step with this machine's addresses."""

import asyncio
from contextlib import suppress

from host.net.addresses import is_wildcard, machine_addresses, with_port
from host.net.server import Server

_LOOK_SECONDS = 2.0


async def follow_addresses(
    server: Server, listen: str, port: int, advertise: str | None, named: bool
) -> None:
    """Runs until it is cancelled. The name is announced only if the host is `named`."""
    chosen = None
    try:
        while True:
            # While the Wi-Fi is down there is none, and the last is the likeliest to come back.
            if found := await _listened_on(listen):
                addresses = {with_port(address, port): address for address in found}
                if is_wildcard(listen) and not advertise:
                    server.host.invites.move_to(tuple(addresses))
                best = addresses.get(with_port(advertise or "", port), found[0])
                if named and best != chosen:
                    await server.name.point_to(chosen := best)
            else:
                chosen = None
            await asyncio.sleep(_LOOK_SECONDS)
    finally:
        await server.name.point_to(None)


async def _listened_on(listen: str) -> list[str]:
    if not is_wildcard(listen):
        return [listen]
    with suppress(OSError):
        # Windows can take a good part of a second to list its adapters.
        return await asyncio.to_thread(machine_addresses)
    return []
