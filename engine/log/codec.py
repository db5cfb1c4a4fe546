"""Events to and from the JSON that the log holds.

A stored event is never rewritten. To change one, give its class the next `schema`, and give its
decoder the step from the schema before. Older rows then go through it as they are read.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec

from engine.values import Event

Fields = dict[str, Any]

Upgrades = Mapping[tuple[type[Event], int], Callable[[Fields], Fields]]
"""By event and schema: from that schema's fields to the next one's."""

_ENCODER = msgspec.json.Encoder()


def encode(event: Event) -> str:
    return _ENCODER.encode(event).decode()


class Decoder:
    """Reads the events that one kind of stream can hold."""

    def __init__(self, kinds: Iterable[type[Event]], upgrades: Upgrades | None = None) -> None:
        self._upgrades = upgrades or {}
        self._kinds = {kind.name: kind for kind in kinds}
        self._current = {(k.name, k.schema): msgspec.json.Decoder(k) for k in self._kinds.values()}

    def decode(self, name: str, schema: int, data: str) -> Event:
        """Raises ValueError."""
        try:
            if decoder := self._current.get((name, schema)):
                return decoder.decode(data)
            kind = self._kinds.get(name)
            if kind is None or (kind, schema) not in self._upgrades:
                raise ValueError(f"no event is called {name!r} in schema {schema!r}")
            fields = msgspec.json.decode(data, type=Fields)
            for older in range(schema, kind.schema):
                fields = self._upgrades[kind, older](fields)
            return msgspec.convert(fields, kind)
        except msgspec.DecodeError as error:
            raise ValueError(f"its data is malformed ({error})") from None
