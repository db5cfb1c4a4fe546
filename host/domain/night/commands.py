"""The commands that a night gets from the host itself. The rest are guests' requests, as sent."""

from host.domain.commands import Order
from host.domain.night.draws import Draw
from host.domain.table_state import Table


class Open(Order, frozen=True):
    """Whoever gives it is the organiser."""

    sittings: int
    playing: bool = False
    wait_for: int | None = None


class UseDraw(Order, frozen=True):
    draw: Draw
    pairs: tuple[tuple[str, str], ...]
    """Those that it was made for."""


class Begin(Order, frozen=True):
    """`StartSitting`, with what the host has to add to it."""

    tables: tuple[int, ...]
    par_level: str


class EndGathering(Order, frozen=True):
    pass


class NoteTable(Order, frozen=True):
    """Bring the night up to date with one of its tables, which is None if it is damaged."""

    number: int
    table: Table | None


class ScoreSitting(Order, frozen=True):
    pass


class End(Order, frozen=True):
    pass


# These are for the runner, since they take more than a night's own events.


class MakeDraw(Order, frozen=True):
    pass


class OpenTable(Order, frozen=True):
    number: int


class TellTable(Order, frozen=True):
    number: int
    order: Order
