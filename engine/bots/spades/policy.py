"""The network's opinion of each card that the mover may play. Compiled by `kernel`."""

from engine.bots.spades.features import (
    FIRST_OF_CARD,
    FIRST_OF_SUIT,
    card_features,
    outlook_of,
    suit_features,
    table_features,
)
from engine.bots.spades.masks import lowest, run_of, suit_of
from engine.bots.spades.network import HABITUAL, STRONG, Array, add_rows, ratings
from engine.bots.spades.position import Position, legal_cards, unseen

MOST_CHOICES = 18
RUN = 2
"""The column of a sheet, after the two ratings, that has the cards which they are for."""


def rate_cards(position: Position, network: Array, sheet: Array) -> int:
    """Fill a line of `sheet` for each run of equal cards, and say how many there are."""
    cards, rivals = legal_cards(position), unseen(position) | position.best
    if not cards & ~run_of(lowest(cards), rivals):
        sheet[0, STRONG], sheet[0, HABITUAL], sheet[0, RUN] = 0, 0, cards
        return 1
    sight, lines = outlook_of(position), 0
    of_table = add_rows(0, network, 0, table_features(position, sight))
    while cards:
        suit = suit_of(lowest(cards))
        of_suit = add_rows(of_table, network, FIRST_OF_SUIT, suit_features(position, sight, suit))
        while cards & suit:
            run = cards & run_of(lowest(cards), rivals)
            features = card_features(position, sight, suit, run)
            strong, habitual = ratings(add_rows(of_suit, network, FIRST_OF_CARD, features))
            sheet[lines, STRONG], sheet[lines, HABITUAL], sheet[lines, RUN] = strong, habitual, run
            cards ^= run
            lines += 1
    return lines


def best_line(sheet: Array, lines: int, rating: int) -> int:
    best = 0
    for line in range(1, lines):
        if sheet[line, rating] > sheet[best, rating]:
            best = line
    return best
