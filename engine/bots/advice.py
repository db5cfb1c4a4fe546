"""What bots answer with."""

from msgspec import Struct


class Advice(Struct, frozen=True):
    move: str
    """One of the view's legal moves."""
    why: str
    """A sentence for a person, giving the reason that decided it."""


class Mistake(Struct, frozen=True):
    """A move that a search found worse than another by more than its own noise."""

    better: str
    why: str
    cost: float
    """The points that the move is expected to have lost in its round."""
    margin: float
    """Half the width of the cost's 95% interval."""


class Worth(Struct, frozen=True):
    """The tricks to expect from one suit of a hand."""

    suit: str
    tricks: float
    why: str
