"""Making up a move from keys and clicks. One press chooses, and only a second one commits."""

from client.terminal.games import FACES
from client.terminal.table.cards import card_named, cards_of, told_apart
from engine.cards import JOKERS
from engine.values import View

_TYPED_RANKS = {"1": "T", "0": "T"}
JOKER_KEY = "w"


def _key_of(item: str) -> str:
    return JOKER_KEY.upper() if card_named(item) in JOKERS else item[0]


class Choosing:
    def __init__(self, view: View) -> None:
        self.view = view
        self.cursor: str | None = None
        self.chosen: tuple[str, ...] = ()
        self.objection = ""
        """Why the last card that was tried cannot go."""
        self._face = FACES[view.game]
        self._typed = ""
        self._settle(0)

    @property
    def words(self) -> tuple[str, ...]:
        """The moves to choose among when no cards are being chosen, such as bids."""
        return () if self.view.why_not else self.view.legal

    @property
    def items(self) -> tuple[str, ...]:
        return self.words or told_apart(self.view.hand)

    @property
    def others(self) -> tuple[str, ...]:
        """The moves that may be made in place of choosing cards, such as a pass."""
        return () if self.words else tuple(m for m in self.view.legal if not cards_of(m))

    @property
    def move(self) -> str | None:
        """What a press on the cursor would commit to."""
        if self.others and self.others == self.view.legal:
            return self.others[0]
        if self.cursor not in self.chosen:
            return None
        return self.chosen[0] if self.words else self._face.move_for(self.view, self.chosen)

    def follow(self, view: View) -> None:
        """Others' moves leave a choice alone, for as long as the same moves are legal."""
        was, at = self.view, self.items.index(self.cursor) if self.cursor else 0
        self.view = view
        if (view.round, view.legal, view.hand) != (was.round, was.legal, was.hand):
            self.chosen, self.objection, self._typed = (), "", ""
            self._settle(at if view.round == was.round and view.phase == was.phase else 0)

    def _settle(self, near: int) -> None:
        items = self.items
        free = [index for index, item in enumerate(items) if not self._code(item)]
        nearest = min(free or range(len(items)), key=lambda index: abs(index - near), default=None)
        self.cursor = None if nearest is None else items[nearest]
        if self.words:
            self.cursor = self._face.first_word(self.words)

    def _code(self, item: str) -> str:
        return self.view.why_not[self.items.index(item)] if self.view.why_not else ""

    def pick(self, item: str) -> None:
        self.cursor, self.objection = item, ""
        if self.words:
            self.chosen = (item,)
        elif not self.view.legal:
            self.objection = "It is not your turn."
        elif code := self._code(item):
            self.chosen, self.objection = (), self._face.why_not(self.view, code)
        elif owed := self._face.owed(self.view):
            # A card too many puts back the one that was chosen first.
            others = tuple(card for card in self.chosen if card != item)
            self.chosen = others if item in self.chosen else (*others, item)[-owed:]
        else:
            self.chosen = self._face.pick(self.view, item)

    def press(self, item: str) -> str | None:
        """The move to make, if this press commits to one."""
        if item in self.chosen:
            self.cursor = item
            if self.move:
                return self.move
        if joined := self._face.joined(self.view, self.chosen, item):
            self.cursor, self.chosen = item, joined
        else:
            self.pick(item)
        return None

    @property
    def wild(self) -> str | None:
        """A card that could join those that are chosen, in place of another rank."""
        return next((i for i in self.items if self._face.joined(self.view, self.chosen, i)), None)

    def _go_to(self, item: str) -> None:
        if self.view.legal and not self._face.owed(self.view):
            self.pick(item)
        else:
            self.cursor = item

    def step(self, by: int) -> None:
        if self.cursor is None:
            return
        at = self.items.index(self.cursor)
        onward = [self.items[(at + by * n) % len(self.items)] for n in range(1, len(self.items))]
        # Cards that are raised together are stepped over together.
        passed_over = () if self._face.owed(self.view) else self.chosen
        self._go_to(next((item for item in onward if item not in passed_over), self.cursor))

    def type(self, key: str) -> None:
        """A rank goes to the next card of that rank, and digits spell a word's number."""
        if key == JOKER_KEY and self.wild:
            self.press(self.wild)
            return
        if self.words:
            spelt = {self._face.word_key(word): word for word in self.words}
            self._typed = self._typed + key if self._typed + key in spelt else key
            found = [spelt[self._typed]] if self._typed in spelt else []
        else:
            rank = _TYPED_RANKS.get(key, key.upper())
            same = [item for item in self.items if _key_of(item) == rank]
            found = [card for card in same if not self._code(card)] or same
            if self.cursor in found and (self.chosen or not self.view.legal):
                found = found[found.index(self.cursor) + 1 :] or found
        if found:
            self._go_to(found[0])

    def resized(self, by: int) -> tuple[str, ...] | None:
        """The choice with one card of its rank more or fewer, if that is a move too."""
        if self.words or not self.chosen or self._face.owed(self.view):
            return None
        rank = _key_of(self.chosen[0])
        spare = [item for item in self.items if _key_of(item) == rank and item not in self.chosen]
        cards = (*self.chosen, *spare)[: len(self.chosen) + by]
        return cards if cards != self.chosen and self._face.move_for(self.view, cards) else None

    def choose(self, items: tuple[str, ...]) -> None:
        self.chosen, self.objection = items, ""
        if items and self.cursor not in items:
            self.cursor = items[0]

    def suggest(self, move: str) -> None:
        named = (move, *told_apart(cards_of(move)))
        self.choose(tuple(item for item in named if item in self.items))
