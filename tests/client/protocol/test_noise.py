import json
import os
from pathlib import Path

import pytest
from noise.connection import Keypair, NoiseConnection

from client.protocol.noise import Initiator, NoiseError, Responder, public_key

VECTORS = Path(__file__).parents[4] / "shared" / "vectors" / "noise.json"


@pytest.mark.skipif(not VECTORS.exists(), reason=f"the public Noise vectors are not at {VECTORS}")
def test_both_patterns_give_the_public_vectors():
    vectors = json.loads(VECTORS.read_text())["vectors"]
    assert {vector["protocol_name"].split("_")[1] for vector in vectors} == {"NK", "NKpsk0"}
    for vector in vectors:
        raw = {
            key: bytes.fromhex(value)
            for key, value in vector.items()
            if key.endswith(("gue", "ral", "tic"))
        }
        psk = bytes.fromhex(vector["init_psks"][0]) if "init_psks" in vector else None
        client = Initiator(
            raw["init_prologue"], raw["init_remote_static"], psk, raw["init_ephemeral"]
        )
        host = Responder(raw["resp_prologue"], raw["resp_static"], psk, raw["resp_ephemeral"])
        messages = [
            (bytes.fromhex(m["payload"]), bytes.fromhex(m["ciphertext"]))
            for m in vector["messages"]
        ]
        for (payload, ciphertext), writer, reader in zip(
            messages, (client, host), (host, client), strict=False
        ):
            assert writer.write(payload) == ciphertext
            assert reader.read(ciphertext) == payload
        assert client.hash == host.hash == bytes.fromhex(vector["handshake_hash"])
        sealers, openers = client.split(), host.split()
        for index, (payload, ciphertext) in enumerate(messages[2:]):
            assert sealers[index % 2].seal(payload) == ciphertext
            assert openers[index % 2].open(ciphertext) == payload


@pytest.mark.parametrize("psk", [None, bytes(range(32))])
@pytest.mark.parametrize("as_host", [False, True])
def test_it_talks_to_another_implementation(psk, as_host):
    static = os.urandom(32)
    other = NoiseConnection.from_name(
        b"Noise_NK%s_25519_ChaChaPoly_SHA256" % (b"psk0" if psk else b"")
    )
    other.set_prologue(b"table")
    if psk:
        other.set_psks(psk)
    if as_host:
        other.set_as_initiator()
        other.set_keypair_from_public_bytes(Keypair.REMOTE_STATIC, public_key(static))
        other.start_handshake()
        ours = Responder(b"table", static, psk, os.urandom(32))
        ours.read(bytes(other.write_message()))
        other.read_message(ours.write())
        inward, outward = ours.split()
    else:
        other.set_as_responder()
        other.set_keypair_from_private_bytes(Keypair.STATIC, static)
        other.start_handshake()
        ours = Initiator(b"table", public_key(static), psk, os.urandom(32))
        other.read_message(ours.write())
        ours.read(bytes(other.write_message()))
        outward, inward = ours.split()
    assert ours.hash == other.get_handshake_hash()
    for text in (b"one", b"two"):
        assert other.decrypt(outward.seal(text)) == inward.open(other.encrypt(text)) == text


def test_a_wrong_pre_shared_key_fails_the_first_message():
    static = os.urandom(32)
    first = Initiator(b"", public_key(static), b"a" * 32, os.urandom(32)).write()
    with pytest.raises(NoiseError):
        Responder(b"", static, b"b" * 32, os.urandom(32)).read(first)
