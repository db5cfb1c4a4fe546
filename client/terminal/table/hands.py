"""The strip below the felt: one's own cards, or everybody's."""

from collections.abc import Callable

from rich.text import Text

from client.terminal.table.canvas import Canvas
from client.terminal.table.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    card_back,
    card_face,
    card_named,
    card_words,
    told_apart,
)
from client.terminal.table.scene import Scene
from client.terminal.ui.actions import pressing
from client.terminal.ui.fitting import fitted
from client.terminal.ui.palette import GOLD, PAPER, PAPER_CHOSEN, PAPER_DULL, PLAQUE
from engine.cards import Card, Hand

HAND_HEIGHT = CARD_HEIGHT + 2
"""A line to rise into, and one for the cursor."""


def _slots(strip: Canvas, cards: int) -> tuple[int, range]:
    """The width of a card, and where each begins."""
    step = max(2, min(CARD_WIDTH + 1, strip.width // max(cards, 1)))
    start = (strip.width - step * cards + 1) // 2
    return max(step - 1, 2), range(start, start + step * cards, step)


def draw_hand(strip: Canvas, scene: Scene, mark: Callable[[Card], str]) -> None:
    view = scene.view
    width, starts = _slots(strip, len(view.hand))
    for index, (name, x) in enumerate(zip(told_apart(view.hand), starts, strict=True)):
        card = card_named(name)
        chosen, barred = name in scene.chosen, bool(view.why_not and view.why_not[index])
        paper = PAPER_CHOSEN if chosen else PAPER_DULL if barred else PAPER
        face = card_face(card, paper, width, mark(card))
        if name == scene.cursor or (view.why_not and not barred):
            pointer = "▲" if name == scene.cursor else "·"
            strip.write(x, HAND_HEIGHT - 1, Text(pointer.center(width), GOLD))
        # A raised card can still be clicked where it was, so that a double click plays it.
        gap = [Text(" " * width)] if chosen else []
        strip.write(x, 0 if chosen else 1, *(pressing(name, line) for line in face + gap))


def draw_face_down(strip: Canvas, cards: int) -> None:
    width, starts = _slots(strip, cards)
    for x in starts:
        strip.write(x, 1, *card_back(width))


def draw_open_hands(strip: Canvas, scene: Scene, hands: list[Hand]) -> None:
    columns = 1 if len(hands) <= strip.height else 2
    width, rows = (strip.width - 2) // columns, -(-len(hands) // columns)
    for seat, (name, hand) in enumerate(zip(scene.names, hands, strict=True)):
        label = fitted(name, 14 if columns == 1 else 6, GOLD if seat in scene.view.turn else "")
        forms = (card_words(hand), card_words(hand, ""), card_words(hand, "", suits=False))
        room = width - label.cell_len - 2
        cards = next((form for form in forms if form.cell_len <= room), forms[-1])
        line = fitted(Text.assemble(" ", label, " ", cards), width, f"on {PLAQUE}")
        strip.write(1 + seat // rows * width, strip.height - rows + seat % rows, line)
