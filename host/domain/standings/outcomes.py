"""How a match ended, which is all that the standings need to know of it."""

from collections.abc import Sequence

from msgspec import Struct

from client.protocol.replies import Sitter
from engine.match.state import Match
from host.domain.night.scoring import match_score


# A long history holds many of these. None is in a cycle, so the garbage collector can skip them.
class Finish(Struct, frozen=True, array_like=True, gc=False):
    """One seat's."""

    player: str | None
    """Whose result it is."""
    level: str | None
    """Of the bot, if it is nobody's."""
    side: int
    total: int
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

    @property
    def play(self) -> tuple[str, tuple[Finish, ...]]:
        return (self.game, self.seats)

    @property
    def shown(self) -> dict[str, Finish]:
        """By person, the finishes that are in their own figures."""
        return {s.player: s for s in self.seats if s.player and s.player not in self.hidden}


def finishes(match: Match, credited: Sequence[Sitter]) -> tuple[Finish, ...] | None:
    """By seat, or None for a match that the standings leave out."""
    people = sum(sitter.player is not None for sitter in credited)
    if match.status != "finished" or match.opened.day or people < 2:
        return None
    totals, winners = match.state.totals, match.state.winners
    return tuple(
        Finish(
            sitter.player,
            sitter.level,
            side,
            totals[side],
            won=seat in winners and len(winners) < len(credited),
            score=match_score(totals, side),
        )
        for seat, (sitter, side) in enumerate(zip(credited, match.sides, strict=True))
    )
