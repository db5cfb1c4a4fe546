"""What can happen in Spades. Names and fields are stored, so they never change."""

from engine.cards import Card, show
from engine.spades.scoring import NIL, SideScore
from engine.values import Dealt, Event, MatchWon, Move


class Looked(Move, frozen=True):
    name = "looked"

    @property
    def text(self) -> str:
        return "look"

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} looks."


class Bid(Move, frozen=True):
    name = "bid"
    tricks: int
    blind: bool

    @property
    def text(self) -> str:
        if self.tricks == NIL:
            return "blind nil" if self.blind else "nil"
        return f"bid {self.tricks}"

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} bids {self.text.removeprefix('bid ')}."


class Played(Move, frozen=True):
    name = "played"
    cards: tuple[Card]

    @property
    def text(self) -> str:
        return f"play {self.cards[0]}"

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} plays {show(*self.cards)}."


class Broken(Event, frozen=True):
    name = "broken"

    def told(self, names: tuple[str, ...]) -> str:
        return "Spades are broken."


class Taken(Event, frozen=True):
    name = "taken"
    seat: int

    def told(self, names: tuple[str, ...]) -> str:
        return f"{names[self.seat]} takes the trick."


class Scored(Event, frozen=True):
    name = "scored"
    sides: tuple[SideScore, SideScore]

    def told(self, names: tuple[str, ...]) -> str:
        return " ".join(
            f"{names[side]} and {names[side + 2]} score {score.points}."
            for side, score in enumerate(self.sides)
        )


EVENTS = (Dealt, Looked, Bid, Played, Broken, Taken, Scored, MatchWon)
