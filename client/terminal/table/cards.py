"""Cards as blocks of paper three lines high, and as words."""

from rich.text import Text

from client.terminal.ui.palette import BAD, BLACK_SUIT, INK, PAPER, RED_SUIT
from engine.cards import CARD_INDEX, SUIT_SYMBOLS, Card, Hand, show, show_rank

CARD_HEIGHT = 3
CARD_WIDTH = 5
_STARS = {"LJ": "☆", "HJ": "★"}


def _is_red(card: Card) -> bool:
    return card[1] in "DH" or card == "HJ"


def _index(card: Card) -> tuple[str, str]:
    """What stands for its rank, and for its suit."""
    return ("Jk", _STARS[card]) if card in _STARS else (show_rank(card[0]), SUIT_SYMBOLS[card[1]])


def told_apart(hand: Hand) -> tuple[str, ...]:
    """A name for each card, by which it is chosen. The second of two twins is `7C'`."""
    return tuple(card + "'" * hand[:at].count(card) for at, card in enumerate(hand))


def card_named(name: str) -> Card:
    return name.rstrip("'")


def card_face(
    card: Card, paper: str = PAPER, width: int = CARD_WIDTH, mark: str = ""
) -> list[Text]:
    """`mark` is one character for the bottom corner."""
    (rank, suit), style = _index(card), f"{RED_SUIT if _is_red(card) else BLACK_SUIT} on {paper}"
    foot = Text(rank.rjust(width) if width > 3 else " " * width, f"bold {style}")
    if mark:
        foot = Text.assemble(" " * (width - 1), (mark, "#3c7fb0"), style=style)
    return [Text(rank.ljust(width), f"bold {style}"), Text(suit.center(width), style), foot]


def card_back(width: int) -> list[Text]:
    return [Text("▒" * width, "#8fb0e0 on #24427a")] * CARD_HEIGHT


def card_words(cards: Hand, gap: str = " ", suits: bool = True) -> Text:
    """For a dark background."""
    words = ("".join(_index(card)[: 1 + suits]) for card in cards)
    colours = (BAD if _is_red(card) else INK for card in cards)
    return Text(gap).join(map(Text, words, colours))


def cards_of(move: str) -> Hand:
    return tuple(word for word in move.split() if word in CARD_INDEX)


def spoken(move: str) -> str:
    """`play TS` as `Play 10♠`."""
    words = " ".join(show(word) if word in CARD_INDEX else word for word in move.split())
    return words[:1].upper() + words[1:]
