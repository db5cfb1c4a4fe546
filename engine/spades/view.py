"""What a seat may know of Spades. These types have nowhere to put another hand."""

from msgspec import Struct

from engine.cards import Hand
from engine.spades.options import Options
from engine.spades.scoring import SideScore
from engine.values import View


class Trick(Struct, frozen=True):
    leader: int
    cards: Hand
    """In the order played, from the leader's."""
    winner: int


class Result(Struct, frozen=True):
    bids: tuple[int | None, ...]
    tricks: tuple[int, ...]
    sides: tuple[SideScore, ...]


class SpadesView(View, frozen=True):
    """`hand` is in deck order. It and `dealt` are empty until the seat has looked.

    The codes in `why_not` are `follow` (holds the suit led) and `unbroken` (may not lead spades).
    """

    options: Options
    dealer: int
    counts: tuple[int, ...]
    looked: tuple[bool, ...]
    bids: tuple[int | None, ...]
    """By seat. Nil is 0."""
    blind: tuple[bool, ...]
    leader: int
    trick: Hand
    """The trick in progress, from the leader's card."""
    tricks: tuple[Trick, ...]
    taken: tuple[int, ...]
    contracts: tuple[int, ...]
    """By side, as are `needs`, `bags` and `totals`."""
    needs: tuple[int, ...]
    broken: bool
    bags: tuple[int, ...]
    """Carried into this round; once it is scored, carried out of it."""
    results: tuple[Result, ...]
