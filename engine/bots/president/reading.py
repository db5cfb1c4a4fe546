"""From a view to rank counts, and from rank counts back to the view's moves."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.bots.president.rank_counts import count, of_rank, ranks_with, weakest
from engine.bots.president.spot import Spot
from engine.cards import CARD_INDEX, Card, Hand, read_cards
from engine.president.options import Options, pack
from engine.president.ranking import strength, sweeps
from engine.president.view import PresidentView, lying_together

_RANK_COUNTS = [
    {card: of_rank(strength(card, order), 1) for card in CARD_INDEX} for order in (False, True)
]


class KernelOptions(NamedTuple):
    """The options, under the names that a `Spot` and a `Position` give them."""

    step: int
    revolts: int
    sweepers: int
    barred: int
    pack: int
    wild: int
    fours_clear: int
    skips: int
    locks_out: int


def rank_counts_of(cards: Iterable[Card], revolution: bool = False) -> int:
    return sum(map(_RANK_COUNTS[revolution].__getitem__, cards))


def cards_in(move: str) -> Hand:
    return read_cards(move.partition(" ")[2])


def legal_moves(view: PresidentView) -> dict[int, str]:
    return {rank_counts_of(move.split()[1:], view.revolution): move for move in view.legal}


@lru_cache(maxsize=64)
def rules_of(options: Options, revolution: bool = False) -> KernelOptions:
    cards = pack(options)
    sweepers = [card for card in cards if sweeps(card, options)]
    barred = {"2C", "LJ"}.intersection(cards) if options.no_finish_on_two else ()
    return KernelOptions(
        step=int(not (options.equal_skips or options.equal_plays)),
        revolts=int(options.revolution),
        sweepers=ranks_with(rank_counts_of(sweepers, revolution), 1),
        barred=rank_counts_of(barred, revolution),
        pack=rank_counts_of(cards),
        wild=int(options.jokers == "wild"),
        fours_clear=int(options.clear_on_four),
        skips=int(options.equal_skips),
        locks_out=int(options.pass_locks_out),
    )


def spot_of(view: PresidentView) -> Spot:
    order = view.revolution
    rules, hand = rules_of(view.options, order), rank_counts_of(view.hand, order)
    laid = rank_counts_of([card for play in view.plays for card in play.cards], order)
    top = rank_counts_of(view.top.cards, order) if view.top else 0
    others = {seat: size for seat, size in enumerate(view.counts) if size and seat != view.seat}
    in_pile = (size for seat, size in others.items() if not (rules.locks_out and view.passed[seat]))
    return Spot(
        hand=hand,
        unseen=rules.pack - hand - laid,
        top=top and of_rank(weakest(top), count(top)),
        step=rules.step,
        sweepers=rules.sweepers,
        barred=rules.barred,
        revolts=rules.revolts,
        fewest=min(others.values()),
        most=max(others.values()),
        others=sum(others.values()),
        in_pile=sum(in_pile),
        pack=rules.pack,
        wild=rules.wild,
        fours_clear=rules.fours_clear,
        together=lying_together(view.plays, view.pile, view.top.cards) if view.top else 0,
    )
