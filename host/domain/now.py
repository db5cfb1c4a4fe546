"""What the rules of a table or a night may know of the world around them."""

from collections.abc import Callable
from datetime import date

from msgspec import Struct

from client.protocol.refusals import Refusal
from engine.match.scores import Scores
from engine.words import Fact
from host.domain.saved_rules import Saved
from host.domain.sources import Viewer
from host.limits import Limits


class Attendance(Struct, frozen=True):
    """Who is at a table just now. It comes from the connections, so it is not in the log."""

    screens: int = 0
    """The connections that are shown the table, with a name or without."""
    connected: frozenset[str] = frozenset()
    present: frozenset[str] = frozenset()
    """Connected, and looking at the page."""
    returned: frozenset[str] = frozenset()
    """Those who have come back to find a bot standing in for them."""
    bot_faults: dict[int, Fact] = {}
    """By seat, why an outside bot is not there to play it."""
    former: tuple[str, ...] = ()
    """Those whom the owner has removed or merged away, and whom the table has yet to see off."""
    seconds_to_answer: float = 0
    """What is left of an open question's time, which starts afresh after a restart."""


class Lookups(Struct, frozen=True):
    """What the host knows beyond any one table or night. Asking changes nothing."""

    limits: Limits
    name: Callable[[str], str]
    person: Callable[[str], str]
    """The player that another has been merged into, or else that one."""
    viewer: Callable[[str | None], Viewer]
    link: Callable[[str, int], str]
    """A link of the host's chain, from a match's tag and a round's number."""
    saved_rules: Callable[[], Saved] = tuple
    is_removed: Callable[[str], bool] = lambda player: False
    table_of: Callable[[str], int | None] = lambda player: None
    """The table that has a player in its company."""
    night_of: Callable[[str], int | None] = lambda player: None
    """The unfinished night of which a player is a member."""
    shared_scores: Callable[[int], Scores] = lambda table: ()

    def is_former(self, player: str) -> bool:
        return self.is_removed(player) or self.person(player) != player


class Now(Struct, frozen=True):
    """The circumstances of one command."""

    by: str | None
    """Whose command it is: a player's, or else the host's own or a nameless guest's."""
    today: date
    entropy: bytes
    host: Lookups
    by_owner: bool = False
    attendance: Attendance = Attendance()
    organiser_is_gone: bool = False

    @property
    def player(self) -> str:
        if self.by is None:
            raise Refusal.NO_NAME()
        return self.by
