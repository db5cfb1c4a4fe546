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
    reasons,
    table,
    trick_play,
    tuned,
    valuation,
    weights,
)
from engine.bots.spades.inference import KINDS, SLIPS, Array, Evidence
from engine.bots.spades.judging import Outcomes
from engine.bots.spades.reading import bids_made, cards_laid, empty_table, opening_table
from engine.bots.spades.table import Table
from engine.spades import scoring
from engine.spades.options import read_options
from engine.spades.view import SpadesView

MODULES = (
    *(scoring, masks, table, reasons, weights, tuned, valuation, bidding, aims, picks),
    *(trick_play, nil_play, card_play, habits, inference, playouts),
)
guess = compiled(inference.guess, *MODULES)
try_moves = compiled(playouts.try_moves, *MODULES)

_SHAPES = dict.fromkeys(("hands", "bids", "stakes", "taken", "lacks", "passed_over"), (4,))
_SHAPES |= dict.fromkeys(("bags", "totals"), (2,))
TABLE = np.dtype(
    [(field, np.int64, _SHAPES.get(field, ())) for field in Table.__struct_fields__], align=True
)


def record_of(position: Table) -> Array:
    return np.array(structs.astuple(position), TABLE)


def _has_laid(position: Table, seat: int) -> bool:
    return seat != position.turn and not table.still_to_play(position, seat)


def _evidence_of(position: Table, moves: Sequence[int]) -> Evidence:
    """For whoever is to move after `moves` from this opening, which they change."""
    tables = np.empty(len(moves) + 1, TABLE)
    for step, move in enumerate(moves):
        tables[step] = record_of(position)
        playouts.make_move(position, move)
    tables[-1] = record_of(position)
    room = [
        0 if position.hands[seat] else position.tricks_left - _has_laid(position, seat)
        for seat in range(4)
    ]
    return Evidence(
        tables, np.array(moves, np.int64), np.array(room, np.int64), table.unseen(position)
    )


class Search:
    """Playouts from one view. Each call makes fresh guesses, and tries every move on each."""

    def __init__(self, opening: Table, moves: Sequence[int], dice: Random) -> None:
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
        tables = self._evidence.tables[[-1, -1]]
        try_moves(tables, np.array(moves, np.int64), hands, slips, outcomes, self._dice)
        return outcomes


def search_from(view: SpadesView, dice: Random) -> Search:
    return Search(opening_table(view), [*bids_made(view), *cards_laid(view)], dice)


def warm_up() -> None:
    Search(empty_table(read_options({}), 1), [], Random(0)).play([table.LOOK], 1, 1)
