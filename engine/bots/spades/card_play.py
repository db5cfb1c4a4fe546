"""Sharp's card, and the second choice that a weaker level slips to."""

from engine.bots.spades.aims import aim_of, wants_tricks
from engine.bots.spades.masks import lowest, run_of
from engine.bots.spades.nil_play import attack, cover, play_nil
from engine.bots.spades.picks import surest_loser
from engine.bots.spades.position import Position, legal_cards, nil_stands, partner_of, unseen
from engine.bots.spades.reasons import Why
from engine.bots.spades.trick_play import follow_to_lose, follow_to_win, lead_to_win


def choose_card(position: Position, cards: int) -> tuple[int, Why]:
    """The best of `cards`, which are some or all of the mover's legal ones."""
    seat = position.turn
    if cards == lowest(cards):
        return cards, Why.ONLY_CARD
    if nil_stands(position, seat):
        return play_nil(position, cards)

    card, why = 0, Why.ONLY_CARD
    if nil_stands(position, partner_of(seat)):
        card, why = cover(position, cards)
    elif nil_stands(position, seat ^ 1) or nil_stands(position, seat ^ 3):
        card, why = attack(
            position, cards, seat ^ 1 if nil_stands(position, seat ^ 1) else seat ^ 3
        )
    if card:
        return card, why

    if wants_tricks(aim_of(position)):
        return follow_to_win(position, cards) if position.laid else lead_to_win(position, cards)
    if position.laid:
        return follow_to_lose(position, cards)
    return surest_loser(position, cards), Why.LOSE_LEAD


def equals(position: Position, card: int) -> int:
    """The mover's cards that would do just what this one does."""
    return position.hands[position.turn] & run_of(card, unseen(position) | position.best)


def second_choice(position: Position, first: int) -> int:
    """The best card that really differs from the first choice, or that one if none does."""
    others = legal_cards(position) & ~equals(position, first)
    return choose_card(position, others)[0] if others else first
