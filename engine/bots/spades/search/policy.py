"""The network's opinion of each card that the mover may play. Compiled by `kernel`.

The network has a row of `UNITS` weights for each value of each of the `features`. Adding up the
rows that apply gives one sum for each unit, and the sums above zero, some added and some taken
away, give a rating. All are whole numbers, so that every machine gets the same.
"""

import numpy as np

from engine.bots.spades.masks import lowest, run_of, suit_of
from engine.bots.spades.position import Position, legal_cards, unseen
from engine.bots.spades.search.features import (
    FIRST_OF_CARD,
    FIRST_OF_SUIT,
    VALUES,
    card_features,
    knowledge_of,
    suit_features,
    table_features,
)
from engine.bots.vectors import Array, dot, sum_rows, where_positive

UNITS = 64
STRONG, HABITUAL = 0, 1
"""A card has two ratings: how good it is, and how like Sharp it would be to play it."""
SIGNS = np.array([[1] * 24 + [-1] * 24 + [0] * 16, [0] * 48 + [1] * 8 + [-1] * 8], np.int16)
"""By rating and unit."""
ODDS_STEP = 256
"""A card that is rated this much higher than another is e times as likely to be played."""
MOST_CHOICES = 18
RUN = 2
"""A *sheet* is a table with a line for each choice: its two ratings and, here, its cards."""


def rate_cards(position: Position, network: Array, sheet: Array) -> int:
    """Fill a line of `sheet` for each run of equal cards, and say how many there are."""
    cards, rivals = legal_cards(position), unseen(position) | position.best
    if not cards & ~run_of(lowest(cards), rivals):
        sheet[0, STRONG], sheet[0, HABITUAL], sheet[0, RUN] = 0, 0, cards
        return 1
    known, lines = knowledge_of(position), 0
    of_table = sum_rows(network, table_features(position, known), 0, VALUES)
    while cards:
        suit = suit_of(lowest(cards))
        shared = suit_features(position, known, suit)
        of_suit = of_table + sum_rows(network, shared, FIRST_OF_SUIT * VALUES, VALUES)
        while cards & suit:
            run = cards & run_of(lowest(cards), rivals)
            features = card_features(position, known, suit, run)
            sums = of_suit + sum_rows(network, features, FIRST_OF_CARD * VALUES, VALUES)
            sheet[lines, STRONG] = dot(where_positive(sums, sums), sum_rows(SIGNS, (STRONG,)))
            sheet[lines, HABITUAL] = dot(where_positive(sums, sums), sum_rows(SIGNS, (HABITUAL,)))
            sheet[lines, RUN] = run
            cards ^= run
            lines += 1
    return lines


def best_line(sheet: Array, lines: int, rating: int) -> int:
    best = 0
    for line in range(1, lines):
        if sheet[line, rating] > sheet[best, rating]:
            best = line
    return best


def best_card(position: Position, network: Array, sheet: Array, rating: int) -> int:
    return lowest(sheet[best_line(sheet, rate_cards(position, network, sheet), rating), RUN])
