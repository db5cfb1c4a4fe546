"""A relay between a page and its host that can fail as Wi-Fi does: silently."""

import asyncio
import threading
from contextlib import suppress


class Wifi:
    """A connection that a drop catches stays open and carries nothing, for good."""

    def __init__(self, host, address=None):
        """At another loopback `address` it takes the host's port, as an address of the host."""
        self._host = host
        self._place = (address, host.port) if address else ("127.0.0.1", 0)
        self._up = True
        self._drops = 0
        self._deaf = False
        self._relays = []
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    @property
    def invite(self):
        return self._host.invite.replace(f":{self._host.port}/", f":{self._port}/")

    def drop(self):
        self._up = False
        self._drops += 1

    def go_deaf(self):
        """From now on what the page sends arrives, and the answers do not."""
        self._deaf = True

    def restore(self):
        self._drops += 1
        self._up, self._deaf = True, False

    async def _serve(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._relay, *self._place)
        self._port = server.sockets[0].getsockname()[1]
        self._ready.set()
        await self._stop.wait()
        server.close()

    async def _relay(self, from_page, to_page):
        born = self._drops
        # The loop holds tasks weakly, and nothing else holds one whose connections are dead.
        self._relays.append(asyncio.current_task())
        from_host, to_host = await asyncio.open_connection("127.0.0.1", self._host.port)

        async def pump(source, sink):
            def carries():
                return self._up and born == self._drops and not (self._deaf and sink is to_page)

            with suppress(ConnectionError):
                while data := await source.read(65536):
                    if carries():
                        sink.write(data)
            if carries():
                sink.close()

        try:
            await asyncio.gather(pump(from_page, to_host), pump(from_host, to_page))
        except asyncio.CancelledError:
            pass
        finally:
            to_page.close()
            to_host.close()
