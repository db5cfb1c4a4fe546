"""Keeping a draw from forcing a repeat on later sittings, by a search of a fixed length.

Six pairs show the need: after three careless sittings, those yet to meet can form two triangles.
A *split* puts a group in twos, and it *lasts* if the later sittings can follow it with no repeat.
"""

from collections.abc import Iterable, Iterator, Set

from host.domain.night.matching import Costs, Fresh, Two

_STEPS_TO_LIST, _SPLITS_TRIED, _STEPS_TO_TRY = 2000, 60, 300


class LookAhead:
    def __init__(self, fresh: Fresh, sittings: int, bots: Set[int], due: Set[int]) -> None:
        """A two with one of the `bots` is never a repeat, but is best left to those `due` one."""
        self._fresh, self._sittings, self._bots, self._due = fresh, sittings, bots, due
        self._bots_go_round = False

    def choose(self, best: list[Two], costs: Costs) -> list[Two]:
        """`best`, or else the cheapest split that lasts. If none does, it asks for less."""
        with_bots = sum(a not in self._bots and b in self._bots for a, b in best)
        self._bots_go_round = 0 < with_bots * (self._sittings + 1) <= len(self._due)
        if self.lasts(best):
            return best
        others = sorted(
            _splits(set(range(len(self._fresh))), self._fresh, iter(range(_STEPS_TO_LIST))),
            key=lambda twos: [*map(sum, zip(*(costs(*two) for two in twos), strict=True))],
        )
        while not (found := next(filter(self.lasts, [best, *others[:_SPLITS_TRIED]]), None)):
            if self._bots_go_round:
                self._bots_go_round = False
            else:
                self._sittings -= 1
        return found

    def lasts(self, twos: Iterable[Two]) -> bool:
        """By the measure that `choose` settled for."""
        fresh = self._fresh.copy()
        if self._bots_go_round:
            for person in set(range(len(fresh))) - self._bots - self._due:
                _part(fresh, person, self._bots)
        return self._lasts(twos, fresh, self._sittings, iter(range(_STEPS_TO_TRY)))

    def _lasts(self, twos: Iterable[Two], fresh: Fresh, more: int, steps: Iterator[int]) -> bool:
        if more <= 0:
            return True
        left = fresh.copy()
        for a, b in map(sorted, twos):
            if b not in self._bots:
                _part(left, a, {b})
            elif self._bots_go_round and a not in self._bots:
                if b not in left[a]:
                    return False
                _part(left, a, self._bots)
        splits = _splits(set(range(len(left))), left, steps)
        return any(self._lasts(split, left, more - 1, steps) for split in splits)


def _part(fresh: Fresh, a: int, others: Set[int]) -> None:
    # The sets are replaced and not changed, since copies of the list share them.
    fresh[a] = fresh[a] - others
    for b in others:
        fresh[b] = fresh[b] - {a}


def _splits(group: set[int], fresh: Fresh, steps: Iterator[int]) -> Iterator[list[Two]]:
    """The ways to put the group in fresh twos, neighbours first, until the steps run out."""
    if not group:
        yield []
    elif next(steps, None) is not None:
        a = min(group, key=lambda a: (len(fresh[a] & group), a))
        for b in sorted(fresh[a] & group, key=lambda b: (abs(a - b), b)):
            for rest in _splits(group - {a, b}, fresh, steps):
                yield sorted([(min(a, b), max(a, b)), *rest])
