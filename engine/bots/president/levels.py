"""President's levels, as the roster asks for them. Only a search imports NumPy and numba."""

from random import Random

from engine.bots.advice import Choice, Loss, Worth
from engine.bots.president.endings import winning_moves
from engine.bots.president.gifts import best_gift
from engine.bots.president.judgement import best_among, two_best, uncounted
from engine.bots.president.reading import legal_moves, spot_of
from engine.bots.president.simple import casual_play, reference_play, weakest_cards
from engine.bots.president.spot import Spot
from engine.bots.president.tuned import HABITS
from engine.president.view import PresidentView

YARDSTICKS = ("reference", "sampler")


def choose(view: PresidentView, level: str, dice: Random) -> Choice:
    if len(view.legal) == 1:
        return Choice(view.legal[0])
    if level == "sampler" and view.owes:
        level = "sharp"
    if level in _RULES_OF_THUMB:
        spot = spot_of(view)
        move = _gift(view, spot, level) if view.owes else _RULES_OF_THUMB[level](view, spot, dice)
        return Choice(legal_moves(view)[move])
    from engine.bots.president import findings

    return {"master": findings.masters_choice, "sampler": findings.samplers_choice}[level](
        view, dice
    )


def _gift(view: PresidentView, spot: Spot, level: str) -> int:
    if level in ("reference", "casual"):
        return weakest_cards(spot.hand, view.owes)
    return best_gift(spot.hand, view.owes, HABITS.gift_shed)


def _reference(view: PresidentView, spot: Spot, dice: Random) -> int:
    return reference_play(spot)


def _casual(view: PresidentView, spot: Spot, dice: Random) -> int:
    return casual_play(spot, HABITS.casual_whims, dice.random())


def _steady(view: PresidentView, spot: Spot, dice: Random) -> int:
    best, slip = two_best(uncounted(spot), HABITS.steady)
    return slip if dice.random() < HABITS.steady_slips else best


def _sharp(view: PresidentView, spot: Spot, dice: Random) -> int:
    sure = winning_moves(view)
    return best_among(spot, HABITS.sharp, sure) if sure else two_best(spot, HABITS.sharp)[0]


_RULES_OF_THUMB = {"reference": _reference, "casual": _casual, "steady": _steady, "sharp": _sharp}


def assess(view: PresidentView, move: str, dice: Random) -> Loss | None:
    if len(view.legal) < 2:
        return None
    from engine.bots.president import findings

    return findings.review(view, move, dice)


def value_hand(view: PresidentView) -> tuple[Worth, ...]:
    return ()


def warm_up() -> None:
    from engine.bots.president import kernel

    kernel.warm_up()
