"""The bots that search, and Master's review of a move."""

from random import Random

import numpy as np

from engine.bots.advice import Choice, Loss
from engine.bots.comparison import Samples, lead
from engine.bots.spades import habits
from engine.bots.spades.bidding import needs_blind_nil
from engine.bots.spades.faults import distinct, sound_bids, sound_cards, sound_gifts
from engine.bots.spades.findings import finding
from engine.bots.spades.judging import Outcomes, chances, gains, values
from engine.bots.spades.kernel import first_impressions, search_from
from engine.bots.spades.playouts import COLUMNS, POINTS
from engine.bots.spades.position import BLIND_NIL, LOOK, Position, my_partner, my_side
from engine.bots.spades.reading import move_code, move_text, read_position
from engine.spades.scoring import NIL
from engine.spades.view import SpadesView

STAGES = (4, 6, 10, 16)
"""Chains of guesses. After each stage, the moves that are clearly behind are dropped."""
GUESSES_A_CHAIN = 32
CLEARLY_BEHIND = 2.5
"""In standard errors, as are the doubts below."""
MOST_DOUBT = 1.0
"""How far ahead a move must finish to be chosen, if it looked far worse before any playout."""
DOUBT_FOR_ODDS = 0.25
"""For each factor of e by which the network prefers another card."""
DOUBT_FOR_BIDS = 0.5
"""For any bid or gift but Sharp's."""
REVIEW_CHAINS = 36
LEAST_COST = 3.0
"""In points. Anything less is not worth a player's attention, however sure."""
SAMPLER_DEALS = SAMPLER_PLAYOUTS = 30


def _sound_moves(view: SpadesView, position: Position) -> dict[str, int]:
    """By their text, with Sharp's first."""
    if "look" in view.legal:
        may_dare = "blind nil" in view.legal and position.bids[my_partner(position)] != NIL
        moves = [LOOK, BLIND_NIL] if may_dare else [LOOK]
        moves = moves[::-1] if may_dare and needs_blind_nil(position) else moves
    elif view.phase == "bidding":
        moves = sound_bids(position)
    elif view.phase == "exchange":
        moves = sound_gifts(position)
    else:
        moves = distinct(position, sound_cards(position), habits.sharps_card(position))
    return {move_text(position, move): move for move in moves}


def _doubts(view: SpadesView, position: Position, moves: list[int]) -> Samples:
    if view.phase != "play":
        return np.array([0.0] + [DOUBT_FOR_BIDS] * (len(moves) - 1))
    odds = first_impressions(position, moves)
    doubts: Samples = np.minimum(DOUBT_FOR_ODDS * (odds.max() - odds), MOST_DOUBT)
    return doubts


def _best(worth: Samples, doubts: Samples) -> int:
    """Where the playouts cannot tell moves apart, the one that looked best beforehand is chosen."""
    favourite = worth[doubts.argmin()]
    gaps = [lead(row, favourite) for row in worth]
    edges = np.array(
        [gap.mean - doubt * gap.error for gap, doubt in zip(gaps, doubts, strict=True)]
    )
    return int(np.lexsort((doubts, -edges))[0])


def _search(
    view: SpadesView, position: Position, moves: list[int], dice: Random
) -> tuple[int, Outcomes]:
    """The index of the best move, and the playouts of it and the first move on the same deals."""
    search, doubts = search_from(view, dice), _doubts(view, position, moves)
    most = sum(STAGES) * GUESSES_A_CHAIN
    played = np.zeros((len(moves), most, position.sides, COLUMNS), np.int64)
    left, done, best, shared = np.arange(len(moves)), 0, 0, 0
    for chains in STAGES:
        fresh = search.play([moves[n] for n in left], chains, GUESSES_A_CHAIN)
        played[left, done : done + fresh.shape[1]] = fresh
        done += fresh.shape[1]
        shared = done if 0 in left else shared
        worth = values(position, played[left, :done])
        # No number of points is worth leaving a move that has won the match every time.
        always_wins = chances(position, played[left, :done]).min(axis=1) == 1
        eligible = np.flatnonzero(always_wins | ~always_wins.any())
        leader = eligible[_best(worth[eligible], doubts[left[eligible]])]
        gaps = [lead(worth[leader], row) for row in worth]
        best, left = int(left[leader]), left[[g.mean <= CLEARLY_BEHIND * g.error for g in gaps]]
        if len(left) == 1:
            break
    return best, played[[best, 0], :shared]


def choose(view: SpadesView, dice: Random) -> Choice:
    position = read_position(view)
    moves = _sound_moves(view, position)
    texts = list(moves)
    best, outcomes = _search(view, position, list(moves.values()), dice) if texts[1:] else (0, None)
    if best == 0 or outcomes is None:
        return habits.advise(view, habits.SHARP, dice)
    return Choice(texts[best], finding(position, texts[best], texts[0], outcomes))


def assess(view: SpadesView, move: str, dice: Random) -> Loss | None:
    """Master's own choice is compared with the move, on a fresh batch of guesses.

    Judging on the batch that chose it would favour whichever of many equal moves had been luckiest.
    """
    if len(view.legal) < 2:
        return None
    position = read_position(view)
    better = choose(view, dice).move
    moves = [move_code(position, text) for text in (better, move)]
    if moves[0] == moves[1]:
        return None
    outcomes = search_from(view, dice).play(moves, REVIEW_CHAINS, GUESSES_A_CHAIN)
    # The guesses of one chain resemble each other, so a chain counts as one sample.
    by_chain = (2, REVIEW_CHAINS, GUESSES_A_CHAIN)
    cost = lead(*gains(position, outcomes).reshape(by_chain).mean(axis=2))
    for_match = lead(*values(position, outcomes).reshape(by_chain).mean(axis=2))
    if not (cost.beyond_noise and for_match.beyond_noise and cost.mean >= LEAST_COST):
        return None
    return Loss(better, cost.mean, cost.margin, finding(position, better, move, outcomes))


def sample(view: SpadesView, dice: Random) -> Choice:
    """The yardstick: the card with the best mean score when everyone then plays at random."""
    if view.phase != "play" or len(view.legal) == 1:
        return habits.advise(view, habits.SHARP, dice)
    position = read_position(view)
    cards = [move_code(position, move) for move in view.legal]
    outcomes = search_from(view, dice).play_at_random(cards, SAMPLER_DEALS, SAMPLER_PLAYOUTS)
    points = outcomes[..., POINTS].mean(axis=1)
    means = points[:, my_side(position)] - points.mean(axis=1)
    figures = f"It scored best over {outcomes.shape[1]} random playouts of each card."
    return Choice(view.legal[means.argmax()], figures)
