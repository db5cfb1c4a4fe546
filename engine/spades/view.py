"""What a seat may know of Spades. These types have nowhere to put another hand."""

from msgspec import Struct

from engine.cards import Hand
from engine.spades.options import Options
from engine.spades.scoring import SideScore
from engine.spades.trumps import trumps_of
from engine.values import Transfer, View


class Trick(Struct, frozen=True):
    leader: int
    cards: Hand
    """In the order played, from the leader's."""
    winner: int


class Result(Struct, frozen=True):
    bids: tuple[int | None, ...]
    tricks: tuple[int, ...]
    sides: tuple[SideScore, ...]


class SpadesView(View, frozen=True, kw_only=True):
    """`hand` goes by suit, each from its lowest. It and `dealt` are empty until the seat looks.

    The codes in `why_not` are `follow` (holds the suit led) and `unbroken` (may not lead spades).
    """

    own = (*View.own, "transfers", "owes")

    options: Options
    dealer: int
    counts: tuple[int, ...]
    looked: tuple[bool, ...]
    bids: tuple[int | None, ...]
    """By seat. Nil is 0. A hand that bids itself has none."""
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
    high_deuces: str = ""
    """The suits of the twos that are spades above the ace, from the lowest. Jokers are above them.

    It names no card, so that every card named in a view is one whose place the seat knows.
    """
    sides: tuple[int, ...] = (0, 1, 0, 1)
    """By seat, the side that it scores for."""
    transfers: tuple[Transfer, ...] = ()
    """Those that concern this seat; once the round is over, all of them."""
    owes: int = 0
    """How many cards this seat has yet to pass."""

    @property
    def trumps(self) -> Hand:
        """The cards that are spades, from the lowest."""
        return trumps_of(self.options).order
