"""Which cards may go on a trick, and which one takes it."""

from engine.cards import DECK_INDEX, Card, Hand


def playable(hand: Hand, trick: Hand, may_lead_spades: bool) -> Hand:
    if trick:
        led = trick[0][1]
        return tuple([card for card in hand if card[1] == led]) or hand
    if may_lead_spades:
        return hand
    return tuple([card for card in hand if card[1] != "S"]) or hand


def winning_card(trick: Hand) -> Card:
    # Spades come last in deck order, so the latest card of the two suits that count is the best.
    suits = (trick[0][1], "S")
    return max([card for card in trick if card[1] in suits], key=DECK_INDEX.__getitem__)
