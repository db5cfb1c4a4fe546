"""Reading a stream back into what it adds up to. Matches, tables and nights are all read so."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from engine.log.codec import Decoder
from engine.log.rows import Damaged, Row
from engine.values import Event

S = TypeVar("S")


def fold(
    stream: int,
    rows: Iterable[Row],
    decoder_after: Callable[[S | None], Decoder],
    apply: Callable[[S | None, Event, Row], S],
) -> Iterator[tuple[Row, Event, S]]:
    """Each event, with the state that it leads to. The first follows None. Raises Damaged."""
    state = None
    for row in rows:
        try:
            event = decoder_after(state).decode(row.name, row.schema, row.data)
            state = apply(state, event, row)
        except (ValueError, LookupError) as error:
            raise Damaged(stream, row.version, f"it cannot be applied: {error}") from None
        yield row, event, state
    if state is None:
        raise Damaged(stream, 1, "it is missing or out of place")
