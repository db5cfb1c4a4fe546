"""The levels, and the one door through which any game's bots are asked.

A game's bots live in `engine.bots.<game>`. Its `levels` module is imported on first use, and
NumPy and numba only when a searching level is asked to move.
"""

from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any, Protocol, cast

from engine.bots.advice import Advice, Mistake, Worth
from engine.values import View

LEVELS = ("casual", "steady", "sharp", "master")
SEARCHING = ("master", "sampler", "solver")
"""These take long enough that a host runs them in another process."""
UNDERSTUDY = "sharp"
"""Plays for any level that cannot."""


class Levels(Protocol):
    YARDSTICKS: tuple[str, ...]

    def choose(self, view: Any, level: str, dice: Random) -> Advice: ...

    def assess(self, view: Any, move: str, dice: Random) -> Mistake | None: ...

    def value_hand(self, view: Any) -> tuple[Worth, ...]: ...

    def warm_up(self) -> None: ...


@cache
def _levels(game: str) -> Levels:
    return cast(Levels, import_module(f"engine.bots.{game}.levels"))


def names(game: str) -> tuple[str, ...]:
    """The levels and yardsticks that can play a game."""
    return (*LEVELS, *_levels(game).YARDSTICKS)


def why_missing(level: str) -> str | None:
    """A sentence for the user, if this installation cannot play at that level."""
    if level == "solver" and not find_spec("endplay"):
        return "The solver needs endplay, which only a developer's `uv sync` installs, on Linux."
    if level not in SEARCHING or find_spec("numba"):
        return None
    return (
        f"{level.title()} needs numba, which is left out where it has no build for the computer "
        "and its Python; Sharp is the strongest level without it."
    )


def why_unable(game: str, level: str, options: object) -> str | None:
    """A sentence for the user, if a yardstick cannot play under these options."""
    check = getattr(_levels(game), "why_unable", None)
    return check(level, options) if check else None


def seed_from(*parts: object) -> int:
    """A seed for a bot's dice that is the same on every machine."""
    return int.from_bytes(sha256("|".join(map(str, parts)).encode()).digest()[:8], "big")


def choose(view: View, level: str, seed: int) -> Advice:
    """The move of a seat that has one. The same view, level and seed give the same answer."""
    return _levels(view.game).choose(view, level, Random(seed))


def assess(view: View, move: str, seed: int) -> Mistake | None:
    """Master's opinion of a move made from this view: nothing, unless it was clearly worse."""
    return _levels(view.game).assess(view, move, Random(seed))


def value_hand(view: View) -> tuple[Worth, ...]:
    """What a coached mode shows beside the hand; empty where there is nothing to value."""
    return _levels(view.game).value_hand(view)


def warm_up(game: str) -> None:
    """Compile a game's search kernel, or load it from the cache."""
    _levels(game).warm_up()
