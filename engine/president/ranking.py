"""Which cards beat which, and what the places are called."""

from typing import Literal

from engine.cards import CARD_INDEX, JOKERS, Card, Hand
from engine.president.options import Options

Title = Literal["president", "vice_president", "citizen", "vice_scum", "scum"]

ORDER = "3456789TJQKA2"
_STRENGTH = {rank: index for index, rank in enumerate(ORDER)}
JOKER_STRENGTH = len(ORDER)


def strength(card: Card, revolution: bool = False) -> int:
    """From 0 for the weakest rank to 12 for the strongest, in the order in force.

    Jokers are above them all, in either order.
    """
    if card in JOKERS:
        return JOKER_STRENGTH
    normal = _STRENGTH[card[0]]
    return 12 - normal if revolution else normal


def weakest_first(cards: Hand, revolution: bool = False) -> Hand:
    """Equal ranks go clubs, diamonds, hearts, spades, and the big joker is last."""
    return tuple(sorted(cards, key=lambda card: (strength(card, revolution), CARD_INDEX[card])))


def by_rank(cards: Hand, revolution: bool = False) -> list[Hand]:
    """The cards as one set for each rank, weakest first. The jokers are one rank."""
    sets: dict[int, list[Card]] = {}
    for card in weakest_first(cards, revolution):
        sets.setdefault(strength(card), []).append(card)
    return [tuple(same) for same in sets.values()]


def beats(card: Card, top: Card, revolution: bool, options: Options) -> bool:
    lead = strength(card, revolution) - strength(top, revolution)
    return lead > 0 or (lead == 0 and (options.equal_skips or options.equal_plays))


def sweeps(card: Card, options: Options) -> bool:
    """Whether a set of this card's rank sweeps the pile."""
    if card in JOKERS:
        return True
    rank = card[0]
    return (rank == "2" and options.clear_on_two) or (rank == "8" and options.clear_on_eight)


def titles(seats: int) -> tuple[Title, ...]:
    """The places, first to last. title.ftl has their names."""
    if seats == 3:
        return ("president", "citizen", "scum")
    citizens: list[Title] = ["citizen" for _ in range(seats - 4)]
    return ("president", "vice_president", *citizens, "vice_scum", "scum")


def debts(places: tuple[int, ...]) -> list[tuple[int, int, int]]:
    """Who pays whom in the exchange after these places, and how many cards."""
    return [(places[-1], places[0], 2), (places[-2], places[1], 1)][: 2 if len(places) > 3 else 1]
