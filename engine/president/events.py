"""What can happen in President. Names and fields are stored, so they never change."""

from engine.cards import Hand
from engine.president.wording import NARRATION
from engine.values import Dealt, Event, Fact, MatchWon, Move


class _PresidentEvent(Event, frozen=True):
    narration = NARRATION


class Paid(_PresidentEvent, frozen=True):
    name = "paid"
    seat: int
    to: int
    cards: Hand

    def facts(self) -> tuple[Fact, ...]:
        return (Fact("paid", {"seat": self.seat, "to": self.to}),)


class Gave(Move, _PresidentEvent, frozen=True):
    name = "gave"
    to: int
    cards: Hand

    @property
    def text(self) -> str:
        return "give " + " ".join(self.cards)

    def facts(self) -> tuple[Fact, ...]:
        return (Fact("gave", {"seat": self.seat, "to": self.to}),)


class Opened(_PresidentEvent, frozen=True):
    """Any pile is swept away, and `seat` is to open the next."""

    name = "opened"
    seat: int

    def facts(self) -> tuple[Fact, ...]:
        return (Fact("opened", {"seat": self.seat}),)


class Played(Move, _PresidentEvent, frozen=True):
    name = "played"
    cards: Hand
    next: int | None

    @property
    def text(self) -> str:
        return "play " + " ".join(self.cards)

    def facts(self) -> tuple[Fact, ...]:
        return (Fact("played", {"seat": self.seat, "cards": self.cards}),)


class Passed(Move, _PresidentEvent, frozen=True):
    name = "passed"
    next: int | None

    @property
    def text(self) -> str:
        return "pass"

    def facts(self) -> tuple[Fact, ...]:
        return (Fact("passed", {"seat": self.seat}),)


class Revolted(_PresidentEvent, frozen=True):
    name = "revolted"

    def facts(self) -> tuple[Fact, ...]:
        return (Fact("revolted"),)


class Skipped(_PresidentEvent, frozen=True):
    name = "skipped"
    seat: int

    def facts(self) -> tuple[Fact, ...]:
        return (Fact("skipped", {"seat": self.seat}),)


class Placed(_PresidentEvent, frozen=True):
    name = "placed"
    seat: int
    place: int

    def facts(self) -> tuple[Fact, ...]:
        return (Fact("placed", {"seat": self.seat, "place": self.place}),)


class Scored(_PresidentEvent, frozen=True):
    name = "scored"
    places: tuple[int, ...]
    points: tuple[int, ...]


EVENTS = (Dealt, Paid, Gave, Opened, Played, Passed, Revolted, Skipped, Placed, Scored, MatchWon)
