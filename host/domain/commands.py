"""The commands that a table gets from the host itself. The rest are guests' requests, as sent."""

from msgspec import Struct

from client.protocol.requests import Request
from engine.game import State
from engine.match.events import SharedDeal
from host.domain.sources import DealSource


class Order(Struct, frozen=True):
    pass


Command = Request | Order


class OpenTable(Order, frozen=True):
    """Whoever gives it gets the first seat."""

    wait_for: int | None = None


class PlayFrom(Order, frozen=True):
    """Open a practice table, and start at once from a position of another match."""

    seat: int
    state: State
    rules: int
    original: DealSource


class OpenFixed(Order, frozen=True):
    """Open a fixed table, bring these people to it, and start at once."""

    players: tuple[str | None, ...]
    shared: SharedDeal | None = None
    commitments: tuple[str | None, ...] = ()
    values: tuple[str | None, ...] = ()
    """With `shared` and `commitments`, the shuffle that has already been made."""


class Hurry(Order, frozen=True):
    """End any pause, and from now on let a bot stand in for whoever keeps the table waiting."""


class Excuse(Order, frozen=True):
    """The table is to wait no longer for this player."""

    player: str
    gone: bool = False
    """They are to leave it too."""


class EndMatch(Order, frozen=True):
    """A night's order, which needs no leave from the table."""


class Unshelve(Order, frozen=True):
    pass


class BotMove(Order, frozen=True):
    seat: int
    tag: str
    asked: int
    """With `tag`, the match and the version at which the seat's turn came."""
    move: str
    cause: str = ""
    """Says so if another bot than the seat's chose it. See `engine.match.causes`."""


# What comes due by itself


class SeeOff(Order, frozen=True):
    """The owner has removed this player from the host, or merged them into another."""

    player: str


class CloseQuestion(Order, frozen=True):
    pass


class AutoStart(Order, frozen=True):
    pass


class FinishShuffleStep(Order, frozen=True):
    pass


class Deal(Order, frozen=True):
    pass


class MarkIdle(Order, frozen=True):
    pass


class StandInForIdle(Order, frozen=True):
    pass


class SeatReturned(Order, frozen=True):
    pass


class DropSeatRequest(Order, frozen=True):
    player: str


class PutAway(Order, frozen=True):
    pass
