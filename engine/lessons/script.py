"""How a lesson is written."""

from msgspec import Struct

LEARNER = 0
PLAYERS = ("Learner", "Birch", "Cedar", "Dune")


class Line(Struct, frozen=True):
    say: str
    move: str | None


class Script(Struct, frozen=True):
    hands: tuple[str, ...]
    lines: tuple[Line, ...]
    """The last is said over the score."""


def tell(say: str) -> Line:
    return Line(say, None)


def you(move: str, say: str) -> Line:
    """The learner's move, and the words that ask for it."""
    return Line(say, move)


def they(*moves: str) -> list[Line]:
    """The next moves of the others, in turn."""
    return [Line("", move) for move in moves]


def they_play(cards: str) -> list[Line]:
    """The same, where each lays one card."""
    return they(*(f"play {card}" for card in cards.split()))
