"""Looking at a hand, and bidding on it."""

from collections.abc import Sequence

from engine.moves import out_of_turn
from engine.spades.events import Bid, Looked
from engine.spades.passing import gifts_owed
from engine.spades.refusals import illegal
from engine.spades.scoring import NIL
from engine.spades.state import SpadesState, evolve
from engine.values import Event
from engine.words import Fact

_LEAST_IN_SUICIDE = 4


def legal_bids(state: SpadesState, seat: int) -> tuple[str, ...]:
    if seat != state.turn:
        return () if state.looked[seat] else ("look",)
    allowed, _ = _allowed(state, seat)
    if state.looked[seat]:
        return tuple([Bid(seat, tricks, False).text for tricks in allowed])
    return ("look", "blind nil") if NIL in allowed else ("look",)


def _allowed(state: SpadesState, seat: int) -> tuple[Sequence[int], Fact]:
    """The bids that the table's style of bidding leaves a seat, and why it may make no other."""
    options, hand = state.options, state.hands[seat]
    if options.bidding in ("mirror", "whiz"):
        spades, or_nil = state.trumps.count(hand), options.bidding == "whiz"
        bids = (NIL, spades) if or_nil and spades else (spades,)
        return bids, Fact("must_bid_spades", {"spades": spades, "or_nil": or_nil})
    if options.bidding == "suicide":
        partners_bid, high = state.bids[(seat + 2) % 4], range(_LEAST_IN_SUICIDE, len(hand) + 1)
        if partners_bid is None:
            return (NIL, *high), Fact("suicide_first")
        if partners_bid == NIL:
            return high, Fact("suicide_tricks")
        return (NIL,), Fact("suicide_nil")
    return range(0 if options.nil_allowed else 1, len(hand) + 1), Fact("nil_not_allowed")


def look(state: SpadesState, seat: int) -> list[Event]:
    if not state.options.blind_nil:
        raise illegal("nothing_to_look_at")
    if state.looked[seat]:
        raise illegal("already_looked")
    return [Looked(seat)]


def read_bid(text: str, most: int) -> int:
    if text == "nil":
        return NIL
    if not (text.isascii() and text.isdigit() and int(text) <= most):
        raise illegal("no_such_bid", most=most)
    return int(text)


def bid(state: SpadesState, seat: int, tricks: int, *, blind: bool = False) -> list[Event]:
    if state.phase != "bidding":
        raise illegal("bidding_over")
    if seat != state.turn:
        raise out_of_turn()
    if blind and not state.options.blind_nil:
        raise illegal("blind_nil_not_allowed")
    if blind and state.looked[seat]:
        raise illegal("blind_nil_after_looking")
    if not blind and not state.looked[seat]:
        raise illegal("must_look")
    allowed, refusal = _allowed(state, seat)
    if tricks not in allowed:
        raise illegal(refusal.code, **refusal.params)
    made = Bid(seat, tricks, blind)
    is_last = state.bids.count(None) == 1
    return [made, *gifts_owed(evolve(state, made))] if is_last else [made]
