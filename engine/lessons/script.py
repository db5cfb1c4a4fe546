"""How a lesson is written."""

from msgspec import Struct

LEARNER = 0
PLAYERS = ("Learner", "Birch", "Cedar", "Dune")


class Line(Struct, frozen=True):
    message: str
    """Its id in the catalogue, or nothing while the others move."""
    move: str | None


class Script(Struct, frozen=True):
    hands: tuple[str, ...]
    lines: tuple[Line, ...]
    """The last is said over the score."""


def tell(message: str) -> Line:
    return Line(message, None)


def you(move: str, message: str) -> Line:
    """The learner's move, and the words that ask for it."""
    return Line(message, move)


def they(*moves: str) -> list[Line]:
    """The next moves of the others, in turn."""
    return [Line("", move) for move in moves]


def they_play(cards: str) -> list[Line]:
    """The same, where each lays one card."""
    return they(*(f"play {card}" for card in cards.split()))
