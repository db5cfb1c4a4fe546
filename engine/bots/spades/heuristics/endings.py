"""Proving that a card wins the match, in the last tricks of a round that may end it.

The proof guesses nothing. Every other seat, the partner included, may play any unseen card that
fits what it has shown, and the mover must have an answer to each.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from msgspec.structs import replace

from engine.bots.spades.heuristics.aims import match_may_end
from engine.bots.spades.heuristics.valuation import sure_spade_tricks
from engine.bots.spades.masks import SPADES, each_card, run_of
from engine.bots.spades.points import WON, final_verdict
from engine.bots.spades.position import Position, cards_held, lay, legal_cards, my_side

LONGEST_ENDING = 4
"""In tricks."""
MOST_CARDS_TRIED = 2000
"""In one proof. What is not proved by then counts as not certain."""


def _after(position: Position, card: int) -> Position:
    after = replace(
        position,
        hands=position.hands.copy(),
        taken=position.taken.copy(),
        lacks=position.lacks.copy(),
        passed_over=position.passed_over.copy(),
    )
    lay(after, card)
    return after


class _Proof:
    def __init__(self, position: Position) -> None:
        self._seat, self._side = position.turn, my_side(position)
        self._others = [seat for seat in range(position.seats) if seat != position.turn]
        self._tries_left = MOST_CARDS_TRIED
        self._wins_with: dict[tuple[int, ...], bool] = {}
        self._proved: dict[tuple[int, ...], bool] = {}

    def _hidden(self, position: Position) -> int:
        return position.pack & ~position.gone & ~position.hands[self._seat]

    def endings(self, position: Position) -> set[bool]:
        """Whether the match is won, for each way in which the tricks left could be shared."""
        spades = position.hands[self._seat] & SPADES
        sure = sure_spade_tricks(spades, (self._hidden(position) | position.best) & SPADES)
        found = set()
        for winners in combinations_with_replacement(
            range(position.seats), position.tricks_left - sure
        ):
            winners += (self._seat,) * sure
            taken = tuple(had + winners.count(seat) for seat, had in enumerate(position.taken))
            if taken not in self._wins_with:
                end = replace(position, taken=list(taken))
                self._wins_with[taken] = final_verdict(end, self._side) == WON
            found.add(self._wins_with[taken])
            if len(found) == 2:
                break
        return found

    def _can_be_dealt(self, position: Position) -> bool:
        """Hall's condition: no group of seats holds more cards than there are for it to hold."""
        hidden, groups = self._hidden(position), [(0, 0)]
        for seat in self._others:
            held, allowed = cards_held(position, seat), hidden & ~position.lacks[seat]
            groups += [(number + held, cards | allowed) for number, cards in groups]
        return all(number <= cards.bit_count() for number, cards in groups)

    def _replies(self, position: Position) -> Iterator[Position]:
        """Of unseen cards that are alike, only the lowest and the highest can differ in effect."""
        rivals = position.hands[self._seat] | position.best
        alike: dict[tuple[int, ...], list[int]] = {}
        for card in each_card(self._hidden(position) & ~position.lacks[position.turn]):
            barred = (bool(card & position.lacks[seat]) for seat in self._others)
            alike.setdefault((run_of(card, rivals), *barred), []).append(card)
        for cards in alike.values():
            for card in {cards[0], cards[-1]}:
                if self._can_be_dealt(after := _after(position, card)):
                    yield after

    def _search(self, position: Position) -> bool:
        if position.turn == self._seat:
            cards = each_card(legal_cards(position))
            return any(self.wins(_after(position, card)) for card in cards)
        return all(map(self.wins, self._replies(position)))

    def wins(self, position: Position) -> bool:
        self._tries_left -= 1
        if position.laid:
            return self._tries_left > 0 and self._search(position)
        shown = (position.gone, position.may_lead_spades, *position.lacks)
        key = (position.turn, *position.taken, *shown)
        if key not in self._proved:
            endings = self.endings(position)
            in_doubt = len(endings) == 2
            self._proved[key] = (
                self._tries_left > 0 and self._search(position) if in_doubt else True in endings
            )
        return self._proved[key]


def certain_wins(position: Position) -> int:
    """The cards that are sure to win the match, if it is in doubt and some are."""
    if position.tricks_left > LONGEST_ENDING or not match_may_end(position):
        return 0
    proof = _Proof(position)
    if len(proof.endings(position)) < 2:
        return 0
    cards = each_card(legal_cards(position))
    return sum(card for card in cards if proof.wins(_after(position, card)))
