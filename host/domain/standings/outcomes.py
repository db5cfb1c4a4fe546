"""How a match ended, as far as the standings need to know."""

from msgspec import Struct


# A long history holds many of these. None is in a cycle, so the garbage collector can skip them.
class Finish(Struct, frozen=True, gc=False):
    """A seat's `engine.match.results.Result`, cut down."""

    player: str | None
    """The person that it counts for."""
    level: str | None
    side: int
    won: bool
    score: float


class Outcome(Struct, frozen=True, gc=False):
    game: str
    started: int
    closed: int
    """The version, in the host's stream, at which the match ended."""
    seats: tuple[Finish, ...]
    hidden: tuple[str, ...] = ()
    """The people who have reset their record since."""
    night: int | None = None

    @property
    def play(self) -> tuple[str, tuple[Finish, ...]]:
        return (self.game, self.seats)

    @property
    def shown(self) -> dict[str, Finish]:
        """By person, the finishes that are in their own figures."""
        return {s.player: s for s in self.seats if s.player and s.player not in self.hidden}
