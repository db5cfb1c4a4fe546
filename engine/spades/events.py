"""What can happen in Spades. Names and fields are stored, so they never change."""

from engine.cards import Card, Hand
from engine.spades.scoring import NIL, SideScore, seats_of
from engine.values import EVERY_GAME, Event, Move, stored_events
from engine.words import Fact


class Looked(Move, frozen=True):
    name = "looked"
    public = ("seat",)

    @property
    def text(self) -> str:
        return "look"

    @property
    def shows_cards(self) -> bool:
        return True


class Bid(Move, frozen=True):
    name = "bid"
    tricks: int
    blind: bool

    @property
    def text(self) -> str:
        if self.tricks == NIL:
            return "blind nil" if self.blind else "nil"
        return f"bid {self.tricks}"

    @property
    def shows_cards(self) -> bool:
        return self.blind

    def facts(self) -> tuple[Fact, ...]:
        if self.tricks == NIL:
            return (Fact("bid_blind_nil" if self.blind else "bid_nil", {"seat": self.seat}),)
        return (Fact("bid", {"seat": self.seat, "tricks": self.tricks}),)


class BiddingSkipped(Event, frozen=True):
    name = "bidding_skipped"
    public = ()


class GiftOwed(Event, frozen=True):
    """Play waits until `seat` has given its partner this many cards."""

    name = "gift_owed"
    seat: int
    count: int


class Gave(Move, frozen=True):
    name = "gave"
    to: int
    cards: Hand

    @property
    def text(self) -> str:
        return "give " + " ".join(self.cards)

    @property
    def shows_cards(self) -> bool:
        return True

    def facts(self) -> tuple[Fact, ...]:
        params = {"seat": self.seat, "to": self.to, "count": len(self.cards)}
        return (Fact("passed_cards", params),)


class Played(Move, frozen=True):
    name = "played"
    public = ("seat", "cards")
    cards: tuple[Card]

    @property
    def text(self) -> str:
        return f"play {self.cards[0]}"


class Broken(Event, frozen=True):
    name = "broken"
    public = ()


class Taken(Event, frozen=True):
    name = "taken"
    public = ("seat",)
    seat: int


class Scored(Event, frozen=True):
    name = "scored"
    sides: tuple[SideScore, ...]

    def facts(self) -> tuple[Fact, ...]:
        partners = len(self.sides) == 2
        return tuple(
            Fact("side_scored", {"seats": seats_of(side, partners), "points": score.points})
            for side, score in enumerate(self.sides)
        )


EVENTS = stored_events(globals()) + EVERY_GAME
