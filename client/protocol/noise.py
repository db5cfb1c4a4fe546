"""Noise_NK and Noise_NKpsk0 over 25519, ChaChaPoly and SHA256, from the Noise specification.

Both patterns take two messages, and the client knows the host's key beforehand:

    -> [psk,] e, es
    <- e, ee
"""

import struct
from hashlib import sha256
from itertools import count

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

KEY_SIZE = 32
TAG_SIZE = 16
_NONCE = struct.Struct("<4xQ")


class NoiseError(Exception):
    """A message that was not made with the expected keys."""


def public_key(private: bytes) -> bytes:
    return X25519PrivateKey.from_private_bytes(private).public_key().public_bytes_raw()


def _shared(private: X25519PrivateKey, public: bytes) -> bytes:
    try:
        return private.exchange(X25519PublicKey.from_public_bytes(public))
    except ValueError:
        raise NoiseError("not a usable key") from None


def _hkdf(chaining_key: bytes, material: bytes, outputs: int) -> list[bytes]:
    keys = HKDF(SHA256(), outputs * KEY_SIZE, salt=chaining_key, info=b"").derive(material)
    return [keys[start : start + KEY_SIZE] for start in range(0, len(keys), KEY_SIZE)]


class Cipher:
    """One direction of a connection. Messages must be opened in the order they were sealed."""

    def __init__(self, key: bytes) -> None:
        self._aead = ChaCha20Poly1305(key)
        self._nonces = map(_NONCE.pack, count())

    def seal(self, plaintext: bytes, context: bytes | None = None) -> bytes:
        return self._aead.encrypt(next(self._nonces), plaintext, context)

    def open(self, ciphertext: bytes, context: bytes | None = None) -> bytes:
        try:
            return self._aead.decrypt(next(self._nonces), ciphertext, context)
        except InvalidTag:
            raise NoiseError("a message failed to decrypt") from None


class _Handshake:
    def __init__(self, prologue: bytes, host_key: bytes, psk: bytes | None, secret: bytes) -> None:
        name = b"Noise_NK%s_25519_ChaChaPoly_SHA256" % (b"" if psk is None else b"psk0")
        self.hash = name.ljust(32, b"\0") if len(name) <= 32 else sha256(name).digest()
        self._chaining_key = self.hash
        self._has_psk = psk is not None
        self._ephemeral = X25519PrivateKey.from_private_bytes(secret)
        self._mix_hash(prologue)
        self._mix_hash(host_key)
        if psk is not None:
            self._chaining_key, digest, _ = _hkdf(self._chaining_key, psk, 3)
            self._mix_hash(digest)

    def _mix_hash(self, data: bytes) -> None:
        self.hash = sha256(self.hash + data).digest()

    def _mix_key(self, material: bytes) -> Cipher:
        self._chaining_key, key = _hkdf(self._chaining_key, material, 2)
        return Cipher(key)

    def _mix_ephemeral(self, public: bytes) -> None:
        self._mix_hash(public)
        if self._has_psk:
            self._mix_key(public)

    def _write(self, their_key: bytes, payload: bytes) -> bytes:
        public = self._ephemeral.public_key().public_bytes_raw()
        self._mix_ephemeral(public)
        sealed = self._mix_key(_shared(self._ephemeral, their_key)).seal(payload, self.hash)
        self._mix_hash(sealed)
        return public + sealed

    def _read(self, our_key: X25519PrivateKey, message: bytes) -> bytes:
        public, sealed = message[:KEY_SIZE], message[KEY_SIZE:]
        self._mix_ephemeral(public)
        payload = self._mix_key(_shared(our_key, public)).open(sealed, self.hash)
        self._mix_hash(sealed)
        return payload

    def split(self) -> tuple[Cipher, Cipher]:
        """The ciphers towards the host and towards the client."""
        to_host, to_client = _hkdf(self._chaining_key, b"", 2)
        return Cipher(to_host), Cipher(to_client)


class Initiator(_Handshake):
    """`secret` is 32 fresh random bytes, for the ephemeral key."""

    def __init__(self, prologue: bytes, host_key: bytes, psk: bytes | None, secret: bytes) -> None:
        super().__init__(prologue, host_key, psk, secret)
        self._host_key = host_key

    def write(self, payload: bytes = b"") -> bytes:
        return self._write(self._host_key, payload)

    def read(self, message: bytes) -> bytes:
        return self._read(self._ephemeral, message)


class Responder(_Handshake):
    def __init__(self, prologue: bytes, static: bytes, psk: bytes | None, secret: bytes) -> None:
        self._static = X25519PrivateKey.from_private_bytes(static)
        super().__init__(prologue, self._static.public_key().public_bytes_raw(), psk, secret)

    def read(self, message: bytes) -> bytes:
        self._their_ephemeral = message[:KEY_SIZE]
        return self._read(self._static, message)

    def write(self, payload: bytes = b"") -> bytes:
        return self._write(self._their_ephemeral, payload)
