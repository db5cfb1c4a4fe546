"""Messages as padded, encrypted frames.

Inside the encryption a frame is one byte (1 if the message goes on in the next frame), the
length of this piece in two bytes, the piece, and zeros up to one of a few sizes. The host's
smallest size holds any ordinary move's update, so sizes say nothing of a hand.
"""

from typing import Any

import msgpack
from msgspec import Struct, structs

from client.protocol.noise import TAG_SIZE, Cipher, NoiseError

CLIENT_SIZES = (128, 512, 4096 - TAG_SIZE)
HOST_SIZES = (512, 2048, 8192, 32768)
LARGEST_CLIENT_FRAME = CLIENT_SIZES[-1] + TAG_SIZE
LARGEST_HOST_MESSAGE = 16 * 2**20
_HEADER = 3


class FrameError(Exception):
    """Bytes that no honest peer would send."""


def _plain(value: Any) -> Any:
    return structs.asdict(value) if isinstance(value, Struct) else value.isoformat()


# A new packer allocates a quarter of a megabyte. This one is for the event loop's thread alone.
_PACKER = msgpack.Packer(default=_plain)


def pack(message: object) -> bytes:
    packed: bytes = _PACKER.pack(message)
    return packed


def unpack(packed: bytes, *, shallow: bool) -> Any:
    # Under msgpack's default limits, a few kilobytes of nested headers allocate megabytes.
    limits = {"max_array_len": 0, "max_map_len": 32, "max_ext_len": 0} if shallow else {}
    try:
        return msgpack.unpackb(packed, **limits)
    except (ValueError, TypeError, OverflowError, msgpack.UnpackException):
        raise FrameError("not a message") from None


class Channel:
    """One end of an open connection."""

    def __init__(self, to_host: Cipher, to_client: Cipher, *, at_host: bool) -> None:
        self._out, self._in = (to_client, to_host) if at_host else (to_host, to_client)
        self._sizes = HOST_SIZES if at_host else CLIENT_SIZES
        self._at_host = at_host
        self._partial = bytearray()

    def seal(self, message: object) -> list[bytes]:
        packed = pack(message)
        room = self._sizes[-1] - _HEADER
        if len(packed) <= room:
            return [self._frame(packed, more=False)]
        if not self._at_host:
            raise FrameError("a request must fit in one frame")
        return [
            self._frame(packed[start : start + room], more=start + room < len(packed))
            for start in range(0, len(packed), room)
        ]

    def _frame(self, piece: bytes, *, more: bool) -> bytes:
        for size in self._sizes:
            if len(piece) + _HEADER <= size:
                break
        header = (more << 16 | len(piece)).to_bytes(_HEADER, "big")
        return self._out.seal((header + piece).ljust(size, b"\0"))

    def open(self, frame: bytes) -> dict[str, Any] | None:
        """The message that this frame completes, if it does. Raises FrameError."""
        try:
            plain = self._in.open(frame)
        except NoiseError as error:
            raise FrameError(str(error)) from None
        end = _HEADER + int.from_bytes(plain[1:_HEADER], "big")
        if end > len(plain):
            raise FrameError("a frame is shorter than it says")
        piece = plain[_HEADER:end]
        if plain[0]:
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
