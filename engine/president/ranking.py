"""Which cards beat which, and what the places are called."""

from engine.cards import Card, Hand
from engine.president.options import Options

ORDER = "3456789TJQKA2"
_STRENGTH = {rank: index for index, rank in enumerate(ORDER)}


def strength(card: Card, revolution: bool = False) -> int:
    """From 0 for the weakest rank to 12 for the strongest, in the order in force."""
    normal = _STRENGTH[card[0]]
    return 12 - normal if revolution else normal


def weakest_first(cards: Hand, revolution: bool = False) -> Hand:
    """Equal ranks go clubs, diamonds, hearts, spades."""
    return tuple(sorted(cards, key=lambda card: (strength(card, revolution), card[1])))


def by_rank(cards: Hand, revolution: bool = False) -> list[Hand]:
    """The cards as one set for each rank, weakest first."""
    sets: dict[str, list[Card]] = {}
    for card in weakest_first(cards, revolution):
        sets.setdefault(card[0], []).append(card)
    return [tuple(same) for same in sets.values()]


def beats(card: Card, top: Card, revolution: bool, options: Options) -> bool:
    lead = strength(card, revolution) - strength(top, revolution)
    return lead > 0 or (lead == 0 and options.equal_skips)


def sweeps(card: Card, options: Options) -> bool:
    rank = card[0]
    return (rank == "2" and options.clear_on_two) or (rank == "8" and options.clear_on_eight)


def titles(seats: int) -> tuple[str, ...]:
    """The places' names, first to last."""
    if seats == 3:
        return ("President", "Citizen", "Scum")
    return ("President", "Vice-President", *["Citizen"] * (seats - 4), "Vice-Scum", "Scum")
