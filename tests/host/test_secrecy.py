"""What someone learns who records all the Wi-Fi, or reads the host's terminal."""

import asyncio
import logging
import re
from contextlib import asynccontextmanager

import pytest

from client.dialing import dial
from client.keyring import Keyring
from client.protocol import requests as ask
from client.protocol.frames import Channel, FrameError
from client.protocol.invite import read_invite
from client.protocol.noise import Initiator
from client.protocol.opening import prologue
from client.protocol.replies import Refused
from client.protocol.wire import Closed
from engine.spades.game import Spades
from tests.club import hosting, on_turn


class Tap:
    """A TCP relay that keeps every byte, with a dial that keeps each frame and random value."""

    def __init__(self, port):
        self.port = port
        self.bytes = bytearray()
        self.sent, self.received = [], []

    async def _relay(self, reader, writer):
        async def pump(source, sink):
            while data := await source.read(1 << 16):
                self.bytes += data
                sink.write(data)
            sink.close()

        from_host, to_host = await asyncio.open_connection("127.0.0.1", self.port)
        await asyncio.gather(pump(reader, to_host), pump(from_host, writer), return_exceptions=True)

    @asynccontextmanager
    async def dial(self, _):
        relay = await asyncio.start_server(self._relay, "127.0.0.1")
        async with relay, dial(f"127.0.0.1:{relay.sockets[0].getsockname()[1]}") as wire:
            send, receive = wire.send, wire.receive

            async def noting():
                self.received.append(await receive())
                return self.received[-1]

            wire.send, wire.receive = lambda f: (self.sent.append(f), send(f)), noting
            yield wire


@pytest.mark.parametrize("game", ["president", "spades"])
async def test_the_wire_holds_no_name_or_card_and_one_guests_keys_open_no_others(club, game):
    taps, secrets = [Tap(club.port), Tap(club.port)], []
    ana = club.visit(dial=taps[0].dial)
    draw = ana.random
    ana.random = lambda size: secrets.append(draw(size)) or secrets[-1]
    await ana.insist(ask.Name("Anastasia"))
    bo = await club.guest("Bonaventura", dial=taps[1].dial)
    await club.played(ana, bo, game=game, rounds=2)

    for tap in taps:
        assert len(tap.bytes) > 40_000
        for clear in (tap.bytes, b"".join(tap.sent)):
            assert not re.search(rb"Anastasia|Bonaventura|play |spades|president", clear)
            assert not re.search(rb"(\xa2[2-9TJQKA][CDHS]){3}|([2-9TJQKA][CDHS] ){3}", clear)

    psk = read_invite(club.invite).psk

    def anas_channel():
        noise = Initiator(prologue(psk), club.services.keys.noise_public, psk, secrets[0])
        noise.write()
        noise.read(taps[0].received[1])
        return Channel(*noise.split(), at_host=False)

    own, prying = anas_channel(), anas_channel()
    assert b"Anastasia" in repr([own.open(frame) for frame in taps[0].received[2:]]).encode()
    for frame in taps[1].received[2:]:
        with pytest.raises(FrameError):
            prying.open(frame)


@pytest.mark.parametrize(
    ("game", "options", "size"),
    [
        ("president", {"seats": 3}, 528),
        ("president", {"seats": 3, "jokers": "wild"}, 8208),
        ("spades", {}, 528),
    ],
)
async def test_updates_during_play_are_all_one_size(club, game, options, size):
    tap = Tap(club.port)
    ana = await club.guest("Ana", dial=tap.dial)
    await club.seated(ana, game=game, **options)
    sizes = []
    ana.listeners.append(
        lambda: ana.view["phase"] == "play" and sizes.append(len(tap.received[-1]))
    )
    await ana.play_until()
    assert len(sizes) > 20 and set(sizes) == {size}


async def test_a_recorded_handshake_sent_again_gets_nothing(club):
    tap = Tap(club.port)
    ana = await club.guest("Ana", dial=tap.dial)
    async with dial(club.address) as wire:
        for frame in tap.sent:
            wire.send(frame)
        assert [len(await wire.receive()) < 128 for _ in range(2)] == [True, True]
        with pytest.raises(Closed):
            await wire.receive()
    assert await ana.request(ask.Ping()) is None


async def test_a_watcher_sees_only_what_is_public_and_no_proof_of_a_live_round(club):
    (ana,) = await club.seated("Ana", game="president", rounds=2)
    await ana.play_until(lambda screen: screen["play"]["view"]["round"] == 2 and on_turn(screen))
    watcher = await club.guest()
    await watcher.request(ask.Watch(ana.table["id"]))
    assert [watcher.view[key] for key in ("hand", "dealt", "legal", "transfers")] == [[]] * 4
    assert await watcher.refusal(ask.GetProof(1, 2)) == "live"
    assert await watcher.refusal(ask.GetReplay(1, 2)) == "live"
    assert await watcher.refusal(ask.PlayOn(1, 2, 0, 1)) == "no_name"
    assert await ana.refusal(ask.PlayOn(1, 2, 0, 1)) == "live"
    assert await ana.refusal(ask.GetReview(1, 1)) == "live"
    assert (await ana.request(ask.GetRecord(1))).count('"hands"') == 1


async def test_a_devices_own_psk_is_no_use_to_another_device(club):
    ana = await club.guest("Ana")
    thief = Keyring(None)
    thief.keep_psk(club.services.keys.noise_public, ana.screen["me"]["psk"])
    assert "does not know this device" in await club.visit(club.address, keyring=thief).shut_out()


async def test_no_log_line_holds_a_key_an_invite_or_a_hand(tmp_path, caplog, monkeypatch):
    caplog.set_level(logging.INFO)
    async with hosting(tmp_path / "t.db") as club:
        (ana,) = await club.seated("Ana")
        keys, invite = club.services.keys, club.invite.partition("#")[2]
        for request in (f"GET /{invite} HTTP/1.0", f"GET /#{invite} NOT HTTP", f"{invite} /"):
            reader, writer = await asyncio.open_connection("127.0.0.1", club.port)
            writer.write(f"{request}\r\n\r\n".encode())
            assert (await reader.readline()).split()[1] in (b"400", b"404")
            writer.close()

        def blurting(game, state, seat, move):
            raise ValueError(state, vars(keys), invite)

        monkeypatch.setattr(Spades, "decide", blurting)
        with pytest.raises(Refused) as refusal:
            await ana.move("bid 3")

    assert "Please report this bug: ValueError" in caplog.text
    said = caplog.text + refusal.value.text
    secrets = (keys.invite, keys.noise, keys.owner_link, ana.screen["me"]["psk"])
    assert not any(form in said for key in secrets for form in (key.hex(), repr(key)))
    assert invite not in said and not re.search(r"\b[2-9TJQKA][CDHS]\b", said)
