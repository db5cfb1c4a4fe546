"""The levels that search: Master, and the sampler that it is measured against."""

from itertools import compress
from random import Random

import numpy as np
from msgspec import Struct

from engine.bots.comparison import lead
from engine.bots.president.clues import likely_worlds, read_clues, with_own_dice
from engine.bots.president.gifts import best_gift, gift_cost
from engine.bots.president.judgement import two_best
from engine.bots.president.kernel import places_after
from engine.bots.president.outlook import points, worth
from engine.bots.president.playouts import RANDOM
from engine.bots.president.position import POSITION, Array
from engine.bots.president.reading import legal_moves, spot_of
from engine.bots.president.tuned import HABITS
from engine.president.view import PresidentView

PLAYOUTS = 5000
"""Master stops after the heat that passes this many."""
MOST_WORLDS = 720
WORLDS_PER_CHAIN = 48
CHAINS_PER_HEAT = 3
"""One chain can dwell on one reading of the table, so no move is dropped on the word of one."""
LOYALTY = 0.5
"""Sharp's move stands, unless another leads it by this many standard errors."""
GIFTS_TRIED = 14

SAMPLER_DEALS = SAMPLER_PLAYOUTS = 30


class Search(Struct, frozen=True):
    move: int
    places: dict[int, Array]
    """For each move, every seat's place in each world that it was tried in. The worlds come in
    the same order for all, so that any two moves compare over the shorter one's."""


def candidates(view: PresidentView) -> list[int]:
    """Sharp's move, and then the others. Of the gifts, only the cheaper ones."""
    moves, spot = list(legal_moves(view)), spot_of(view)
    if view.owes:
        moves.sort(key=lambda gift: gift_cost(spot.hand, gift, HABITS.gift_shed))
        moves, first = moves[:GIFTS_TRIED], best_gift(spot.hand, view.owes, HABITS.gift_shed)
    else:
        first = two_best(spot, HABITS.sharp)[0]
    return [first, *(move for move in moves if move != first)]


def try_moves(view: PresidentView, moves: list[int], chains: int, dice: Random) -> Array:
    """Places by chain, world, move and seat."""
    assert view.seat is not None
    runs = (likely_worlds(view, WORLDS_PER_CHAIN, dice) for _ in range(chains))
    return np.stack([places_after(worlds, view.seat, moves, HABITS) for worlds in runs])


def search(view: PresidentView, dice: Random) -> Search:
    """Race the moves over likely worlds, dropping those that fall behind."""
    racing = candidates(view)
    habitual = racing[0]
    tried: dict[int, list[Array]] = {move: [] for move in racing}
    worths = np.empty((0, len(racing)))
    playouts = 0
    while True:
        places = np.concatenate(try_moves(view, racing, CHAINS_PER_HEAT, dice))
        playouts += len(places) * len(racing)
        for index, move in enumerate(racing):
            tried[move].append(places[:, index])
        worths = np.concatenate([worths, worth(view, places)])
        leader = worths[:, worths.mean(axis=0).argmax()]
        gaps = {move: lead(leader, worths[:, index]) for index, move in enumerate(racing)}
        staying = [not gap.beyond_noise for gap in gaps.values()]
        racing, worths = list(compress(racing, staying)), worths[:, staying]
        settled = not any(gaps[move].error for move in racing)
        if settled or playouts >= PLAYOUTS or len(worths) >= MOST_WORLDS:
            break
    stands = habitual in racing and gaps[habitual].mean <= LOYALTY * gaps[habitual].error
    best = habitual if stands else min(racing, key=lambda move: gaps[move].mean)
    return Search(best, {move: np.concatenate(heats) for move, heats in tried.items()})


def sample(view: PresidentView, dice: Random) -> Search:
    """Plain Monte Carlo: any deal that is possible, random playouts, and the best mean."""
    assert view.seat is not None
    moves = list(legal_moves(view))
    deals = np.array([read_clues(view, dice).positions[-1] for _ in range(SAMPLER_DEALS)], POSITION)
    worlds = with_own_dice(np.repeat(deals, SAMPLER_PLAYOUTS), dice)
    worlds["kinds"] = RANDOM
    places = places_after(worlds, view.seat, moves, HABITS)
    best = moves[points(places)[..., view.seat].mean(axis=0).argmax()]
    return Search(best, {move: places[:, index] for index, move in enumerate(moves)})
