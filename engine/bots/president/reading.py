"""From a view to rank counts, and from rank counts back to the view's moves."""

from collections.abc import Iterable

from engine.bots.president.rank_counts import WHOLE_DECK, of_rank
from engine.bots.president.spot import Spot
from engine.cards import DECK, Card, Hand, read_cards
from engine.president.options import Options
from engine.president.ranking import ORDER, strength, sweeps
from engine.president.view import PresidentView

_RANK_COUNTS = [
    {card: of_rank(strength(card, order), 1) for card in DECK} for order in (False, True)
]


def rank_counts_of(cards: Iterable[Card], revolution: bool = False) -> int:
    return sum(map(_RANK_COUNTS[revolution].__getitem__, cards))


def cards_in(move: str) -> Hand:
    return read_cards(move.partition(" ")[2])


def legal_moves(view: PresidentView) -> dict[int, str]:
    return {rank_counts_of(move.split()[1:], view.revolution): move for move in view.legal}


def sweepers(options: Options, revolution: bool = False) -> int:
    return rank_counts_of((rank + "C" for rank in ORDER if sweeps(rank, options)), revolution)


def barred(options: Options, revolution: bool = False) -> int:
    return rank_counts_of(["2C"] if options.no_finish_on_two else [], revolution)


def spot_of(view: PresidentView) -> Spot:
    order = view.revolution
    hand = rank_counts_of(view.hand, order)
    laid = rank_counts_of([card for play in view.plays for card in play.cards], order)
    others = {seat: size for seat, size in enumerate(view.counts) if size and seat != view.seat}
    return Spot(
        hand=hand,
        unseen=WHOLE_DECK - hand - laid,
        top=rank_counts_of(view.top.cards, order) if view.top else 0,
        step=int(not view.options.equal_skips),
        sweepers=sweepers(view.options, order),
        barred=barred(view.options, order),
        revolts=int(view.options.revolution),
        fewest=min(others.values()),
        most=max(others.values()),
        others=sum(others.values()),
        in_pile=sum(size for seat, size in others.items() if not view.passed[seat]),
    )
