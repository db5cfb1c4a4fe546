"""What a search found: the move and the figures behind it, and Master's review of a move."""

from random import Random

import numpy as np

from engine.bots.advice import Choice, Loss
from engine.bots.comparison import lead
from engine.bots.president.arrays import Array
from engine.bots.president.master import Search, sample, search, try_moves
from engine.bots.president.outlook import points, worth
from engine.bots.president.reading import cards_in, legal_moves, rank_counts_of
from engine.cards import show
from engine.president.view import PresidentView

CHAINS = 30
SLIGHT = 0.1
"""Points. A smaller loss is not worth a player's attention, however sure it is."""


def _named(move: str) -> str:
    return show(*cards_in(move)) or "passing"


def _figures(view: PresidentView, mine: Array, theirs: Array, rival: str) -> str:
    """How a move fared against a rival, given the places that each led to in the same worlds."""
    seat, name = view.seat, _named(rival)
    ours, others = (f"{points(places)[:, seat].mean():.2f}" for places in (mine, theirs))
    first, other_first = (round(100 * np.mean(places[:, seat] == 0)) for places in (mine, theirs))
    if worth(view, mine).mean() <= worth(view, theirs).mean():
        outcome = "no other move did clearly better"
    elif ours > others:
        outcome = f"it averaged {ours} points, against {others} for {name}"
    elif first > other_first:
        outcome = f"it came first {first}% of the time, against {other_first}% for {name}"
    else:
        outcome = f"it did a little better than {name}"
    return f"In {len(mine):,} deals that fit the play so far, {outcome}."


def _runner_up(view: PresidentView, found: Search) -> int:
    def standing(move: int) -> tuple[int, float]:
        return len(found.places[move]), worth(view, found.places[move]).mean()

    return max((move for move in found.places if move != found.move), key=standing)


def masters_choice(view: PresidentView, dice: Random) -> Choice:
    found, moves = search(view, dice), legal_moves(view)
    if len(found.places) == 1:
        return Choice(moves[found.move])
    rival = _runner_up(view, found)
    deals = min(len(found.places[move]) for move in (found.move, rival))
    mine, theirs = (found.places[move][:deals] for move in (found.move, rival))
    return Choice(moves[found.move], _figures(view, mine, theirs, moves[rival]))


def samplers_choice(view: PresidentView, dice: Random) -> Choice:
    found = sample(view, dice)
    places = found.places[found.move]
    mean = points(places)[:, view.seat].mean()
    figures = f"It averaged {mean:.2f} points in {len(places)} random playouts."
    return Choice(legal_moves(view)[found.move], figures)


def review(view: PresidentView, played: str, dice: Random) -> Loss | None:
    moves = legal_moves(view)
    move = rank_counts_of(cards_in(played), view.revolution)
    if move not in moves:
        raise ValueError(f"The move {played!r} is not legal in this view.")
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
    return Loss(moves[better], cost.mean, cost.margin, _figures(view, mine, theirs, played))
