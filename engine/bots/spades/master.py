"""The bots that search, and Master's review of a move."""

from random import Random

import numpy as np

from engine.bots.advice import Advice, Mistake
from engine.bots.comparison import lead
from engine.bots.spades import habits
from engine.bots.spades.card_play import choose_card
from engine.bots.spades.faults import distinct, sound_bids, sound_cards
from engine.bots.spades.findings import finding
from engine.bots.spades.judging import gains, values
from engine.bots.spades.kernel import search_from
from engine.bots.spades.playouts import POINTS
from engine.bots.spades.position import BLIND_NIL, LOOK, Position, legal_cards, partner_of
from engine.bots.spades.reading import bid_move, card_move, move_code, read_position
from engine.spades.scoring import NIL
from engine.spades.view import SpadesView

STAGES = (8, 12, 20)
"""Chains of guesses. After each stage, the moves that are clearly behind are dropped."""
GUESSES_A_CHAIN = 16
LEAST_EDGE = 0.5
"""The points, past one standard error, for which Master will leave Sharp's move."""
REVIEW_CHAINS = 48
LEAST_COST = 3.0
"""In points. Anything less is not worth a player's attention, however sure."""
SAMPLER_DEALS = SAMPLER_PLAYOUTS = 30


def _sound_moves(view: SpadesView, position: Position) -> dict[str, int]:
    """By their text, with Sharp's first."""
    if "look" in view.legal:
        beside_nil = position.bids[partner_of(position.turn)] == NIL
        may_dare = "blind nil" in view.legal and not beside_nil
        return {"look": LOOK, "blind nil": BLIND_NIL} if may_dare else {"look": LOOK}
    if view.phase == "bidding":
        return {bid_move(bid): bid for bid in sound_bids(position)}
    sharp = choose_card(position, legal_cards(position))[0]
    return {card_move(card): card for card in distinct(position, sound_cards(position), sharp)}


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
    edges = [(gap := lead(row, worth[0])).mean - gap.error for row in worth]
    pick = edges.index(max(edges))
    if edges[pick] < LEAST_EDGE:
        return sharp
    return Advice(texts[pick], finding(position, texts[pick], texts[0], outcomes[[pick, 0]]))


def assess(view: SpadesView, move: str, dice: Random) -> Mistake | None:
    """One batch of guesses nominates the better move, and a fresh one judges it.

    Judging on the first would favour whichever of many equal moves had been luckiest.
    """
    if len(view.legal) < 2:
        return None
    position = read_position(view)
    moves = _sound_moves(view, position)
    search = search_from(view, dice)
    trial = search.play(list(moves.values()), REVIEW_CHAINS // 2, GUESSES_A_CHAIN)
    better = list(moves)[values(position, trial).mean(axis=1).argmax()]
    if better == move:
        return None
    outcomes = search.play([moves[better], move_code(move)], REVIEW_CHAINS, GUESSES_A_CHAIN)
    # The guesses of one chain resemble each other, so a chain counts as one sample.
    by_chain = (2, REVIEW_CHAINS, GUESSES_A_CHAIN)
    cost = lead(*gains(position, outcomes).reshape(by_chain).mean(axis=2))
    for_match = lead(*values(position, outcomes).reshape(by_chain).mean(axis=2))
    if not (cost.beyond_noise and for_match.beyond_noise and cost.mean >= LEAST_COST):
        return None
    return Mistake(better, finding(position, better, move, outcomes), cost.mean, cost.margin)


def sample(view: SpadesView, dice: Random) -> Advice:
    """The yardstick: the card with the best mean score when everyone then plays at random."""
    if view.phase == "bidding" or len(view.legal) == 1:
        return habits.advise(view, habits.SHARP, dice)
    cards = [move_code(move) for move in view.legal]
    outcomes = search_from(view, dice).play_at_random(cards, SAMPLER_DEALS, SAMPLER_PLAYOUTS)
    side = view.turn[0] & 1
    means = (outcomes[..., side, POINTS] - outcomes[..., 1 - side, POINTS]).mean(axis=1)
    why = f"It scored best over {outcomes.shape[1]} random playouts of each card."
    return Advice(view.legal[means.argmax()], why)
