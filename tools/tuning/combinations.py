"""Choosing a game's options at random, for measuring and teaching the bots."""

from contextlib import suppress
from random import Random

from engine.game import AnyGame
from engine.options import Option, OptionError, Value

LENGTHS = ("rounds", "target", "floor")
"""These say how long a match is, and not how a round is played."""


def values_of(option: Option) -> list[Value]:
    """Every word and switch, every small number, and the ends of a long range."""
    if option.choices:
        return list(option.choices)
    if not option.limits:
        return [False, True]
    low, high = option.limits
    return [*range(low, high + 1)] if high - low < 10 else [low, option.default, high]


def any_combination(game: AnyGame, dice: Random) -> dict[str, Value]:
    """A value for every option but the `LENGTHS`, in a combination that the rules allow."""
    while True:
        options = {o.key: dice.choice(values_of(o)) for o in game.options if o.key not in LENGTHS}
        with suppress(OptionError):
            game.read_options(options)
            return options
