"""Which cards may go on a trick, and which one takes it."""

from engine.cards import Card, Hand
from engine.spades.trumps import Trumps


def playable(hand: Hand, trick: Hand, may_lead_spades: bool, trumps: Trumps) -> Hand:
    suit = trumps.suits
    if trick:
        led = suit[trick[0]]
        return tuple([card for card in hand if suit[card] == led]) or hand
    if may_lead_spades:
        return hand
    return tuple([card for card in hand if suit[card] != "S"]) or hand


def winning_card(trick: Hand, trumps: Trumps) -> Card:
    # Spades have the most power, so the most powerful card of the two suits that count is the best.
    suits = (trumps.suit(trick[0]), "S")
    return max(
        [card for card in trick if trumps.suits[card] in suits], key=trumps.power.__getitem__
    )
