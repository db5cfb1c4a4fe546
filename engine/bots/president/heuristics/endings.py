"""Finding the moves that make sure of the match, whatever the others hold and whatever they do.

A pass is always allowed, so it rules out no card. The others can therefore be taken for one rival
who may lay, from any of their seats, any cards that the seat could hold. Against that rival nothing
is hidden, and a small ending can be searched to its end.
"""

from collections.abc import Iterator
from functools import lru_cache
from types import SimpleNamespace
from typing import NamedTuple, cast

from engine.bots.president.certain import certain_of
from engine.bots.president.heuristics.judgement import shape_of
from engine.bots.president.position import Position, take_turn
from engine.bots.president.rank_counts import (
    JOKER,
    ONE_JOKER,
    PASS,
    below_rank,
    count,
    flipped,
    held,
    of_rank,
    ranks_with,
    weakest,
)
from engine.bots.president.reading import legal_moves, rank_counts_of, rules_of, spot_of
from engine.bots.president.spot import Spot, answering
from engine.president.view import PresidentView
from engine.values import put

SMALL_ENDING = 16
"""Cards in all hands."""
FEW_LOSERS = 3
"""Outside a small ending, a hand is searched only if no more of its ranks can be beaten."""
TURNS_WHEN_SMALL, TURNS_OTHERWISE = 3000, 120
"""How many turns are tried for one move, before it is given up as not sure."""
UNPLACED = -1

_flipped = lru_cache(maxsize=4096)(flipped)


class Ending(NamedTuple):
    position: Position
    """Its hands say only who has cards."""
    sizes: tuple[int, ...]
    known: tuple[int, ...]
    """By seat, the cards that it must hold. These and `loose` are in the normal order."""
    loose: int


def winning_moves(view: PresidentView) -> list[int]:
    """The moves that make sure of the match, if some do and others do not."""
    assert view.seat is not None
    to_come = (view.options.rounds - view.round) * (len(view.counts) - 1)
    leads = [view.totals[view.seat] - total - to_come for total in view.totals]
    moves = list(legal_moves(view))
    at_least_shared = _sure_moves(view, moves, leads)
    outright = at_least_shared and _sure_moves(view, at_least_shared, [n - 1 for n in leads])
    sure = outright or at_least_shared
    return sure if len(sure) < len(moves) else []


def outlasting_moves(view: PresidentView) -> list[int]:
    """With two players left, the moves that make sure of the better place, if only some do."""
    if sum(map(bool, view.counts)) > 2:
        return []
    moves = list(legal_moves(view))
    sure = _sure_moves(view, moves, [0 if size else len(view.counts) for size in view.counts])
    return sure if len(sure) < len(moves) else []


def _sure_moves(view: PresidentView, moves: list[int], leads: list[int]) -> list[int]:
    """`leads` has, for each other seat, by how many places it may finish ahead of this one."""
    if view.owes or min(leads) <= -len(leads):
        return []
    small = sum(view.counts) <= SMALL_ENDING
    if not small and shape_of(spot_of(view)).beatable.bit_count() > FEW_LOSERS:
        return []
    prover = _Prover(view, leads)
    turns = TURNS_WHEN_SMALL if small else TURNS_OTHERWISE
    return [move for move in moves if prover.proves(move, turns)]


class _OutOfTurns(Exception):
    pass


class _Prover:
    def __init__(self, view: PresidentView, leads: list[int]) -> None:
        assert view.seat is not None
        certain = certain_of(view)
        self._seat = view.seat
        self._leads = [(seat, lead) for seat, lead in enumerate(leads) if seat != view.seat]
        self._ceilings = [number // 4 for number in certain.ceilings]
        known = tuple(map(rank_counts_of, certain.held))
        self._start = Ending(_position_of(view), view.counts, known, rank_counts_of(certain.loose))
        self._seen: dict[object, bool] = {}
        self._turns_left = 0

    def proves(self, move: int, turns: int) -> bool:
        settled = self._settled(self._start.position)
        if settled is not None:
            return settled
        self._turns_left = turns
        try:
            return self._sure_after(self._start, move)
        except _OutOfTurns:
            return False

    def _sure_after(self, before: Ending, move: int) -> bool:
        self._turns_left -= 1
        if self._turns_left < 0:
            raise _OutOfTurns
        ending = _after(before, move)
        now = ending.position
        somebody_went_out = not ending.sizes[before.position.turn]
        if somebody_went_out and (settled := self._settled(now)) is not None:
            return settled
        pile = (now.turn, now.top, now.together, now.top and now.layer, now.passed, now.revolution)
        key = (ending[1:], pile, *now.places)
        if key not in self._seen:
            outcomes = (self._sure_after(ending, move) for move in self._moves(ending))
            self._seen[key] = any(outcomes) if now.turn == self._seat else all(outcomes)
        return self._seen[key]

    def _settled(self, now: Position) -> bool | None:
        """The answer, if the places that are still free cannot change it."""
        best = [now.best_free if place == UNPLACED else place for place in now.places]
        worst = [now.worst_free if place == UNPLACED else place for place in now.places]
        if all(worst[self._seat] - best[seat] <= lead for seat, lead in self._leads):
            return True
        if any(best[self._seat] - worst[seat] > lead for seat, lead in self._leads):
            return False
        return None

    def _moves(self, ending: Ending) -> Iterator[int]:
        now, seat = ending.position, ending.position.turn
        known, loose = ending.known[seat], below_rank(ending.loose, self._ceilings[seat] + 1)
        room = ending.sizes[seat] - count(known)
        if now.revolution:
            known, loose = _flipped(known), _flipped(loose)
        plays = every_play(now, known + loose if room else known)
        if seat == self._seat:  # A proof is likeliest to start with the cards that keep the lead.
            yield from reversed([*plays])
        else:
            yield from (play for play in plays if count(_beyond(play, known)) <= room)
        if now.top:
            yield PASS


def every_play(position: Position | Spot, cards: int) -> Iterator[int]:
    """All that can be laid from some cards: weakest first, and then largest first."""
    needed, wild = count(position.top), position.wild * held(cards, JOKER)
    ranks = ranks_with(cards, 1)
    if needed:
        ranks = answering(cards, position.top, position.step, position.wild)
    while ranks:
        rank = weakest(ranks)
        ranks &= ranks - 1
        if rank == JOKER and not position.wild:
            yield ONE_JOKER
            continue
        for own in range(held(cards, rank), 0, -1):
            for joined in range(1 if rank == JOKER else wild + 1):
                if needed in (0, own + joined):
                    yield of_rank(rank, own) + of_rank(JOKER, joined)


def _beyond(play: int, known: int) -> int:
    """The cards of a play that `known` does not supply."""
    if not known:
        return play
    ranks = {weakest(play), JOKER}
    return sum(of_rank(rank, max(held(play, rank) - held(known, rank), 0)) for rank in ranks)


def _after(ending: Ending, move: int) -> Ending:
    before, sizes, known, loose = ending
    now, seat = cast(Position, SimpleNamespace(**vars(before))), before.turn
    if move != PASS:
        cards = _flipped(move) if now.revolution else move
        guessed = _beyond(cards, known[seat])
        sizes = put(sizes, seat, sizes[seat] - count(move))
        known, loose = put(known, seat, known[seat] - cards + guessed), loose - guessed
        now.hands, now.places = now.hands[:], now.places[:]
        now.hands[seat] = move + ONE_JOKER if sizes[seat] else move
    take_turn(now, move)
    return Ending(now, sizes, known, loose)


def _position_of(view: PresidentView) -> Position:
    spot, seats = spot_of(view), len(view.counts)
    free = [place for place in range(seats) if place not in view.places]
    position = SimpleNamespace(
        **rules_of(view.options, view.revolution)._asdict(),
        seats=seats,
        revolution=int(view.revolution),
        turn=view.seat,
        top=spot.top,
        together=spot.together,
        layer=view.top.seat if view.top else view.seat,
        passed=sum(passed << seat for seat, passed in enumerate(view.passed)),
        best_free=free[0],
        worst_free=free[-1],
        hands=[ONE_JOKER if size else 0 for size in view.counts],
        places=[UNPLACED if place is None else place for place in view.places],
    )
    return cast(Position, position)
