"""The bots that search, and Master's review of a move."""

from itertools import repeat
from random import Random

import numpy as np

from engine.bots.advice import Chosen, Loss
from engine.bots.comparison import CLEAR, Outcomes, Progress, Samples, gap_by_chain, narrow_down
from engine.bots.president.heuristics.endings import outlasting_moves, winning_moves
from engine.bots.president.heuristics.judgement import best_among
from engine.bots.president.heuristics.players import RANDOM, best_gift, gift_cost
from engine.bots.president.heuristics.tuned import TUNED
from engine.bots.president.rank_counts import JOKER, held
from engine.bots.president.reading import cards_in, legal_moves, rank_counts_of, spot_of
from engine.bots.president.search.evidence import likely_deals, read_clues, with_own_dice
from engine.bots.president.search.figures import figures
from engine.bots.president.search.judging import points, values
from engine.bots.president.search.kernel import POSITION, learned_move, places_after
from engine.president.view import PresidentView
from engine.words import Fact

PLAYOUTS = 6000
"""Master stops after the batch that passes this many. With two decks, each counts double."""
MOST_DEALS = 1440
DEALS_PER_CHAIN = 80
CHAINS_PER_BATCH = 3
"""The deals of one chain are alike, so no move is dropped on those of one alone."""
GAP_TO_SWITCH = 0.5
"""The first choice is played, unless another move leads it by this many standard errors."""
GIFTS_TRIED = 14
REVIEW_CHAINS = 30
LEAST_COST = 0.1
"""In points. Anything less is not worth a player's attention, however sure."""
SAMPLER_DEALS = SAMPLER_PLAYOUTS = 30


def _candidates(view: PresidentView, dice: Random) -> tuple[list[int], int]:
    """The moves worth trying, and the first choice among them before any is tried."""
    spot, moves = spot_of(view), list(legal_moves(view))
    if sure := winning_moves(view) or outlasting_moves(view):
        # Sure moves often tie, and Sharp's choice among them is the plainest.
        return sure, best_among(spot, TUNED.sharp, sure)
    if view.owes:
        moves.sort(key=lambda gift: gift_cost(spot.hand, gift, TUNED.gift_shed))
        gifts = [gift for gift in moves if not held(gift, JOKER)]
        return gifts[:GIFTS_TRIED], best_gift(spot.hand, view.owes, TUNED.gift_shed)
    return moves, learned_move(read_clues(view, dice).positions[-1], spot)


def _play(view: PresidentView, moves: list[int], chains: int, dice: Random) -> Outcomes:
    """Places by move, deal and seat."""
    assert view.seat is not None
    runs = [likely_deals(view, DEALS_PER_CHAIN // view.options.decks, dice) for _ in range(chains)]
    return places_after(np.concatenate(runs), view.seat, moves, TUNED).swapaxes(0, 1)


def _search(view: PresidentView, dice: Random) -> tuple[int, Progress]:
    def play(moves: list[int], chains: int) -> Outcomes:
        return _play(view, moves, chains, dice)

    def judge(moves: list[int], places: Outcomes) -> tuple[Samples, int]:
        worth = values(view, places)
        # Moves often tie but for rounding, so the sums are made in one order: deal by deal.
        return worth, int(worth.T.copy().mean(axis=0).argmax())

    moves, first = _candidates(view, dice)
    for found in narrow_down(moves, repeat(CHAINS_PER_BATCH), play, judge, CLEAR):
        work = [len(places) * view.options.decks for places in found.outcomes.values()]
        all_alike = not any(gap.error for gap in found.gaps.values())
        if all_alike or sum(work) >= PLAYOUTS or max(work) >= MOST_DEALS:
            break
    gaps = found.gaps
    stays = first in gaps and gaps[first].mean <= GAP_TO_SWITCH * gaps[first].error
    return first if stays else min(gaps, key=lambda move: gaps[move].mean), found


def choose(view: PresidentView, dice: Random) -> Chosen:
    (best, found), texts = _search(view, dice), legal_moves(view)
    others = {move: places for move, places in found.outcomes.items() if move != best}
    if not others:
        return Chosen(texts[best])
    second = max(others, key=lambda move: (len(others[move]), values(view, others[move]).mean()))
    return Chosen(texts[best], figures(view, texts[second], found.side_by_side(best, second)))


def assess(view: PresidentView, played: str, dice: Random) -> Loss | None:
    texts, move = legal_moves(view), rank_counts_of(cards_in(played), view.revolution)
    if move not in texts:
        raise ValueError(f"The move {played!r} is not legal in this view.")
    better, _ = _search(view, dice)
    if better == move:
        return None
    # The search's choice is the luckiest of many, so the two are measured again on fresh deals.
    places = _play(view, [better, move], REVIEW_CHAINS, dice)
    cost = gap_by_chain(points(places)[..., view.seat], REVIEW_CHAINS)
    for_match = gap_by_chain(values(view, places), REVIEW_CHAINS)
    if cost.mean < LEAST_COST or not cost.beyond_noise or for_match.mean <= 0:
        return None
    return Loss(texts[better], cost.mean, cost.margin, figures(view, played, places))


def sample(view: PresidentView, dice: Random) -> Chosen:
    """The yardstick: any deal that is possible, random playouts, and the best mean."""
    assert view.seat is not None
    moves = legal_moves(view)
    dealt = np.array([read_clues(view, dice).positions[-1] for _ in range(SAMPLER_DEALS)], POSITION)
    deals = with_own_dice(np.repeat(dealt, SAMPLER_PLAYOUTS), dice)
    deals["kinds"] = RANDOM
    means = points(places_after(deals, view.seat, [*moves], TUNED))[..., view.seat].mean(axis=0)
    found = Fact("odds-sampled", {"ours": round(float(means.max()), 2), "playouts": len(deals)})
    return Chosen([*moves.values()][means.argmax()], found)
