"""Answering one connection's requests, in order and no faster than its rate."""

import asyncio

from client.protocol.frames import FrameError
from client.protocol.refusals import Refusal
from client.protocol.replies import Refused
from client.protocol.requests import Request
from client.protocol.wire import Wire
from engine.log.rows import Damaged
from engine.log.streams import kind_of, number_of
from engine.words import Fact
from host.handlers.play import NO_REPLY
from host.handlers.routes import HEAVY, Route
from host.log.database import is_damage
from host.net.handshake import Greeted, read_request
from host.runtime.background import report_bug
from host.runtime.connection import Connection

# So that a guest's heavy requests, however long each takes, use a tenth of the host's time.
_COST_OF_A_SECOND = 2000


async def answer_all(
    wire: Wire, greeted: Greeted, routes: dict[type[Request], Route], rate: float
) -> None:
    loop, connection, paid_until = asyncio.get_running_loop(), greeted.connection, 0.0
    while True:
        request = read_request(greeted.channel.open(await wire.receive()))
        route = routes.get(type(request))
        if route is None:
            raise FrameError("a second hello")
        # A connection may be up to a second ahead of its rate, and is then made to wait.
        now = loop.time()
        paid_until = max(paid_until, now) + route.cost / rate
        if paid_until > now + 1:
            await asyncio.sleep(paid_until - now - 1)
        if connection.closed:
            return
        began = loop.time()
        await _answer(connection, route, request)
        if route.cost >= HEAVY:
            paid_until += (loop.time() - began) * _COST_OF_A_SECOND / rate


def _where(damage: Damaged) -> Fact:
    kind = kind_of(damage.stream)
    name, number = kind.name.lower() if kind else "host", number_of(damage.stream)
    return Fact("refused-log-damaged", {"kind": name, "number": number, "event": damage.version})


async def _answer(connection: Connection, route: Route, request: Request) -> None:
    try:
        route.check(connection.screen.me)
        answer = await route.handler(connection, request)
    except Refused as refused:
        refusal = refused
    except Damaged as damage:
        refusal = Refusal.DAMAGED(damage=_where(damage))
    except Exception as error:
        if is_damage(error):
            refusal = Refusal.FILE_DAMAGED()
        else:
            report_bug(error)
            refusal = Refusal.BUG()
    else:
        if answer is not NO_REPLY:
            connection.send({"reply": request.id, "ok": answer})
        return
    told = {"code": refusal.code, "text": refusal.text, "fact": refusal.fact}
    connection.send({"reply": request.id, "error": told})
