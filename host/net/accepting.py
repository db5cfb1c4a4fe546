"""Accepting connections, in a way that a guest's reset cannot stop."""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from typing import Any

_BACKLOG = 512
_RETRY_SECONDS = 0.01


@asynccontextmanager
async def accepting(
    listener: socket.socket, protocol: Callable[[], asyncio.Protocol]
) -> AsyncIterator[None]:
    """Closes the listener at the end."""
    if sys.platform == "win32":
        # There, asyncio's server closes its listener for good when one accept fails.
        with listener:
            overlook_resets(asyncio.get_running_loop())
            listener.listen(_BACKLOG)
            task = asyncio.create_task(keep_accepting(listener, protocol))
            try:
                yield
            finally:
                task.cancel()
                await asyncio.wait([task])
    else:
        loop = asyncio.get_running_loop()
        with closing(await loop.create_server(protocol, sock=listener, backlog=_BACKLOG)):
            yield


async def keep_accepting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            # The pause is for a fault that lasts, such as having no socket to spare.
            await asyncio.sleep(_RETRY_SECONDS)


def overlook_resets(loop: asyncio.AbstractEventLoop) -> None:
    """On Windows asyncio reports a guest's reset as a fault of its own, even one that is caught."""
    report = loop.get_exception_handler() or type(loop).default_exception_handler

    def handle(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        # Beside each accept it runs a task of this name, whose failure nobody can collect.
        was_accepting = "accept_coro" in repr(context.get("future"))
        if not (was_accepting or isinstance(context.get("exception"), ConnectionError)):
            report(loop, context)

    loop.set_exception_handler(handle)
