"""Small turns of phrase."""

from collections.abc import Iterable, Sequence

from engine.registry import GAMES

Names = Sequence[str]


def side_names(game: str, names: Names) -> list[str]:
    """In the order of a view's `totals`."""
    sides: dict[int, list[str]] = {}
    for seat, name in enumerate(names):
        sides.setdefault(GAMES[game].side(seat), []).append(name)
    return [" & ".join(sides[side]) for side in sorted(sides)]


def listed(names: Iterable[str]) -> str:
    *most, last = list(names) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def counted(number: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith("ch") else "s")
    return f"{number:,} {noun if number == 1 else plural}"
