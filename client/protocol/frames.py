"""Messages as padded, encrypted frames.

Inside the encryption a frame is one byte (1 if the message goes on in the next frame), the
length of this piece in two bytes, the piece, and zeros up to one of a few sizes. At any one
table every move's update has the same size, so sizes say nothing of a hand.
"""

import struct
from bisect import bisect_left
from typing import Any

import msgpack
import msgspec

from client.protocol.noise import TAG_SIZE, Cipher, NoiseError

CLIENT_SIZES = (128, 512, 4096 - TAG_SIZE)
HOST_SIZES = (512, 2048, 8192, 32768)
LARGEST_CLIENT_FRAME = CLIENT_SIZES[-1] + TAG_SIZE
LARGEST_HOST_MESSAGE = 16 * 2**20
_HEADER = struct.Struct(">BH")


def move_size(cards: int) -> int:
    """What holds any move's update, with so many cards in the pack. Jokers multiply the choices."""
    return HOST_SIZES[0 if cards <= 52 else 2]


class FrameError(Exception):
    """Bytes that no honest peer would send."""


# msgspec writes the same bytes as msgpack, and writes a Struct without first making a dict of it.
pack = msgspec.msgpack.Encoder().encode


def unpack(packed: bytes, *, shallow: bool) -> Any:
    try:
        if shallow:
            # Under the default limits, a few kilobytes of nested headers allocate megabytes.
            return msgpack.unpackb(packed, max_array_len=0, max_map_len=32, max_ext_len=0)
        return msgpack.unpackb(packed)
    except (ValueError, TypeError, OverflowError, msgpack.UnpackException):
        raise FrameError("not a message") from None


class Channel:
    """One end of an open connection."""

    def __init__(self, to_host: Cipher, to_client: Cipher, *, at_host: bool) -> None:
        self._out, self._in = (to_client, to_host) if at_host else (to_host, to_client)
        self._sizes = HOST_SIZES if at_host else CLIENT_SIZES
        self._room = self._sizes[-1] - _HEADER.size
        self._at_host = at_host
        self._partial = bytearray()

    def seal(self, message: object, least: int = 0) -> list[bytes]:
        packed = pack(message)
        if len(packed) <= self._room:
            return [self._frame(packed, least=least)]
        if not self._at_host:
            raise FrameError("a request must fit in one frame")
        return [
            self._frame(packed[start : start + self._room], start + self._room < len(packed))
            for start in range(0, len(packed), self._room)
        ]

    def _frame(self, piece: bytes, more: bool = False, least: int = 0) -> bytes:
        plain = _HEADER.pack(more, len(piece)) + piece
        size = self._sizes[bisect_left(self._sizes, max(len(plain), least))]
        return self._out.seal(plain.ljust(size, b"\0"))

    def open(self, frame: bytes) -> dict[str, Any] | None:
        """The message that this frame completes, if it does. Raises FrameError."""
        try:
            plain = self._in.open(frame)
            more, size = _HEADER.unpack_from(plain)
        except (NoiseError, struct.error) as error:
            raise FrameError(str(error)) from None
        piece = plain[_HEADER.size : _HEADER.size + size]
        if len(piece) < size:
            raise FrameError("a frame is shorter than it says")
        if more:
            self._partial += piece
            if self._at_host or len(self._partial) > LARGEST_HOST_MESSAGE:
                raise FrameError("a message is too long")
            return None
        if self._partial:
            piece, self._partial = bytes(self._partial) + piece, bytearray()
        message = unpack(piece, shallow=self._at_host)
        if not isinstance(message, dict):
            raise FrameError("a message must be a map")
        return message
