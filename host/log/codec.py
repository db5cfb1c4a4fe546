"""Events to and from the JSON that the log holds.

A stored event is never rewritten. To change one, give its class the next `schema`, and add to
`UPGRADES` the step from the schema before. Older rows then go through it as they are read.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import msgspec

from engine.game import AnyGame
from engine.values import Event
from host.domain.events import HOST_EVENTS, MATCH_EVENTS, MatchOpened
from host.domain.night.events import NIGHT_EVENTS
from host.domain.table_events import TABLE_EVENTS

Fields = dict[str, Any]

UPGRADES: dict[tuple[type[Event], int], Callable[[Fields], Fields]] = {
    (MatchOpened, 1): lambda fields: fields | {"rules": 1},
}
"""By event and schema: from that schema's fields to the next one's."""

_ENCODER = msgspec.json.Encoder()


def encode(event: Event) -> str:
    return _ENCODER.encode(event).decode()


class Decoder:
    """Reads the events that one kind of stream can hold."""

    def __init__(self, kinds: Iterable[type[Event]]) -> None:
        self._kinds = {kind.name: kind for kind in kinds}
        self._current = {(k.name, k.schema): msgspec.json.Decoder(k) for k in self._kinds.values()}

    def decode(self, name: str, schema: int, data: str) -> Event:
        """Raises ValueError."""
        try:
            if decoder := self._current.get((name, schema)):
                return decoder.decode(data)
            kind = self._kinds.get(name)
            if kind is None or (kind, schema) not in UPGRADES:
                raise ValueError(f"no event is called {name!r} in schema {schema!r}")
            fields = msgspec.json.decode(data, type=Fields)
            for older in range(schema, kind.schema):
                fields = UPGRADES[kind, older](fields)
            return msgspec.convert(fields, kind)
        except msgspec.DecodeError as error:
            raise ValueError(f"its data is malformed ({error})") from None


HOST_DECODER = Decoder(HOST_EVENTS)
TABLE_DECODER = Decoder(TABLE_EVENTS)
NIGHT_DECODER = Decoder(NIGHT_EVENTS)
OPENING_DECODER = Decoder([MatchOpened])


@cache
def match_decoder(game: AnyGame) -> Decoder:
    return Decoder((*MATCH_EVENTS, *game.events))
