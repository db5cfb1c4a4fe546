"""What makes a Daily the same for everyone, beyond its cards."""

from datetime import date

from engine.match.state import Match

_EPOCH = date(1970, 1, 1).toordinal()


def utc_day(milliseconds: int) -> date:
    return date.fromordinal(_EPOCH + milliseconds // 86_400_000)


def seat_order(players: tuple[str | None, ...]) -> tuple[str | None, ...]:
    """Whoever plays alone has seat 0, so that all who are ranked hold the same cards."""
    alone = sum(map(bool, players)) == 1
    return tuple(sorted(players, key=lambda player: not player)) if alone else players


def bots_faced(match: Match) -> int | None:
    """The version of a Daily's bots. None if it names none, or if another version moved too."""
    return None if any(seat.other_bots for seat in match.seats) else match.opened.bots
