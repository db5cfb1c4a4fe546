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
    passing,
    picks,
    playouts,
    points,
    position,
    reasons,
    trick_play,
    tuned,
    valuation,
    weights,
)
from engine.bots.spades.inference import KINDS, SLIPS, Array, Evidence
from engine.bots.spades.judging import Outcomes
from engine.bots.spades.position import LOOK, Position, cards_held, make_move, my_partner, unseen
from engine.bots.spades.reading import (
    PLACES,
    Step,
    empty_position,
    opening_position,
    replay,
)
from engine.spades import scoring
from engine.spades.options import read_options
from engine.spades.view import SpadesView

MODULES = (
    *(scoring, masks, position, points, reasons, weights, tuned, valuation, passing, bidding),
    *(aims, picks, trick_play, nil_play, card_play, habits, inference, playouts),
)
guess = compiled(inference.guess, *MODULES)
try_moves = compiled(playouts.try_moves, *MODULES)

POSITION = np.dtype(
    [
        (field.name, np.int64, () if field.type is int else (PLACES,))
        for field in structs.fields(Position)
    ],
    align=True,
)


def record_of(now: Position) -> Array:
    return np.array(structs.astuple(now), POSITION)


def _room(now: Position, seat: int) -> int:
    """How many of a seat's cards are to be guessed."""
    if seat >= now.seats or (seat == now.turn and now.hands[seat]):
        return 0
    is_owed = seat == my_partner(now) and now.has_given[seat]
    return cards_held(now, seat) - (now.owes[now.turn] if is_owed else 0)


def _evidence_of(now: Position, steps: Sequence[Step], seat: int) -> Evidence:
    """For `seat`, to move after these steps from this opening, which they change."""
    positions = np.empty(len(steps) + 1, POSITION)
    for number, (mover, move) in enumerate(steps):
        now.turn = mover
        positions[number] = record_of(now)
        make_move(now, move)
    now.turn = seat
    positions[-1] = record_of(now)
    moves, room = [move for _, move in steps], [_room(now, other) for other in range(4)]
    return Evidence(positions, np.array(moves, np.int64), np.array(room, np.int64), unseen(now))


class Search:
    """Playouts from one view. Each call makes fresh guesses, and tries every move on each."""

    def __init__(self, opening: Position, steps: Sequence[Step], seat: int, dice: Random) -> None:
        self._seats, self._sides = opening.seats, opening.sides
        self._evidence = _evidence_of(opening, steps, seat)
        self._dice = np.random.default_rng(dice.getrandbits(64))

    def guesses(self, chains: int, each: int, *, heed: bool = True) -> tuple[Array, Array]:
        """Hands, and indexes of `KINDS`, by guess and seat. Unheeded, only voids count."""
        hands, kinds = np.empty((2, chains, each, self._seats), np.int64)
        evidence = self._evidence if heed else self._evidence._replace(moves=np.empty(0, np.int64))
        guess(evidence, hands, kinds, np.empty(4), np.empty(len(KINDS)), self._dice)
        return hands.reshape(-1, self._seats), kinds.reshape(-1, self._seats)

    def play(self, moves: Sequence[int], chains: int, each: int) -> Outcomes:
        hands, kinds = self.guesses(chains, each)
        return self.play_on(moves, hands, SLIPS[kinds])

    def play_at_random(self, moves: Sequence[int], deals: int, each: int) -> Outcomes:
        hands = self.guesses(deals, 1, heed=False)[0].repeat(each, axis=0)
        return self.play_on(moves, hands, np.full(hands.shape, playouts.AT_RANDOM))

    def play_on(self, moves: Sequence[int], hands: Array, slips: Array) -> Outcomes:
        outcomes = np.empty((len(moves), len(hands), self._sides, playouts.COLUMNS), np.int64)
        positions = self._evidence.positions[[-1, -1]]
        try_moves(positions, np.array(moves, np.int64), hands, slips, outcomes, self._dice)
        return outcomes


def search_from(view: SpadesView, dice: Random) -> Search:
    now = opening_position(view)
    steps = replay(view, now)
    return Search(opening_position(view), steps, now.turn, dice)


def warm_up() -> None:
    Search(empty_position(read_options({}), 1), [], 0, Random(0)).play([LOOK], 1, 1)
