"""Small turns of phrase."""

from collections.abc import Iterable, Sequence

Names = Sequence[str]


def side_names(sides: Sequence[int], names: Names) -> list[str]:
    """In the order of a view's `totals`, given each seat's side."""
    members: dict[int, list[str]] = {}
    for side, name in zip(sides, names, strict=True):
        members.setdefault(side, []).append(name)
    return [" & ".join(members[side]) for side in sorted(members)]


def percentages(percents: Iterable[float]) -> list[str]:
    return [f"{round(percent, 1):g}%" for percent in percents]


def by_side(sides: Names, scores: Iterable[object]) -> str:
    return " · ".join(f"{side} {score}" for side, score in zip(sides, scores, strict=False))


def listed(names: Iterable[str]) -> str:
    *most, last = list(names) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def counted(number: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith("ch") else "s")
    return f"{number:,} {noun if number == 1 else plural}"
