"""From a seat's view to a `Position`, and from a bot's choice to the text of a move."""

from msgspec.structs import replace

from engine.bots.spades.masks import mask_of, name_of
from engine.bots.spades.position import BLIND_NIL, LOOK, NO_LIMIT, UNBID, Position, lay, place_bid
from engine.deal import first_seat
from engine.spades.options import Options
from engine.spades.scoring import BLIND_NIL_POINTS, NIL, NIL_POINTS
from engine.spades.view import SpadesView


def empty_position(options: Options, round_number: int) -> Position:
    open_ended = options.rounds is None
    return Position(
        hands=[0] * 4,
        bids=[UNBID] * 4,
        stakes=[NIL_POINTS] * 4,
        taken=[0] * 4,
        lacks=[0] * 4,
        passed_over=[0] * 4,
        bags=[0, 0],
        totals=[0, 0],
        target=options.target if open_ended else NO_LIMIT,
        floor=options.floor if open_ended and options.floor is not None else -NO_LIMIT,
        rounds_left=NO_LIMIT if options.rounds is None else options.rounds - round_number + 1,
        min_contract=options.min_contract,
        bag_penalty=options.bag_penalty,
        failed_nil_helps=options.failed_nil_helps,
        may_lead_spades=options.lead_spades_any_time,
        turn=first_seat(round_number, 4),
    )


def opening_position(view: SpadesView) -> Position:
    """The round before its first bid."""
    return replace(
        empty_position(view.options, view.round),
        hands=[mask_of(view.dealt) if seat == view.seat else 0 for seat in range(4)],
        stakes=[BLIND_NIL_POINTS if blind else NIL_POINTS for blind in view.blind],
        bags=list(view.bags),
        totals=list(view.totals),
    )


def bids_made(view: SpadesView) -> list[int]:
    in_order = (view.bids[(view.dealer + place) % 4] for place in range(1, 5))
    return [bid for bid in in_order if bid is not None]


def cards_laid(view: SpadesView) -> list[int]:
    cards = [card for trick in view.tricks for card in trick.cards]
    return [mask_of([card]) for card in (*cards, *view.trick)]


def read_position(view: SpadesView) -> Position:
    position = opening_position(view)
    for bid in bids_made(view):
        place_bid(position, bid)
    for card in cards_laid(view):
        lay(position, card)
    return position


def bid_move(tricks: int) -> str:
    return "nil" if tricks == NIL else f"bid {tricks}"


def card_move(card: int) -> str:
    return f"play {name_of(card)}"


def move_code(move: str) -> int:
    verb, _, rest = move.partition(" ")
    if verb == "play":
        return mask_of([rest])
    return int(rest) if verb == "bid" else {"nil": NIL, "look": LOOK, "blind": BLIND_NIL}[verb]
