"""Reading a match from its rows, wherever they come from: the database, a proof or the wire."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import cast

from engine.game import AnyGame
from engine.log.codec import Decoder, Upgrades
from engine.log.fold import fold
from engine.log.rows import Row
from engine.match.events import MATCH_EVENTS, MatchOpened
from engine.match.state import Match, begin
from engine.values import Event

_UPGRADES: Upgrades = {(MatchOpened, 1): lambda fields: fields | {"rules": 1}}
_OPENING_DECODER = Decoder([MatchOpened], _UPGRADES)


@cache
def match_decoder(game: AnyGame) -> Decoder:
    return Decoder((*MATCH_EVENTS, *game.events), _UPGRADES)


def fold_match(number: int, rows: Iterable[Row]) -> Iterator[tuple[Row, Event, Match]]:
    """Each event of a match, with the match as it then stood. Raises Damaged."""
    return fold(number, rows, _decoder_after, _apply)


def _decoder_after(match: Match | None) -> Decoder:
    return match_decoder(match.game) if match else _OPENING_DECODER


def _apply(match: Match | None, event: Event, row: Row) -> Match:
    if match:
        return match.after(event, row.cause)
    return begin(cast(MatchOpened, event), row.stream, row.at)
