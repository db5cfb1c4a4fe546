"""The Spades bots as the roster asks for them."""

from random import Random

from engine.bots.advice import Advice, Mistake, Worth
from engine.bots.spades import habits
from engine.bots.spades.masks import mask_of
from engine.bots.spades.reading import read_table
from engine.bots.spades.wording import worths
from engine.spades.view import SpadesView

YARDSTICKS = ("sampler",)


def choose(view: SpadesView, level: str, dice: Random) -> Advice:
    if view.legal == ("look",):
        return habits.LOOK
    table, manner = read_table(view), habits.HABITS.get(level, habits.SHARP)
    if "look" in view.legal:
        return habits.before_looking(table, manner)
    return (habits.bid if view.phase == "bidding" else habits.play)(table, manner, dice)


def assess(view: SpadesView, move: str, dice: Random) -> Mistake | None:
    return None


def value_hand(view: SpadesView) -> tuple[Worth, ...]:
    return worths(mask_of(view.dealt)) if view.dealt else ()


def warm_up() -> None:
    pass
