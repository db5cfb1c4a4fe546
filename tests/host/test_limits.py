import asyncio
import os
import socket
from contextlib import AsyncExitStack

import aiohttp
import pytest

from client.dialing import dial
from client.keyring import Keyring
from client.link import Link, read_greeting
from client.protocol import requests as ask
from client.protocol.invite import read_invite
from client.protocol.opening import Close
from client.protocol.wire import Closed
from tests.club import PATIENCE


async def linked(club, wire):
    invite = read_invite(club.invite)
    greeting = await read_greeting(wire, invite)
    link = await Link.open(wire, greeting.key, invite.psk, Keyring(None).device, os.urandom)
    await link.receive()
    return link


async def close_code(wire):
    with pytest.raises(Closed) as caught:
        async with asyncio.timeout(PATIENCE):
            while True:
                await wire.receive()
    return caught.value.code


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)


BAD_FRAMES = {
    "noise": (lambda link: os.urandom(144), Close.MALFORMED),
    "empty": (lambda link: b"", Close.MALFORMED),
    "oversized": (lambda link: bytes(4097), 1009),
    "no request": (lambda link: link.channel.seal({"do": "nothing"})[0], Close.MALFORMED),
    "wrong type": (
        lambda link: link.channel.seal({"do": "sit", "table": "1"})[0],
        Close.MALFORMED,
    ),
}


@pytest.mark.parametrize("kind", BAD_FRAMES)
async def test_a_bad_frame_closes_that_connection_alone(club, kind):
    (ana,) = await club.seated("Ana")
    connection, (frame, code) = ana.link, BAD_FRAMES[kind]
    async with dial(club.address) as wire:
        wire.send(frame(await linked(club, wire)))
        assert await close_code(wire) == code
    await ana.move("bid 3")
    assert ana.link is connection


async def test_a_request_of_the_largest_size_is_read(club):
    assert await (await club.guest()).refusal(ask.Name("x" * 4000)) == "name_long"


async def test_a_connection_that_says_nothing_is_dropped(open_club):
    club = await open_club(handshake_seconds=0.3)
    reader, writer = await asyncio.open_connection("127.0.0.1", club.port)
    async with dial(club.address) as wire:
        assert await close_code(wire) == Close.TOO_SLOW
    assert await asyncio.wait_for(reader.read(), PATIENCE) == b""
    writer.close()
    await eventually(lambda: not club.server.gate.connections)


async def test_silent_connections_cannot_fill_the_host(open_club):
    club = await open_club(handshakes_per_address=3)
    (ana,) = await club.seated("Ana")
    silent = [await asyncio.open_connection("127.0.0.1", club.port) for _ in range(10)]
    assert await asyncio.wait_for(silent[-1][0].read(), PATIENCE) == b""
    assert len(club.server.gate.connections) == 4
    await ana.move("bid 3")
    for _, writer in silent:
        writer.close()


async def test_one_connection_too_many_is_told_that_the_host_is_full(open_club):
    club = await open_club(connections=2)
    async with AsyncExitStack() as stack:
        for _ in range(2):
            await linked(club, await stack.enter_async_context(dial(club.address)))
        assert await close_code(await stack.enter_async_context(dial(club.address))) == Close.FULL


async def test_a_flood_is_slowed_to_the_rate_while_others_play(open_club):
    club = await open_club(messages_per_second=200)
    flooder, loop = await club.guest(), asyncio.get_running_loop()
    began = loop.time()
    pings = [flooder._send(ask.Ping())[1] for _ in range(20_000)]
    await club.played("Ana")
    answered = sum(ping.done() for ping in pings)
    assert 100 < answered <= 200 * (loop.time() - began + 1) + 1
    for ping in pings:
        ping.cancel()


async def test_a_client_that_never_reads_is_dropped(open_club):
    club = await open_club(queued_bytes=50_000)
    async with dial(club.address) as wire:
        link = await linked(club, wire)
        (transport,) = club.server.gate.connections
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        for _ in range(5000):
            link.send(ask.Ping())
        await eventually(lambda: not club.server.gate.connections)
        assert transport.is_closing()


async def test_tables_and_knocks_past_their_limits_are_refused(open_club):
    club = await open_club(tables=3, tables_per_player=2, knocks=1, watchers_per_table=0)
    setup, ana = ask.Setup("spades", "five"), await club.guest("Ana")
    for _ in range(2):
        await club.seated(ana)
    assert await ana.refusal(ask.Open(setup)) == "limit"
    await club.seated("Bo", "Cy", "Di", "Eve")
    flo = await club.guest("Flo")
    assert [await flo.refusal(request) for request in (ask.Open(setup), ask.Watch(3))] == [
        "limit"
    ] * 2
    strangers = [await club.guest(link=club.address) for _ in range(2)]
    assert [await s.refusal(ask.Knock("Gus", bytes(32))) for s in strangers] == [None, "limit"]


async def test_only_the_hosts_own_page_may_connect_and_its_policy_is_strict(club):
    async with aiohttp.ClientSession(f"http://{club.address}") as http:
        for headers in ({"Origin": "http://example.com"}, {"Host": "rebound.example.com"}):
            assert (await http.get("/ws", headers=headers)).status == 403
        assert (await http.get("/..%2f..%2fsession.py")).status == 404
        policy = (await http.get("/")).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


async def test_a_match_cannot_be_swollen_without_end(open_club):
    club = await open_club(interruptions=2, upload_rounds=1)
    (ana,) = await club.played("Ana", rounds=2)
    record = (await ana.request(ask.GetRecord(1))).encode()
    assert await ana.refusal(ask.Upload(0, len(record), record)) == "limit"
    await club.seated(ana)
    codes = [await ana.refusal(request) for request in (ask.Pause(), ask.Resume()) * 3]
    assert codes == [None, None, None, None, "limit", None]
