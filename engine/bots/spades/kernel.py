"""The compiled side of a search, and the arrays that go in and out of it."""

from collections.abc import Sequence
from random import Random

import numpy as np
from msgspec import structs

from engine.bots.compiling import compiled
from engine.bots.spades import (
    aims,
    bidding,
    card_play,
    habits,
    inference,
    masks,
    nil_play,
    picks,
    playouts,
    position,
    reasons,
    trick_play,
    tuned,
    valuation,
    weights,
)
from engine.bots.spades.inference import KINDS, SLIPS, Array, Evidence
from engine.bots.spades.judging import Outcomes
from engine.bots.spades.position import LOOK, Position, still_to_play, unseen
from engine.bots.spades.reading import bids_made, cards_laid, empty_position, opening_position
from engine.spades import scoring
from engine.spades.options import read_options
from engine.spades.view import SpadesView

MODULES = (
    *(scoring, masks, position, reasons, weights, tuned, valuation, bidding, aims, picks),
    *(trick_play, nil_play, card_play, habits, inference, playouts),
)
guess = compiled(inference.guess, *MODULES)
try_moves = compiled(playouts.try_moves, *MODULES)

_SHAPES = dict.fromkeys(("hands", "bids", "stakes", "taken", "lacks", "passed_over"), (4,))
_SHAPES |= dict.fromkeys(("bags", "totals"), (2,))
POSITION = np.dtype(
    [(field, np.int64, _SHAPES.get(field, ())) for field in Position.__struct_fields__], align=True
)


def record_of(now: Position) -> Array:
    return np.array(structs.astuple(now), POSITION)


def _has_laid(now: Position, seat: int) -> bool:
    return seat != now.turn and not still_to_play(now, seat)


def _evidence_of(now: Position, moves: Sequence[int]) -> Evidence:
    """For whoever is to move after `moves` from this opening, which they change."""
    positions = np.empty(len(moves) + 1, POSITION)
    for step, move in enumerate(moves):
        positions[step] = record_of(now)
        playouts.make_move(now, move)
    positions[-1] = record_of(now)
    room = [0 if now.hands[seat] else now.tricks_left - _has_laid(now, seat) for seat in range(4)]
    return Evidence(positions, np.array(moves, np.int64), np.array(room, np.int64), unseen(now))


class Search:
    """Playouts from one view. Each call makes fresh guesses, and tries every move on each."""

    def __init__(self, opening: Position, moves: Sequence[int], dice: Random) -> None:
        self._evidence = _evidence_of(opening, moves)
        self._dice = np.random.default_rng(dice.getrandbits(64))

    def guesses(self, chains: int, each: int, *, heed: bool = True) -> tuple[Array, Array]:
        """Hands, and indexes of `KINDS`, by guess and seat. Unheeded, only voids count."""
        hands, kinds = np.empty((2, chains, each, 4), np.int64)
        evidence = self._evidence if heed else self._evidence._replace(moves=np.empty(0, np.int64))
        guess(evidence, hands, kinds, np.empty(4), np.empty(len(KINDS)), self._dice)
        return hands.reshape(-1, 4), kinds.reshape(-1, 4)

    def play(self, moves: Sequence[int], chains: int, each: int) -> Outcomes:
        hands, kinds = self.guesses(chains, each)
        return self.play_on(moves, hands, SLIPS[kinds])

    def play_at_random(self, moves: Sequence[int], deals: int, each: int) -> Outcomes:
        hands = self.guesses(deals, 1, heed=False)[0].repeat(each, axis=0)
        return self.play_on(moves, hands, np.full(hands.shape, playouts.AT_RANDOM))

    def play_on(self, moves: Sequence[int], hands: Array, slips: Array) -> Outcomes:
        outcomes = np.empty((len(moves), len(hands), 2, playouts.COLUMNS), np.int64)
        positions = self._evidence.positions[[-1, -1]]
        try_moves(positions, np.array(moves, np.int64), hands, slips, outcomes, self._dice)
        return outcomes


def search_from(view: SpadesView, dice: Random) -> Search:
    return Search(opening_position(view), [*bids_made(view), *cards_laid(view)], dice)


def warm_up() -> None:
    Search(empty_position(read_options({}), 1), [], Random(0)).play([LOOK], 1, 1)
