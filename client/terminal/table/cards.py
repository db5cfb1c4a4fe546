"""Cards as blocks of paper three lines high, and as words."""

from rich.text import Text

from client.terminal.ui.palette import BAD, BLACK_SUIT, INK, PAPER, RED_SUIT
from engine.cards import DECK_INDEX, SUIT_SYMBOLS, Card, Hand, show, show_rank

CARD_HEIGHT = 3
CARD_WIDTH = 5
_GAUGE = "▁▂▃▄▅▆▇█"


def _is_red(card: Card) -> bool:
    return card[1] in "DH"


def card_face(
    card: Card, paper: str = PAPER, width: int = CARD_WIDTH, gauge: float | None = None
) -> list[Text]:
    """`gauge`, from 0 to 1, puts a bar of that height in the corner."""
    rank, style = show_rank(card[0]), f"{RED_SUIT if _is_red(card) else BLACK_SUIT} on {paper}"
    foot = Text(rank.rjust(width) if width > 3 else " " * width, f"bold {style}")
    if gauge is not None:
        bar = _GAUGE[round(gauge * (len(_GAUGE) - 1))]
        foot = Text.assemble(" " * (width - 1), (bar, "#3c7fb0"), style=style)
    suit = SUIT_SYMBOLS[card[1]].center(width)
    return [Text(rank.ljust(width), f"bold {style}"), Text(suit, style), foot]


def card_back(width: int) -> list[Text]:
    return [Text("▒" * width, "#8fb0e0 on #24427a")] * CARD_HEIGHT


def card_words(cards: Hand, gap: str = " ") -> Text:
    """For a dark background."""
    return Text(gap).join(Text(show(card), BAD if _is_red(card) else INK) for card in cards)


def cards_of(move: str) -> Hand:
    return tuple(word for word in move.split() if word in DECK_INDEX)


def spoken(move: str) -> str:
    """`play TS` as `Play 10♠`."""
    words = " ".join(show(word) if word in DECK_INDEX else word for word in move.split())
    return words[:1].upper() + words[1:]
