"""A `.local` name that stays the same when the host's address changes.

A browser keeps its key by the address in its bar, so a guest who uses the name keeps theirs.
"""

import asyncio
import logging
from hashlib import sha256
from ipaddress import ip_address

logger = logging.getLogger("cardtable")

_SERVICE = "_http._tcp.local."


def local_name(host_key: bytes) -> str:
    return f"cardtable-{sha256(b'cardtable/name/1' + host_key).hexdigest()[:8]}.local"


class LocalName:
    def __init__(self, host_key: bytes, port: int) -> None:
        self._name = local_name(host_key)
        self._port = port
        self._announcing: asyncio.Task[None] | None = None
        self.with_port = f"{self._name}:{port}"
        self.address: str | None = None
        """The same, unless this host does not go by the name just now."""

    async def point_to(self, address: str | None) -> None:
        """Answer with this address, on its network alone. With None, fall silent."""
        if self._announcing:
            self._announcing.cancel()
            await asyncio.wait([self._announcing])
        self.address = self._announcing = None
        if address and not ip_address(address).is_loopback:
            self.address = self.with_port
            self._announcing = asyncio.create_task(self._announce(address))

    async def _announce(self, address: str) -> None:
        try:
            await self._answer_queries(address)
        except Exception as error:  # The numeric address works whatever goes wrong here.
            self.address = None
            logger.warning(
                "The name %s cannot be announced (%s), so guests must use the numeric address.",
                self._name,
                str(error) or type(error).__name__,
            )

    async def _answer_queries(self, address: str) -> None:
        from zeroconf import NonUniqueNameException, ServiceInfo, __version__
        from zeroconf.asyncio import AsyncZeroconf

        # It logs a traceback for each packet that a lost Wi-Fi keeps it from sending.
        logging.getLogger("zeroconf").setLevel(logging.CRITICAL)
        service = ServiceInfo(
            _SERVICE,
            f"{self._name.removesuffix('.local')}.{_SERVICE}",
            self._port,
            server=f"{self._name}.",
            parsed_addresses=[address],
        )
        responder = AsyncZeroconf(interfaces=[address])
        if __version__.startswith("0.148."):
            from host.net.no_ipv6 import correct_denials

            correct_denials(responder.zeroconf, f"{self._name}.")
        async with responder:
            try:
                await responder.async_register_service(service)
            except NonUniqueNameException:
                raise OSError("a host with a copy of this database has it") from None
            await asyncio.Future()
