"""The host's own events, beside the games'. Names and fields are stored, so they never change.

To change one, give it the next `schema`, and have `decode` upgrade the older rows as they are read.
"""

from functools import cache

import msgspec
from msgspec import Struct

from engine.options import Value
from engine.registry import GAMES
from engine.values import Event

HOST_STREAM = 0


class Founded(Event, frozen=True):
    name = "founded"
    signing_key: str


class PlayerNamed(Event, frozen=True):
    name = "player_named"
    player: str
    called: str


class RecordReset(Event, frozen=True):
    name = "record_reset"
    player: str
    game: str


class MatchStarted(Event, frozen=True):
    name = "match_started"
    match: int
    head: str


class MatchEnded(Event, frozen=True):
    name = "match_ended"
    match: int
    version: int
    head: str


HOST_EVENTS = (Founded, PlayerNamed, RecordReset, MatchStarted, MatchEnded)


class Occupant(Struct, frozen=True):
    """A person, or with no `player` a bot."""

    player: str | None
    name: str
    level: str


class MatchOpened(Event, frozen=True):
    name = "match_opened"
    tag: str
    table: int
    opener: str | None
    game: str
    mode: str
    options: dict[str, Value]
    level: str
    hints: bool
    seats: tuple[Occupant, ...]
    day: str | None
    """A Daily's date. Any other match has a `commitment`: link 0 of the host's chain."""
    commitment: str | None
    practising: tuple[str, ...]
    """The players for whom this Daily is a later attempt, or a past day's."""


class ShuffleCommitted(Event, frozen=True):
    name = "shuffle_committed"
    commitments: tuple[str | None, ...]


class ShuffleRevealed(Event, frozen=True):
    name = "shuffle_revealed"
    values: tuple[str | None, ...]


class RoundClosed(Event, frozen=True):
    name = "round_closed"
    round: int
    link: str | None


class SeatChanged(Event, frozen=True):
    name = "seat_changed"
    seat: int
    occupant: Occupant


class StandInChanged(Event, frozen=True):
    name = "stand_in_changed"
    seat: int
    standing_in: bool


class StandInDelaySet(Event, frozen=True):
    name = "stand_in_delay_set"
    seconds: int | None


class HintTaken(Event, frozen=True):
    name = "hint_taken"
    seat: int


class Paused(Event, frozen=True):
    name = "paused"
    player: str


class Resumed(Event, frozen=True):
    name = "resumed"


class Abandoned(Event, frozen=True):
    name = "abandoned"
    player: str | None
    link: str | None
    """Of the round that was being played, so that its deal can be audited too."""


TABLE_EVENTS = (
    *(MatchOpened, ShuffleCommitted, ShuffleRevealed, RoundClosed, SeatChanged, StandInChanged),
    *(StandInDelaySet, HintTaken, Paused, Resumed, Abandoned),
)

_ENCODER = msgspec.json.Encoder()


def encode(event: Event) -> str:
    return _ENCODER.encode(event).decode()


@cache
def _decoders(game: str | None) -> dict[tuple[str, int], msgspec.json.Decoder[Event]]:
    kinds: tuple[type[Event], ...]
    kinds = (*TABLE_EVENTS, *GAMES[game].events) if game else (*HOST_EVENTS, MatchOpened)
    return {(kind.name, kind.schema): msgspec.json.Decoder(kind) for kind in kinds}


def decode(game: str | None, name: str, schema: int, data: str) -> Event:
    """With no game: an event of the host's stream, or a match's first. Raises ValueError."""
    decoder = _decoders(game).get((name, schema))
    if decoder is None:
        raise ValueError(f"no event is called {name!r} in schema {schema!r}")
    try:
        return decoder.decode(data)
    except msgspec.DecodeError as error:
        raise ValueError(f"its data is malformed ({error})") from None
