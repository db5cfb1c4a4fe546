"""A first lesson in each game: one round with fixed cards, in which every move is written down.

The rules play it through here, and a client only shows the views that result. So a lesson needs no
table and no bot, and leaves no record.
"""

from collections.abc import Iterator
from importlib import import_module

from msgspec import Struct

from engine.cards import read_cards
from engine.game import AnyGame
from engine.lessons.script import LEARNER, PLAYERS, Script
from engine.values import View


class Moment(Struct, frozen=True):
    """What the learner is shown. With nothing to `say`, it passes by itself."""

    view: View
    told: str
    """What has just happened."""
    say: str
    move: str | None
    """The move that the learner is to make now."""


def moments(game: AnyGame) -> Iterator[Moment]:
    """Raises IllegalMove if the rules have changed under the script."""
    script: Script = import_module(f"engine.lessons.{game.name}").SCRIPT
    state, told = game.start(game.read_options({"rounds": 1})), ""
    state = game.after(state, game.deal(state, tuple(map(read_cards, script.hands))))
    for line in script.lines:
        view = game.view(state, LEARNER)
        yield Moment(view, told, line.say, line.move if line.say else None)
        told = ""
        if line.move:
            events = game.decide(state, LEARNER if line.say else view.turn[0], line.move)
            state = game.after(state, events)
            told = " ".join(filter(None, (event.told(PLAYERS) for event in events)))
