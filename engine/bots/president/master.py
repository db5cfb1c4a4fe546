"""The levels that search: Master, and the sampler that it is measured against."""

from itertools import compress
from random import Random
from typing import Literal

import numpy as np
from msgspec import Struct

from engine.bots.comparison import lead
from engine.bots.president.arrays import POSITION, Array
from engine.bots.president.clues import likely_worlds, read_clues, with_own_dice
from engine.bots.president.endings import outlasting_moves, winning_moves
from engine.bots.president.gifts import best_gift, gift_cost
from engine.bots.president.judgement import best_among
from engine.bots.president.kernel import learned_move, places_after
from engine.bots.president.outlook import points, worth
from engine.bots.president.playouts import RANDOM
from engine.bots.president.rank_counts import JOKER, held
from engine.bots.president.reading import legal_moves, spot_of
from engine.bots.president.tuned import HABITS
from engine.president.view import PresidentView

PLAYOUTS = 6000
"""Master stops after the heat that passes this many. With two decks, each counts double."""
MOST_WORLDS = 1440
WORLDS_PER_CHAIN = 80
CHAINS_PER_HEAT = 3
"""One chain can dwell on one reading of the table, so no move is dropped on the word of one."""
LOYALTY = 0.5
"""The policy's own move stands, unless another leads it by this many standard errors."""
GIFTS_TRIED = 14

SAMPLER_DEALS = SAMPLER_PLAYOUTS = 30

Sure = Literal["match", "place"]


class Search(Struct, frozen=True):
    move: int
    places: dict[int, Array]
    """For each move, every seat's place in each world that it was tried in. The worlds come in
    the same order for all, so that any two moves compare over the shorter one's."""
    sure_of: Sure | None = None
    """What the move is proved to secure. Then only moves that do so were tried."""


def candidates(view: PresidentView) -> tuple[list[int], Sure | None]:
    """The moves that make sure of something, if only some do. Of the gifts, the cheaper ones."""
    if sure := winning_moves(view):
        return sure, "match"
    if sure := outlasting_moves(view):
        return sure, "place"
    moves = list(legal_moves(view))
    if view.owes:
        hand = spot_of(view).hand
        moves = sorted(moves, key=lambda gift: gift_cost(hand, gift, HABITS.gift_shed))
        return [gift for gift in moves if not held(gift, JOKER)][:GIFTS_TRIED], None
    return moves, None


def habitual_move(view: PresidentView, dice: Random) -> int:
    """What Master's own seat would do in a playout."""
    spot = spot_of(view)
    if view.owes:
        return best_gift(spot.hand, view.owes, HABITS.gift_shed)
    return learned_move(read_clues(view, dice).positions[-1], spot)


def try_moves(view: PresidentView, moves: list[int], chains: int, dice: Random) -> Array:
    """Places by chain, world, move and seat."""
    assert view.seat is not None
    runs = (
        likely_worlds(view, WORLDS_PER_CHAIN // view.options.decks, dice) for _ in range(chains)
    )
    return np.stack([places_after(worlds, view.seat, moves, HABITS) for worlds in runs])


def search(view: PresidentView, dice: Random) -> Search:
    """Race the moves over likely worlds, dropping those that fall behind."""
    racing, sure_of = candidates(view)
    # Sure moves often tie, and Sharp's choice among them is the plainest.
    plainest = best_among(spot_of(view), HABITS.sharp, racing) if sure_of else None
    habitual = habitual_move(view, dice) if plainest is None else plainest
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
        decks = view.options.decks
        if settled or playouts * decks >= PLAYOUTS or len(worths) * decks >= MOST_WORLDS:
            break
    stands = habitual in racing and gaps[habitual].mean <= LOYALTY * gaps[habitual].error
    best = habitual if stands else min(racing, key=lambda move: gaps[move].mean)
    return Search(best, {move: np.concatenate(heats) for move, heats in tried.items()}, sure_of)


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
