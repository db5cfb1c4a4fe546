"""The bots that search, and Master's review of a move."""

from random import Random

import numpy as np

from engine.bots.advice import Advice, Mistake
from engine.bots.comparison import lead
from engine.bots.spades import habits
from engine.bots.spades.faults import distinct, sound_bids, sound_cards, sound_gifts
from engine.bots.spades.findings import finding
from engine.bots.spades.judging import chances, gains, values
from engine.bots.spades.kernel import search_from
from engine.bots.spades.playouts import POINTS
from engine.bots.spades.position import BLIND_NIL, LOOK, Position, my_partner, my_side
from engine.bots.spades.reading import move_code, move_text, read_position
from engine.spades.scoring import NIL
from engine.spades.view import SpadesView

STAGES = (8, 12, 20)
"""Chains of guesses. After each stage, the moves that are clearly behind are dropped."""
GUESSES_A_CHAIN = 16
REVIEW_CHAINS = 48
LEAST_COST = 3.0
"""In points. Anything less is not worth a player's attention, however sure."""
SAMPLER_DEALS = SAMPLER_PLAYOUTS = 30


def _sound_moves(view: SpadesView, position: Position) -> dict[str, int]:
    """By their text, with Sharp's first."""
    if "look" in view.legal:
        may_dare = "blind nil" in view.legal and position.bids[my_partner(position)] != NIL
        moves = [LOOK, BLIND_NIL] if may_dare else [LOOK]
    elif view.phase == "bidding":
        moves = sound_bids(position)
    elif view.phase == "exchange":
        moves = sound_gifts(position)
    else:
        moves = distinct(position, sound_cards(position), habits.sharps_card(position)[0])
    return {move_text(position, move): move for move in moves}


def choose(view: SpadesView, dice: Random) -> Advice:
    position = read_position(view)
    sharp = habits.advise(view, habits.SHARP, dice)
    moves = _sound_moves(view, position)
    if len(moves) == 1:
        return sharp
    search = search_from(view, dice)
    # Sharp's move stays in to the end, in first place: it is what another has to beat.
    texts = sorted(moves, key=lambda text: text != sharp.move)
    outcomes = None
    for chains in STAGES:
        fresh = search.play([moves[text] for text in texts], chains, GUESSES_A_CHAIN)
        outcomes = fresh if outcomes is None else np.concatenate([outcomes, fresh], axis=1)
        worth = values(position, outcomes)
        best = worth[worth.mean(axis=1).argmax()]
        kept = [n for n in range(len(texts)) if n == 0 or not lead(best, worth[n]).beyond_noise]
        texts, outcomes, worth = [texts[n] for n in kept], outcomes[kept], worth[kept]
        if len(texts) == 1:
            return sharp
    assert outcomes is not None
    edges = np.array([(gap := lead(row, worth[0])).mean - gap.error for row in worth])
    always_wins = chances(position, outcomes).min(axis=1) == 1
    pick = int(np.where(always_wins | ~always_wins.any(), edges, -np.inf).argmax())
    if pick == 0:
        return sharp
    return Advice(texts[pick], finding(position, texts[pick], texts[0], outcomes[[pick, 0]]))


def assess(view: SpadesView, move: str, dice: Random) -> Mistake | None:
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
    return Mistake(better, finding(position, better, move, outcomes), cost.mean, cost.margin)


def sample(view: SpadesView, dice: Random) -> Advice:
    """The yardstick: the card with the best mean score when everyone then plays at random."""
    if view.phase != "play" or len(view.legal) == 1:
        return habits.advise(view, habits.SHARP, dice)
    position = read_position(view)
    cards = [move_code(position, move) for move in view.legal]
    outcomes = search_from(view, dice).play_at_random(cards, SAMPLER_DEALS, SAMPLER_PLAYOUTS)
    points = outcomes[..., POINTS].mean(axis=1)
    means = points[:, my_side(position)] - points.mean(axis=1)
    why = f"It scored best over {outcomes.shape[1]} random playouts of each card."
    return Advice(view.legal[means.argmax()], why)
