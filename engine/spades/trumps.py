"""Which cards are spades, and in what order. The rules, the bots and the screens all ask here."""

from engine.cards import CARD_INDEX, DECK, JOKERS, Card, Hand, without
from engine.spades.options import Options


class Trumps:
    """Every card of `order` is a spade in every rule, whatever is printed on it."""

    def __init__(self, order: Hand, spare: Hand = ()) -> None:
        self.order = order
        """From the lowest."""
        self.above_the_ace = order[order.index("AS") + 1 :]
        self.high_deuces = "".join(card[1] for card in self.above_the_ace if card not in JOKERS)
        self.spare = spare
        """The cards that make room for the jokers at four seats."""
        ranked = without(DECK, order) + order
        self.power = {card: index for index, card in enumerate(ranked)}
        """Goes up through clubs, diamonds, hearts and spades, and within each from its lowest."""
        self.suits = {card: "S" if card in order else card[1] for card in ranked}

    def suit(self, card: Card) -> str:
        return self.suits[card]

    def count(self, hand: Hand) -> int:
        return sum(card in self.order for card in hand)

    def sorted(self, hand: Hand) -> Hand:
        return tuple(sorted(hand, key=self.power.__getitem__))


_SPADES = DECK[CARD_INDEX["2S"] :]
ACE_HIGH = Trumps(_SPADES)
TRUMPS = {
    "ace": ACE_HIGH,
    "jokers": Trumps((*_SPADES, *JOKERS), spare=("2C", "2D")),
    "jokers_deuce": Trumps((*_SPADES[1:], "2S", *JOKERS), spare=("2C", "2D")),
    "jokers_deuces": Trumps((*_SPADES[1:], "2S", "2D", *JOKERS), spare=("2C", "2H")),
}


def trumps_of(options: Options) -> Trumps:
    return TRUMPS[options.trumps]


def pack(options: Options) -> Hand:
    """Cards are left out so that every seat gets the same number."""
    if options.trumps == "ace":
        return DECK if options.seats == 4 else without(DECK, ("2C",))
    return without(DECK + JOKERS, trumps_of(options).spare if options.seats == 4 else ())
