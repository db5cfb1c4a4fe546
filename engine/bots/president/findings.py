"""What a search found, for a person: Master's reasons, and its review of a move."""

from random import Random

import numpy as np

from engine.bots.advice import Mistake
from engine.bots.comparison import lead
from engine.bots.president.arrays import Array
from engine.bots.president.master import Search, search, try_moves
from engine.bots.president.outlook import points, worth
from engine.bots.president.reading import cards_in, rank_counts_of
from engine.bots.president.reasons import SURE_OF_THE_MATCH, SURE_OF_THE_PLACE, Explainer

_SURE = {"match": SURE_OF_THE_MATCH, "place": SURE_OF_THE_PLACE}
CHAINS = 30
SLIGHT = 0.1
"""Points. A smaller loss is not worth a player's attention, however sure it is."""


def _scores(words: Explainer, mine: Array, theirs: Array, rival: str) -> str | None:
    """How a move outdid its rival, given the places that each led to in the same worlds."""
    seat = words.view.seat
    ours, others = (f"{points(places)[:, seat].mean():.2f}" for places in (mine, theirs))
    if ours > others:
        return f"it averaged {ours} points, against {others} for {rival}"
    first, other_first = (round(100 * np.mean(places[:, seat] == 0)) for places in (mine, theirs))
    if first > other_first:
        return f"it came first {first}% of the time, against {other_first}% for {rival}"
    return None


def _against_runner_up(words: Explainer, found: Search) -> tuple[int, Array, Array]:
    def standing(move: int) -> tuple[int, float]:
        return len(found.places[move]), worth(words.view, found.places[move]).mean()

    rival = max((move for move in found.places if move != found.move), key=standing)
    return rival, found.places[found.move][: len(found.places[rival])], found.places[rival]


def _in_deals(words: Explainer, move: int, rival: int, deals: int, outcome: str) -> str:
    tried = f"in {deals:,} deals that fit the play so far, {outcome}"
    contrast = words.contrast(move, rival)
    return words.sentence(move, f"{contrast}; {tried}" if contrast else tried)


def master_reason(words: Explainer, found: Search) -> str:
    if found.sure_of:
        return words.sentence(found.move, _SURE[found.sure_of])
    if len(found.places) == 1:
        return words.sentence(found.move, "every other gift would hand over a joker")
    rival, mine, theirs = _against_runner_up(words, found)
    name = words.name(rival)
    if worth(words.view, mine).mean() > worth(words.view, theirs).mean():
        outcome = _scores(words, mine, theirs, name) or f"it did a little better than {name}"
    else:
        outcome = "no other move did clearly better"
    return _in_deals(words, found.move, rival, len(mine), outcome)


def sampler_reason(words: Explainer, found: Search) -> str:
    places = found.places[found.move]
    mean = points(places)[:, words.view.seat].mean()
    reason = f"it averaged {mean:.2f} points in {len(places)} random playouts, and no move did more"
    return words.sentence(found.move, reason)


def review(words: Explainer, played: str, dice: Random) -> Mistake | None:
    view = words.view
    move = rank_counts_of(cards_in(played), view.revolution)
    if move not in words.moves:
        raise ValueError(f"The move {played!r} is not legal in this view.")
    words.moves[move] = played
    better = search(view, dice).move
    if better == move:
        return None
    # The search's winner is the luckiest of many, so the two are measured again on fresh worlds.
    # Worlds of one chain are alike, which makes a chain, and not a world, the unit of chance.
    places = try_moves(view, [better, move], CHAINS, dice)
    cost = lead(*points(places)[..., view.seat].mean(axis=1).T)
    for_the_match = lead(*worth(view, places).mean(axis=1).T)
    if cost.mean < SLIGHT or not cost.beyond_noise or for_the_match.mean <= 0:
        return None
    mine, theirs = np.concatenate(places).swapaxes(0, 1)
    outcome = _scores(words, mine, theirs, words.name(move))
    why = _in_deals(words, better, move, len(mine), outcome or "it did better")
    return Mistake(words.moves[better], why, cost.mean, cost.margin)
