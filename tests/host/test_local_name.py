"""What the host answers for its `.local` name, and whether it has one."""

import asyncio
import socket
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from zeroconf import DNSIncoming, DNSNsec, DNSOutgoing, DNSQuestion

from host.net.local_name import LocalName, local_name
from tests.host_process import QuickHost

A, AAAA, INTERNET = 1, 28, 1
NAME = f"{local_name(b'key')}."


class NoMulticast(socket.socket):
    def sendto(self, data, address):
        return super().sendto(data, address) if address[0] == "127.0.0.1" else len(data)


async def answers(asker, responder, kind):
    """It answers nothing until it has made sure that the name is free."""
    query = DNSOutgoing(0)
    query.add_question(DNSQuestion(NAME, kind, INTERNET))
    async with asyncio.timeout(30):
        while True:
            asker.sendto(query.packets()[0], responder.getsockname())
            await asyncio.sleep(0.05)
            try:
                return DNSIncoming(asker.recv(2000)).answers()
            except BlockingIOError:
                continue


@pytest.mark.skipif(sys.platform == "win32", reason="Windows' loop does not call sendto")
async def test_asked_for_an_ipv6_address_the_name_says_that_it_has_only_an_ipv4_one(monkeypatch):
    with NoMulticast(type=socket.SOCK_DGRAM) as ours, socket.socket(type=ours.type) as asker:
        ours.bind(("127.0.0.1", 0))
        asker.setblocking(False)
        monkeypatch.setattr("zeroconf._core.create_sockets", lambda *_, **__: (None, [ours]))
        name = LocalName(b"key", 8421)
        await name.point_to("192.0.2.7")
        try:
            (denial,) = await answers(asker, ours, AAAA)
            address, *extras = await answers(asker, ours, A)
        finally:
            await name.point_to(None)
    assert isinstance(denial, DNSNsec) and (denial.name, denial.rdtypes) == (NAME, [A])
    assert (address.name, socket.inet_ntoa(address.address)) == (NAME, "192.0.2.7")
    assert extras == [denial]


ON_A_NETWORK = """
import asyncio
from host.net import following, local_name
async def listened_on(listen): return ["192.0.2.7"]
async def answer_queries(self, address): await asyncio.Future()
following._listened_on, local_name.LocalName._answer_queries = listened_on, answer_queries"""


@pytest.mark.parametrize("flags", [[], ["--no-local-name"]])
def test_a_host_has_a_name_unless_it_is_turned_off(tmp_path, flags):
    host = QuickHost(tmp_path, *flags, patch=ON_A_NETWORK)
    try:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{host.port}/name") as reply:
            name = reply.read().decode()
    finally:
        host.kill()
    assert name == "" if flags else name.endswith(f".local:{host.port}")
