"""President's levels, as the roster asks for them. Only a search imports NumPy and numba."""

from random import Random

from engine.bots.advice import Advice, Mistake, Worth
from engine.bots.president.endings import winning_moves
from engine.bots.president.gifts import best_gift
from engine.bots.president.judgement import best_among, two_best, uncounted
from engine.bots.president.rank_counts import PASS
from engine.bots.president.reading import spot_of
from engine.bots.president.reasons import SURE_OF_THE_MATCH, Explainer
from engine.bots.president.simple import casual_play, reference_play, weakest_cards
from engine.bots.president.tuned import HABITS
from engine.cards import show
from engine.president.view import PresidentView

YARDSTICKS = ("reference", "sampler")


def choose(view: PresidentView, level: str, dice: Random) -> Advice:
    if view.top and view.legal == ("pass",):
        return Advice("pass", f"Pass: nothing in your hand beats {show(*view.top.cards)}.")
    spot = spot_of(view)
    if level == "steady":
        words = Explainer(view, uncounted(spot), HABITS.steady)
    else:
        words = Explainer(view, spot, HABITS.sharp)
    move, why = _LEVELS["sharp" if len(view.legal) == 1 else level](words, dice)
    return Advice(words.moves[move], why)


def _reference(words: Explainer, dice: Random) -> tuple[int, str]:
    spot, owes = words.spot, words.view.owes
    if owes:
        move, reason = weakest_cards(spot.hand, owes), "you hold nothing weaker"
    else:
        move = reference_play(spot)
        reason = "it is your weakest answer" if spot.top else "it is your weakest rank"
        if move == PASS:
            reason = "any answer would need a wild card"
    return move, words.sentence(move, reason)


def _casual(words: Explainer, dice: Random) -> tuple[int, str]:
    if not words.view.owes:
        move = casual_play(words.spot, HABITS.casual_whims, dice.random())
        if move != reference_play(words.spot):
            return move, words.sentence(move, "it can be played, and Casual looked no further")
    return _reference(words, dice)


def _steady(words: Explainer, dice: Random) -> tuple[int, str]:
    if not words.view.owes and dice.random() < HABITS.steady_slips:
        best, slip = two_best(words.spot, words.style)
        if slip != best:
            reason = f"Steady slips now and then, and this is second best to {words.name(best)}"
            return slip, words.sentence(slip, reason)
    return _first_choice(words, dice)


def _first_choice(words: Explainer, dice: Random) -> tuple[int, str]:
    spot, owes = words.spot, words.view.owes
    move = best_gift(spot.hand, owes, HABITS.gift_shed) if owes else two_best(spot, words.style)[0]
    reason = words.reason(move) if len(words.moves) > 1 else "you have no other move"
    return move, words.sentence(move, reason)


def _sharp(words: Explainer, dice: Random) -> tuple[int, str]:
    sure = winning_moves(words.view) if len(words.moves) > 1 else []
    if not sure:
        return _first_choice(words, dice)
    move = best_among(words.spot, words.style, sure)
    return move, words.sentence(move, SURE_OF_THE_MATCH)


def _master(words: Explainer, dice: Random) -> tuple[int, str]:
    from engine.bots.president import findings, master

    found = master.search(words.view, dice)
    return found.move, findings.master_reason(words, found)


def _sampler(words: Explainer, dice: Random) -> tuple[int, str]:
    if words.view.owes:
        return _first_choice(words, dice)
    from engine.bots.president import findings, master

    found = master.sample(words.view, dice)
    return found.move, findings.sampler_reason(words, found)


_LEVELS = {
    "reference": _reference,
    "casual": _casual,
    "steady": _steady,
    "sharp": _sharp,
    "master": _master,
    "sampler": _sampler,
}


def assess(view: PresidentView, move: str, dice: Random) -> Mistake | None:
    if len(view.legal) < 2:
        return None
    from engine.bots.president import findings

    return findings.review(Explainer(view, spot_of(view), HABITS.sharp), move, dice)


def value_hand(view: PresidentView) -> tuple[Worth, ...]:
    return ()


def warm_up() -> None:
    from engine.bots.president import kernel

    kernel.warm_up()
