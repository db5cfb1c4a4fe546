"""The kinds of stream. Each has a range of stream numbers, so every hash vouches for its kind."""

from enum import Enum

HOST_STREAM = 0
"""The host's own: its key, players' names, and each match's first and last head."""

_SPAN = 10**12


class Kind(Enum):
    MATCH = 0
    """Match 7 is stream 7, which is the number that clients hash."""
    TABLE = 1
    NIGHT = 2

    @property
    def streams(self) -> range:
        return range(self.stream(1), self.stream(_SPAN))

    def stream(self, number: int) -> int:
        return self.value * _SPAN + number


def kind_of(stream: int) -> Kind | None:
    return next((kind for kind in Kind if stream in kind.streams), None)


def number_of(stream: int) -> int:
    return stream % _SPAN


def describe(stream: int) -> str:
    if kind := kind_of(stream):
        return f"{kind.name.title()} {number_of(stream)}"
    return "The host's own stream" if stream == HOST_STREAM else f"Stream {stream}"
