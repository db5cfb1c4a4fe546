"""President's levels, as the roster asks for them."""

from random import Random

from engine.bots.advice import Advice, Mistake, Worth
from engine.bots.president.judgement import best_gift, two_best, uncounted
from engine.bots.president.reading import legal_moves, spot_of
from engine.bots.president.simple import casual_play, reference_play, weakest_cards
from engine.bots.president.weights import SHARP, STEADY, STEADY_SLIPS
from engine.president.view import PresidentView

YARDSTICKS = ("reference", "sampler")


def choose(view: PresidentView, level: str, dice: Random) -> Advice:
    spot = spot_of(view)
    if level in ("reference", "casual") and view.owes:
        move = weakest_cards(spot.hand, view.owes)
    elif view.owes:
        move = best_gift(spot.hand, view.owes, SHARP)
    elif level == "reference":
        move = reference_play(spot)
    elif level == "casual":
        move = casual_play(spot, dice.random())
    elif level == "steady":
        move = two_best(uncounted(spot), STEADY)[dice.random() < STEADY_SLIPS]
    else:
        move = two_best(spot, SHARP)[0]
    return Advice(legal_moves(view)[move], "It weighs best of the moves on offer.")


def assess(view: PresidentView, move: str, dice: Random) -> Mistake | None:
    return None


def value_hand(view: PresidentView) -> tuple[Worth, ...]:
    return ()


def warm_up() -> None:
    pass
