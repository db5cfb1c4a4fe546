"""The events of a night's stream. `host.domain.night.life` says how they follow one another.

Names and fields are stored for good. `engine.log.codec` says how to change one.
"""

from client.protocol.night import NightPlan
from engine.match.state import Status
from engine.values import Event, stored_events
from host.domain.night.draws import Draw
from host.domain.night.scoring import Score, TableResult


class NightOpened(Event, frozen=True):
    name = "night_opened"
    plan: NightPlan
    sittings: int
    organiser: str | None
    wait_for: int | None
    tag: str
    """Random. It seeds the draws."""
    scoring: int = 1
    """The version of `host.domain.night.scoring`."""


class SignedIn(Event, frozen=True):
    name = "signed_in"
    player: str


class SignedOut(Event, frozen=True):
    name = "signed_out"
    player: str


class SatOut(Event, frozen=True):
    name = "sat_out"
    player: str
    out: bool


class Paired(Event, frozen=True):
    name = "paired"
    player: str
    partner: str


class Proposed(Event, frozen=True):
    name = "partner_proposed"
    player: str
    partner: str


class Parted(Event, frozen=True):
    name = "parted"
    player: str


class HandedOn(Event, frozen=True):
    name = "handed_on"
    organiser: str | None


class SittingAdded(Event, frozen=True):
    name = "sitting_added"


class SittingRemoved(Event, frozen=True):
    name = "sitting_removed"


class Renamed(Event, frozen=True):
    """A player was merged into another, who has their place in all that the night has done."""

    name = "night_player_merged"
    player: str
    into: str


class DrawAsked(Event, frozen=True):
    name = "draw_asked"


class Drawn(Event, frozen=True):
    """The host's draw, or that with the organiser's swap."""

    name = "drawn"
    draw: Draw


class SittingBegun(Event, frozen=True):
    name = "sitting_begun"
    tables: tuple[int, ...]
    """The host's numbers for the draw's tables, and in duplicate then for par's."""
    tag: str
    commitment: str | None
    """In duplicate, link 0 of the host's chain for this tag."""
    par_level: str | None


class SittingShuffleOffered(Event, frozen=True):
    name = "sitting_shuffle_offered"
    player: str
    commitment: str
    value: str | None = None


class CommitmentsClosed(Event, frozen=True):
    name = "sitting_shuffle_committed"


class ValuesClosed(Event, frozen=True):
    name = "sitting_shuffle_revealed"


class TableOpened(Event, frozen=True):
    name = "sitting_table_opened"
    table: int
    match: int


class TableEnded(Event, frozen=True):
    name = "sitting_table_ended"
    table: int
    status: Status
    played: TableResult


class SittingScored(Event, frozen=True):
    name = "sitting_scored"
    scores: dict[str, Score]
    """Whoever is not here counts as having missed it."""


class EndAsked(Event, frozen=True):
    name = "night_end_asked"
    player: str | None


class NightEnded(Event, frozen=True):
    name = "night_ended"


NIGHT_EVENTS = stored_events(globals())
