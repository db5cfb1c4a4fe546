"""What can happen in President. Names and fields are stored, so they never change."""

from engine.cards import Hand
from engine.president.wording import NARRATION
from engine.values import EVERY_GAME, Event, Move, stored_events


class _PresidentEvent(Event, frozen=True):
    narration = NARRATION


class Paid(_PresidentEvent, frozen=True):
    name = "paid"
    public = ("seat", "to")
    seat: int
    to: int
    cards: Hand


class Gave(Move, _PresidentEvent, frozen=True):
    name = "gave"
    public = ("seat", "to")
    to: int
    cards: Hand

    @property
    def text(self) -> str:
        return "give " + " ".join(self.cards)


class Opened(_PresidentEvent, frozen=True):
    """Any pile is swept away, and `seat` is to open the next."""

    name = "opened"
    public = ("seat",)
    seat: int


class Played(Move, _PresidentEvent, frozen=True):
    name = "played"
    public = ("seat", "cards")
    cards: Hand
    next: int | None

    @property
    def text(self) -> str:
        return "play " + " ".join(self.cards)


class Passed(Move, _PresidentEvent, frozen=True):
    name = "passed"
    public = ("seat",)
    next: int | None

    @property
    def text(self) -> str:
        return "pass"


class Revolted(_PresidentEvent, frozen=True):
    name = "revolted"
    public = ()


class Skipped(_PresidentEvent, frozen=True):
    name = "skipped"
    public = ("seat",)
    seat: int


class Placed(_PresidentEvent, frozen=True):
    name = "placed"
    public = ("seat", "place")
    seat: int
    place: int


class Scored(_PresidentEvent, frozen=True):
    name = "scored"
    places: tuple[int, ...]
    points: tuple[int, ...]


EVENTS = stored_events(globals()) + EVERY_GAME
