"""A place in a record, and the ways of moving it."""

from bisect import bisect_left, bisect_right
from functools import cached_property

from client.terminal.games import FACES
from engine.record import Record, Step, steps


class Playback:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.steps = list(steps(record))
        self.at = 0
        self.round_starts = [i for i, s in enumerate(self.steps) if s.before.round != s.after.round]

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    @property
    def at_end(self) -> bool:
        return self.at == len(self.steps) - 1

    @cached_property
    def bout_starts(self) -> list[int]:
        """Each step at which a round, a trick or a pile is about to begin, or a score is up."""
        game, face = self.record.game, FACES[self.record.game.name]
        marks = [
            (s.after.round, s.after.in_round, face.bout(game.view(s.after, None)))
            for s in self.steps
        ]
        return [index for index, mark in enumerate(marks) if not index or mark != marks[index - 1]]

    def go(self, to: int) -> None:
        self.at = min(max(to, 0), len(self.steps) - 1)

    def move(self, by: int) -> None:
        self.go(self.at + by)

    def skip(self, starts: list[int], by: int) -> None:
        """To the nearest of `starts` ahead or behind, or else to the record's end."""
        index = bisect_right(starts, self.at) if by > 0 else bisect_left(starts, self.at) - 1
        self.go(starts[max(index, 0)] if index < len(starts) else len(self.steps))
