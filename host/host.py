"""The host without its sockets: a connection's life, from the greeting to its last request."""

import asyncio
import logging
from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Any

import msgspec

from client.protocol.chain import is_signed
from client.protocol.frames import Channel, FrameError, pack
from client.protocol.noise import NoiseError, Responder
from client.protocol.opening import (
    KEY_ID_SIZE,
    KNOCK_KEY_ID,
    PROTOCOL,
    Close,
    Greeting,
    device_claim,
    prologue,
)
from client.protocol.replies import Refused
from client.protocol.requests import REQUESTS, Hello, Request
from client.protocol.wire import Closed, Wire
from host.desks.archive import Archive
from host.desks.desk import HEAVY, NO_REPLY, Route
from host.desks.door import Door
from host.desks.knocks import Knocks
from host.desks.lobby import Lobby
from host.desks.match import MatchDesk
from host.desks.roll import Roll
from host.log.rows import Damaged
from host.services import Services, report_bug
from host.tables.room import Room
from host.visitor import Visitor

logger = logging.getLogger("cardtable")

# So that a guest's heavy requests, however long each takes, use a tenth of the host's time.
_COST_OF_A_SECOND = 2000
_KINDS = {kind.__struct_config__.tag: kind for kind in REQUESTS}


def read_request(message: dict[str, Any] | None) -> Request:
    name = message and message.get("do")
    if not isinstance(name, str) or name not in _KINDS:
        raise FrameError("not a request")
    try:
        request: Request = msgspec.convert(message, _KINDS[name], builtin_types=(bytes,))
    except msgspec.ValidationError:
        raise FrameError("a malformed request") from None
    return request


class Host:
    def __init__(self, services: Services, addresses: tuple[str, ...], page: str = "") -> None:
        self.services = services
        self.room = Room(services)
        self.door = Door(self.room, addresses)
        self._desks = (
            self.door,
            Knocks(self.door),
            Roll(self.door),
            Lobby(self.room),
            MatchDesk(self.room),
            Archive(self.room),
        )
        self._routes: dict[type[Request], Route] = reduce(or_, (d.routes() for d in self._desks))
        self._greeting = pack(Greeting(PROTOCOL, services.keys.noise_public, page))
        services.log.on_trouble = self._report_trouble
        self.room.resume()

    def _report_trouble(self) -> None:
        logger.warning(self.services.log.trouble or "Writing works again, and play has resumed.")
        self.door.show_host()
        for table in list(self.room.tables.values()):
            table.changed()

    async def serve(self, wire: Wire, on_open: Callable[[], None] = lambda: None) -> None:
        visitor, code = None, 1000
        try:
            async with asyncio.timeout(self.services.limits.handshake_seconds):
                visitor, channel, psk, hello = await self._shake_hands(wire)
            await self.door.let_in(visitor, psk)
            on_open()
            visitor.welcome()
            visitor.send({"reply": hello.id, "ok": None})
            await self._answer_all(wire, channel, visitor)
        except TimeoutError:
            code = Close.TOO_SLOW
        except (FrameError, NoiseError):
            code = Close.MALFORMED
        except Refused:
            code = Close.FULL
        except Closed as closed:
            code = closed.code or code
        finally:
            wire.close(code)
            if visitor:
                visitor.closed = True
                for desk in self._desks:
                    desk.farewell(visitor)

    async def _shake_hands(self, wire: Wire) -> tuple[Visitor, Channel, bytes | None, Hello]:
        keys = self.services.keys
        wire.send(self._greeting)
        first = await wire.receive()
        psk = keys.psk_with_id(first[:KEY_ID_SIZE])
        if psk is None and first[:KEY_ID_SIZE] != KNOCK_KEY_ID:
            raise Closed(Close.UNKNOWN_KEY)
        noise = Responder(prologue(psk), keys.noise, psk, self.services.around.random(32))
        noise.read(first[KEY_ID_SIZE:])
        wire.send(noise.write())
        channel = Channel(*noise.split(), at_host=True)
        # A recorded handshake can be sent again, so nothing counts until this arrives.
        hello = read_request(channel.open(await wire.receive()))
        if not (
            isinstance(hello, Hello) and is_signed(hello.key, hello.proof, device_claim(noise.hash))
        ):
            raise FrameError("the first request must be a signed hello")
        return Visitor(wire, channel, noise.hash, hello.key), channel, psk, hello

    async def _answer_all(self, wire: Wire, channel: Channel, visitor: Visitor) -> None:
        loop, rate = asyncio.get_running_loop(), self.services.limits.messages_per_second
        paid_until = 0.0
        while True:
            request = read_request(channel.open(await wire.receive()))
            route = self._routes.get(type(request))
            if route is None:
                raise FrameError("a second hello")
            # A connection may be up to a second ahead of its rate, and is then made to wait.
            now = loop.time()
            paid_until = max(paid_until, now) + route.cost / rate
            if paid_until > now + 1:
                await asyncio.sleep(paid_until - now - 1)
            if visitor.closed:
                return
            began = loop.time()
            await self._answer(visitor, route, request)
            if route.cost >= HEAVY:
                paid_until += (loop.time() - began) * _COST_OF_A_SECOND / rate

    async def _answer(self, visitor: Visitor, route: Route, request: Request) -> None:
        try:
            if not (visitor.me.admitted or route.for_strangers):
                raise Refused("stranger", "Scan the invite, or knock, first.")
            answer = await route.answer(visitor, request)
        except Refused as refusal:
            code, text = refusal.code, refusal.text
        except Damaged as damage:
            code, text = "damaged", f"The log is damaged. {damage}"
        except Exception as error:
            report_bug(error)
            code, text = "bug", "Something went wrong at the host."
        else:
            if answer is not NO_REPLY:
                visitor.send({"reply": request.id, "ok": answer})
            return
        visitor.send({"reply": request.id, "error": {"code": code, "text": text}})
