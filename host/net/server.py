"""The host behind aiohttp."""

import asyncio
import errno
import logging
import os
import re
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from client.protocol.opening import Close, key_id
from host.host import Host
from host.log.checkpoints import checkpoint_when_idle
from host.net.accepting import accepting
from host.net.addresses import advertised
from host.net.gate import Gate
from host.net.local_name import LocalName
from host.net.outbox import Outbox
from host.net.page import Page
from host.net.parcels import Parcels
from host.net.websocket import SocketWire
from host.services import Services

# Addresses, and names that a stranger cannot point at this machine: those under endings that
# public DNS does not have, and under fritz.box, which belongs to the routers' maker.
_LOCAL_HOST = re.compile(
    r"(\[[0-9a-f:.]+\]|[0-9.]+|[\w-]+|[\w.-]+\.(local|localhost|localdomain|lan|home|home\.arpa"
    r"|internal|intranet|private|corp|router|station|speedport\.ip|fritz\.box|test))\.?(:\d+)?",
    re.ASCII | re.IGNORECASE,
)
_PRIVATE_ORIGIN = re.compile(
    r"http://(10|127|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254)\.[.\d]+:\d+", re.ASCII
)
_PARCEL = "/parcel/{label:[0-9a-f]{64}}"

# aiohttp quotes a malformed request when it logs one, and a request may hold an invite.
_UNHEARD = logging.Logger("cardtable.http", logging.CRITICAL + 1)


class ListenError(Exception):
    """Its text is one sentence for the user."""


def listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family, dualstack_ipv6=address == "::")
    except (TypeError, UnicodeError):
        raise ListenError(f"{address!r} is not an address; check --listen.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "stop what is using it, or choose another with --port"
            raise ListenError(f"Port {port} is in use; {advice}.") from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise ListenError(
            f"Cannot listen on {address} port {port} ({cause}); check --listen and --port."
        ) from None


def _brief(handler: Handler) -> Handler:
    """For the page's own questions. `_from_here` has already decided which pages may ask."""

    async def answer(request: web.Request) -> web.StreamResponse:
        response = await handler(request)
        response.headers["Cache-Control"] = "no-store"
        if origin := request.headers.get("Origin"):
            response.headers["Access-Control-Allow-Origin"] = origin
        # The gate drops a plain HTTP connection after seconds, which must not catch it in reuse.
        response.force_close()
        return response

    return answer


class Server:
    def __init__(self, services: Services, addresses: tuple[str, ...], port: int) -> None:
        self._page = Page()
        self._outbox = Outbox(services.limits.queued_bytes)
        self.host = Host(services, addresses, self._page.build)
        self.name = LocalName(services.keys.noise_public, port)
        self.guest_came = False
        """Whether any request has come from another machine."""
        app = web.Application(middlewares=[self._from_here], client_max_size=1024)
        app.router.add_get("/ws", self._socket)
        app.router.add_get("/alive", _brief(self._alive))
        app.router.add_get("/name", _brief(self._name))
        app.router.add_get("/addresses", _brief(self._addresses))
        parcels = Parcels(services.limits, services.waits.parcel)
        app.router.add_post(_PARCEL, _brief(parcels.leave))
        app.router.add_get(_PARCEL, _brief(parcels.collect), allow_head=False)
        app.router.add_get("/", self._file)
        app.router.add_get("/{name}", self._file)
        self.runner = web.AppRunner(app, access_log=None, logger=_UNHEARD, shutdown_timeout=1)
        self.gate = Gate(services.limits, self._http_protocol)

    def _http_protocol(self) -> asyncio.Protocol:
        assert self.runner.server is not None
        return self.runner.server()

    @web.middleware
    async def _from_here(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Keeps a page on the internet from reaching the host through a guest's browser."""
        name = request.host.lower()
        ours = (address.lower() for address in self.host.invites.addresses)
        if not (_LOCAL_HOST.fullmatch(name) or {name, f"{name}:80"}.intersection(ours)):
            raise web.HTTPForbidden(text="Use the address in the invite, or host with --advertise.")
        origin = request.headers.get("Origin", f"http://{name}").lower()
        if origin != f"http://{name}" and not self._is_moving(request, origin):
            raise web.HTTPForbidden(text="Only the host's own page may connect.")
        if request.remote != (request.get_extra_info("sockname") or ("",))[0]:
            self.guest_came = True
        return await handler(request)

    def _is_moving(self, request: web.Request, origin: str) -> bool:
        """Whether a page is on its way to the name, or back from it."""
        leaves_parcel = request.method == "POST" and request.path.startswith("/parcel/")
        if request.host.lower() == self.name.address:
            # It may come from an address that the host no longer has, or even knows of.
            from_lan = bool(_PRIVATE_ORIGIN.fullmatch(origin))
            return request.path == "/name" or (leaves_parcel and from_lan)
        from_name = origin == f"http://{self.name.with_port}"
        return from_name and (request.path == "/name" or leaves_parcel)

    async def _alive(self, request: web.Request) -> web.Response:
        return web.Response(status=204)

    async def _name(self, request: web.Request) -> web.Response:
        """A page asks this at its own address, and then at another, to see if that leads here."""
        return web.Response(text=self.name.address or "")

    async def _addresses(self, request: web.Request) -> web.Response:
        invites = self.host.invites
        invite_id = key_id(invites.keys.invite).hex()
        return web.json_response(
            {"name": self.name.with_port, "others": invites.addresses, "invite_id": invite_id}
        )

    async def _file(self, request: web.Request) -> web.Response:
        if request.host.lower() == self.name.with_port:
            # The numeric address can change while the page is open.
            return await self._page.serve(request, f"*:{request.url.port}")
        return await self._page.serve(request, self.name.address)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        wire = await SocketWire.accept(request, self._outbox)
        if self.gate.is_full:
            wire.close(Close.FULL)
        else:
            # In a task of its own, each request does not wake aiohttp's whole stack of calls.
            opened = partial(self.gate.opened, request.transport)
            await asyncio.create_task(self.host.serve(wire, opened))
        return await wire.finish()


@asynccontextmanager
async def serving(
    services: Services, listener: socket.socket, advertise: str | None = None
) -> AsyncIterator[Server]:
    address, port = listener.getsockname()[:2]
    server = Server(services, advertised(address, advertise, port), port)
    await server.runner.setup()
    services.background.spawn(checkpoint_when_idle(services.db))
    try:
        async with accepting(listener, server.gate.protocol):
            yield server
    finally:
        services.close()
        server.gate.abort_all()
        await asyncio.sleep(0)
        await server.runner.cleanup()
