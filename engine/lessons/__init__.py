"""A first lesson in each game: one round with fixed cards, in which every move is written down.

The rules play it through here, and a client only shows the views that result. So a lesson needs no
table and no bot, and leaves no record.
"""

from collections.abc import Iterator
from importlib import import_module

from msgspec import Struct

from engine.cards import read_cards
from engine.game import AnyGame
from engine.lessons.script import LEARNER, Script
from engine.values import View
from engine.words import Fact


class Moment(Struct, frozen=True):
    """What the learner is shown. With no `line` to read, it passes by itself."""

    view: View
    facts: tuple[Fact, ...]
    """What has just happened."""
    line: Fact | None
    move: str | None
    """The move that the learner is to make now."""


def moments(game: AnyGame) -> Iterator[Moment]:
    """Raises IllegalMove if the rules have changed under the script."""
    script: Script = import_module(f"engine.lessons.{game.name}").SCRIPT
    state = game.start(game.read_options({"rounds": 1}))
    state = game.after(state, game.deal(state, tuple(map(read_cards, script.hands))))
    facts: tuple[Fact, ...] = ()
    for line in script.lines:
        view, said = game.view(state, LEARNER), Fact(line.message) if line.message else None
        yield Moment(view, facts, said, line.move if said else None)
        facts = ()
        if line.move:
            events = game.decide(state, LEARNER if said else view.turn[0], line.move)
            state = game.after(state, events)
            facts = tuple(fact for event in events for fact in event.facts())
