"""The events of a table's stream. `host.domain.table` says how they follow one another.

Names and fields are stored for good. `engine.log.codec` says how to change one.
"""

from client.protocol.screen import Matter, Notice, Speed
from engine.values import Event, stored_events
from host.domain.config import TableConfig
from host.domain.seating import Seating
from host.domain.sources import Daily, DealSource


class TableEvent(Event, frozen=True):
    pass


class Opened(TableEvent, frozen=True):
    name = "table_opened"
    config: TableConfig
    opener: str | None
    wait_for: int | None = None


class Configured(TableEvent, frozen=True):
    name = "table_configured"
    config: TableConfig


class Seated(TableEvent, frozen=True):
    name = "table_seated"
    seating: Seating


class SpeedSet(TableEvent, frozen=True):
    name = "table_speed_set"
    speed: Speed
    player: str | None
    """None where it was set before the table entered the log."""


class Arrived(TableEvent, frozen=True):
    name = "player_arrived"
    player: str


class Left(TableEvent, frozen=True):
    name = "player_left"
    player: str


class Agreed(TableEvent, frozen=True):
    """To spend their attempt at this Daily."""

    name = "daily_agreed"
    player: str
    daily: Daily


class Started(TableEvent, frozen=True):
    name = "table_started"
    match: int = 0
    """Filled in as it is stored, since only the log can number matches without a gap."""


class ShuffleOffered(TableEvent, frozen=True):
    """A seat's part in the shuffle. The match's stream gets all the seats' parts at once."""

    name = "shuffle_offered"
    seat: int
    commitment: str
    value: str | None = None


class Readied(TableEvent, frozen=True):
    name = "score_read"
    seat: int
    round: int


class WentIdle(TableEvent, frozen=True):
    name = "went_idle"
    progress: int
    """The match's `progress`, which has stood still for too long."""


class SeatAsked(TableEvent, frozen=True):
    name = "seat_asked"
    player: str
    seat: int


class SeatAnswered(TableEvent, frozen=True):
    name = "seat_answered"
    player: str
    agreed: bool


class SeatRequestLapsed(TableEvent, frozen=True):
    """The seat's player came back, or somebody else was given it."""

    name = "seat_request_lapsed"
    player: str


class NextAsked(TableEvent, frozen=True):
    name = "next_match_asked"
    player: str
    wanted: bool


class Unseated(TableEvent, frozen=True):
    """Someone lost their seat, not by their own choice, and is to be told why."""

    name = "player_unseated"
    player: str
    why: Notice


class Asked(TableEvent, frozen=True):
    name = "question_asked"
    player: str
    about: Matter


class Consented(TableEvent, frozen=True):
    name = "question_consented"
    player: str


class Granted(TableEvent, frozen=True):
    """Everyone has said yes to the question."""

    name = "question_granted"


class Dropped(TableEvent, frozen=True):
    """The question was refused."""

    name = "question_dropped"
    player: str | None
    """Who said no. None if time ran out, or the asker lost their seat."""
    moves: int
    """How many the asker had made."""


class Ended(TableEvent, frozen=True):
    name = "table_match_ended"


class Reopened(TableEvent, frozen=True):
    name = "table_reopened"


class Shelved(TableEvent, frozen=True):
    name = "table_shelved"


class Unshelved(TableEvent, frozen=True):
    name = "table_unshelved"


class Closed(TableEvent, frozen=True):
    name = "table_closed"


class CardsCopied(TableEvent, frozen=True):
    """A practice match has taken up another's cards. This is never stored."""

    original: DealSource


TABLE_EVENTS = stored_events(globals())
