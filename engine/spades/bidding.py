"""Looking at a hand, and bidding on it."""

from engine.moves import out_of_turn
from engine.spades.events import Bid, Looked
from engine.spades.scoring import NIL
from engine.spades.state import SpadesState
from engine.values import Event, IllegalMove

_SEEN_BIDS = ("nil", *(f"bid {tricks}" for tricks in range(1, 14)))


def legal_bids(state: SpadesState, seat: int) -> tuple[str, ...]:
    if state.looked[seat]:
        return _SEEN_BIDS if seat == state.turn else ()
    return ("look", "blind nil") if seat == state.turn else ("look",)


def look(state: SpadesState, seat: int) -> list[Event]:
    if not state.options.blind_nil:
        raise IllegalMove("seen", "cannot look: without blind nil, hands are seen from the start")
    if state.looked[seat]:
        raise IllegalMove("seen", "cannot look twice")
    return [Looked(seat)]


def read_bid(text: str) -> int:
    if text == "nil":
        return NIL
    if not (text.isascii() and text.isdigit() and int(text) <= 13):
        raise IllegalMove("unknown", "must bid nil, or from 1 to 13 tricks")
    return int(text)


def bid(state: SpadesState, seat: int, tricks: int, *, blind: bool = False) -> list[Event]:
    if state.phase != "bidding":
        raise IllegalMove("turn", "cannot bid once the bidding is over")
    if seat != state.turn:
        raise out_of_turn()
    if blind and not state.options.blind_nil:
        raise IllegalMove("seen", "cannot bid blind nil at this table")
    if blind and state.looked[seat]:
        raise IllegalMove("seen", "cannot bid blind nil after looking")
    if not blind and not state.looked[seat]:
        raise IllegalMove("unseen", "must look before any bid but blind nil")
    return [Bid(seat, tricks, blind)]
