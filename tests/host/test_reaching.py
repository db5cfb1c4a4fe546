"""How guests reach the host: its addresses, its names, and accepting their connections."""

import asyncio
import socket
import struct
import sys

import aiohttp
import pytest

from host.net.accepting import keep_accepting, overlook_resets
from host.net.addresses import ranked
from host.net.local_name import LocalName, local_name

UNPLUGGED = ("Realtek PCIe GbE Family Controller", "192.168.1.20")


@pytest.mark.parametrize("name", ["Intel(R) Wi-Fi 6", "Hyper-V Virtual Ethernet Adapter"])
def test_the_default_routes_adapter_comes_before_an_unplugged_one(name):
    assert ranked([UNPLUGGED, (name, "10.0.0.7")], "10.0.0.7")[0] == "10.0.0.7"


def test_a_vpn_that_has_the_default_route_still_comes_last():
    assert ranked([("utun3", "10.8.0.2"), ("en0", "172.20.10.2")], "10.8.0.2")[0] == "172.20.10.2"


async def test_a_routers_name_is_served_and_a_strangers_lookalike_is_not(club):
    served = ["pi.fritz.box", "PI.fritz.box.", "pi.speedport.ip", "pi.lan", local_name(b"key")]
    refused = ["pi.fritz.box.example.com", "pi.notfritz.box", "pi.box", "fritz.box@example.com"]
    async with aiohttp.ClientSession(f"http://{club.address}") as http:

        async def status(name):
            async with http.get("/alive", headers={"Host": f"{name}:{club.port}"}) as response:
                return response.status

        assert {await status(name) for name in served} == {204}
        assert {await status(name) for name in refused} == {403}


async def test_another_sites_page_learns_only_a_name_that_it_already_knows(club):
    club.server.name.address = name = f"cardtable-0.local:{club.port}"
    async with aiohttp.ClientSession(f"http://{club.address}") as http:

        async def status(host, path):
            headers = {"Host": host, "Origin": "http://example.com"}
            async with http.get(path, headers=headers) as response:
                return response.status

        assert await status(name, "/name") == 200
        assert await status(club.address, "/name") == await status(name, "/ws") == 403


async def test_a_host_on_loopback_has_no_name():
    name = LocalName(b"key", 8421)
    for address in ("127.0.0.1", "::1"):
        await name.point_to(address)
        assert name.address is None


def test_each_database_has_a_name_of_its_own_which_no_release_changes():
    assert local_name(bytes(32)) == "cardtable-0c9ecc97.local" != local_name(bytes(31) + b"\1")


async def test_accepting_goes_on_after_an_accept_fails(monkeypatch):
    loop, made = asyncio.get_running_loop(), asyncio.Queue()
    faults, accept = [OSError(22, "The network name is no longer available")], loop.sock_accept

    async def sock_accept(listener):
        if faults:
            raise faults.pop()
        return await accept(listener)

    class Noted(asyncio.Protocol):
        connection_made = made.put_nowait

    monkeypatch.setattr(loop, "sock_accept", sock_accept)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        task = asyncio.create_task(keep_accepting(listener, Noted))
        with socket.create_connection(listener.getsockname()) as guest:
            transport = await asyncio.wait_for(made.get(), 30)
            assert transport.get_extra_info("peername") == guest.getsockname()
        transport.abort()
        task.cancel()
        await asyncio.wait([task])


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows' event loop has a proactor")
async def test_the_host_outlives_an_accept_that_windows_fails(club, monkeypatch):
    loop = asyncio.get_running_loop()
    reset, accept = loop.create_future(), loop._proactor.accept
    reset.set_exception(OSError(None, "The network name is no longer available", None, 64))
    faults = [reset]
    monkeypatch.setattr(loop._proactor, "accept", lambda s: faults.pop() if faults else accept(s))
    guests = [await club.guest(name) for name in ("Ana", "Bo")]
    assert not faults and all(guest.player for guest in guests)


async def test_connections_that_are_reset_at_once_keep_nobody_out(club):
    linger = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", club.port)) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
    assert (await club.guest("Ana")).player


async def test_a_reset_on_windows_is_not_reported_as_a_crash_and_other_faults_are(caplog):
    loop, reset = asyncio.get_running_loop(), ConnectionResetError()
    overlook_resets(loop)
    loop.call_exception_handler({"message": "a reset", "exception": reset})
    loop.call_exception_handler({"message": "a fault", "exception": OSError()})
    assert caplog.messages == ["a fault"]
