"""Sharp's card, and the second choice that a weaker level slips to."""

from engine.bots.spades.aims import aim_of, wants_tricks
from engine.bots.spades.masks import lowest, run_of
from engine.bots.spades.nil_play import attack, cover, play_nil
from engine.bots.spades.picks import surest_loser
from engine.bots.spades.reasons import Why
from engine.bots.spades.table import Table, legal_cards, nil_stands, partner_of, unseen
from engine.bots.spades.trick_play import follow_to_lose, follow_to_win, lead_to_win


def choose_card(table: Table, cards: int) -> tuple[int, Why]:
    """The best of `cards`, which are some or all of the mover's legal ones."""
    seat = table.turn
    if cards == lowest(cards):
        return cards, Why.ONLY_CARD
    if nil_stands(table, seat):
        return play_nil(table, cards)

    card, why = 0, Why.ONLY_CARD
    if nil_stands(table, partner_of(seat)):
        card, why = cover(table, cards)
    elif nil_stands(table, seat ^ 1) or nil_stands(table, seat ^ 3):
        card, why = attack(table, cards, seat ^ 1 if nil_stands(table, seat ^ 1) else seat ^ 3)
    if card:
        return card, why

    if wants_tricks(aim_of(table)):
        return follow_to_win(table, cards) if table.laid else lead_to_win(table, cards)
    if table.laid:
        return follow_to_lose(table, cards)
    return surest_loser(table, cards), Why.LOSE_LEAD


def equals(table: Table, card: int) -> int:
    """The mover's cards that would do just what this one does."""
    return table.hands[table.turn] & run_of(card, unseen(table) | table.best)


def second_choice(table: Table, first: int) -> int:
    """The best card that really differs from the first choice, or that one if none does."""
    others = legal_cards(table) & ~equals(table, first)
    return choose_card(table, others)[0] if others else first
