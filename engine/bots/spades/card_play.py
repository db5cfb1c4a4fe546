"""Sharp's card, and the second choice that a weaker level slips to."""

from engine.bots.spades.aims import Aim, aim_of, opposing_nil, wants_tricks
from engine.bots.spades.masks import lowest, run_of
from engine.bots.spades.nil_play import attack, cover, play_nil
from engine.bots.spades.picks import surest_loser
from engine.bots.spades.position import (
    NOBODY,
    Position,
    legal_cards,
    my_partner,
    nil_stands,
    unseen,
)
from engine.bots.spades.trick_play import follow_to_lose, follow_to_win, lead_to_win


def choose_card(position: Position, cards: int) -> int:
    """The best of `cards`, which are some or all of the mover's legal ones."""
    if cards == lowest(cards):
        return cards
    if nil_stands(position, position.turn):
        return play_nil(position, cards)
    if nil_stands(position, my_partner(position)):
        card = cover(position, cards)
        if card:
            return card

    aim, bidder = aim_of(position), opposing_nil(position)
    # With the match there to be won, it no longer matters what becomes of an opponent's nil.
    if bidder != NOBODY and aim != Aim.WIN_MATCH and not nil_stands(position, my_partner(position)):
        card = attack(position, cards, bidder)
        if card:
            return card

    if wants_tricks(aim):
        return follow_to_win(position, cards) if position.laid else lead_to_win(position, cards)
    if position.laid:
        return follow_to_lose(position, cards)
    return surest_loser(position, cards)


def equals(position: Position, card: int) -> int:
    """The mover's cards that would do just what this one does."""
    return position.hands[position.turn] & run_of(card, unseen(position) | position.best)


def second_choice(position: Position, first: int) -> int:
    """The best card that really differs from the first choice, or that one if none does."""
    others = legal_cards(position) & ~equals(position, first)
    return choose_card(position, others) if others else first
