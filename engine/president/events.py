"""What can happen in President. Names and fields are stored, so they never change."""

from engine.cards import Hand, show
from engine.president.ranking import titles
from engine.values import Dealt, Event, MatchWon, Move


class Paid(Event, frozen=True):
    name = "paid"
    seat: int
    to: int
    cards: Hand

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} pays {names[self.to]}."


class Gave(Move, frozen=True):
    name = "gave"
    to: int
    cards: Hand

    @property
    def text(self) -> str:
        return "give " + " ".join(self.cards)

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} gives back to {names[self.to]}."


class Opened(Event, frozen=True):
    """Any pile is swept away, and `seat` is to open the next."""

    name = "opened"
    seat: int

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} has the lead."


class Played(Move, frozen=True):
    name = "played"
    cards: Hand
    next: int | None

    @property
    def text(self) -> str:
        return "play " + " ".join(self.cards)

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} plays {show(*self.cards)}."


class Passed(Move, frozen=True):
    name = "passed"
    next: int | None

    @property
    def text(self) -> str:
        return "pass"

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} passes."


class Revolted(Event, frozen=True):
    name = "revolted"

    def told(self, names: tuple[str, ...]) -> str:
        return "Revolution: the ranking flips."


class Skipped(Event, frozen=True):
    name = "skipped"
    seat: int

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} is skipped."


class Placed(Event, frozen=True):
    name = "placed"
    seat: int
    place: int

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} is {titles(len(names))[self.place]}."


class Scored(Event, frozen=True):
    name = "scored"
    places: tuple[int, ...]
    points: tuple[int, ...]


EVENTS = (Dealt, Paid, Gave, Opened, Played, Passed, Revolted, Skipped, Placed, Scored, MatchWon)
