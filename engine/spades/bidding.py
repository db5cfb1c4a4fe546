"""Looking at a hand, and bidding on it."""

from engine.moves import out_of_turn
from engine.spades.events import Bid, Looked
from engine.spades.scoring import NIL
from engine.spades.state import SpadesState
from engine.spades.wording import illegal
from engine.values import Event

_SEEN_BIDS = ("nil", *(f"bid {tricks}" for tricks in range(1, 14)))


def legal_bids(state: SpadesState, seat: int) -> tuple[str, ...]:
    if state.looked[seat]:
        return _SEEN_BIDS if seat == state.turn else ()
    return ("look", "blind nil") if seat == state.turn else ("look",)


def look(state: SpadesState, seat: int) -> list[Event]:
    if not state.options.blind_nil:
        raise illegal("nothing_to_look_at")
    if state.looked[seat]:
        raise illegal("already_looked")
    return [Looked(seat)]


def read_bid(text: str) -> int:
    if text == "nil":
        return NIL
    if not (text.isascii() and text.isdigit() and int(text) <= 13):
        raise illegal("no_such_bid", most=13)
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
    return [Bid(seat, tricks, blind)]
