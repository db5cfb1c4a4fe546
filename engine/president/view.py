"""What a seat may know of President. These types have nowhere to put another hand."""

from itertools import takewhile

from msgspec import Struct

from engine.cards import Hand
from engine.president.options import Options
from engine.president.ranking import Title
from engine.values import Transfer, View


class Play(Struct, frozen=True):
    """A turn in a pile. A pass has no cards."""

    seat: int
    cards: Hand
    pile: int


def lying_together(plays: tuple[Play, ...], pile: int, cards: Hand) -> int:
    """How many cards of the rank of `cards` lie together on top of a pile."""
    laid = (play.cards for play in reversed(plays) if play.pile == pile and play.cards)
    return sum(map(len, takewhile(lambda under: under[0][0] == cards[0][0], laid)))


class Result(Struct, frozen=True):
    places: tuple[int, ...]
    """Seats, from first to last."""
    points: tuple[int, ...]


class PresidentView(View, frozen=True, kw_only=True):
    """`hand` runs from weakest to strongest in the order in force.

    The codes in `why_not` are `weak` (does not beat the pile) and `few` (too few of that rank).
    """

    own = (*View.own, "strengths", "transfers", "owes")

    options: Options
    strengths: tuple[int, ...]
    """For each of `hand`, 0 to 12 in the order in force, and 13 for a joker."""
    counts: tuple[int, ...]
    plays: tuple[Play, ...]
    """Every turn of this round."""
    pile: int
    """The number of the pile on the table, from 1 in each round."""
    top: Play | None
    """The play to beat, or none when the pile is yet to be opened."""
    passed: tuple[bool, ...]
    """In this pile or, where a pass does not lock a seat out, since the last play."""
    skipped: int | None
    """The seat that the last play passed over."""
    revolution: bool
    places: tuple[int | None, ...]
    """By seat, the place taken in this round, from 0."""
    titles: tuple[Title, ...]
    """The places' names, first to last."""
    transfers: tuple[Transfer, ...]
    """Those that concern this seat; once the round is over, all of them."""
    owes: int
    """How many cards this seat has yet to give back."""
    results: tuple[Result, ...]
