"""How to play at this table."""

from collections.abc import Sequence

from rich.text import Text

from client.protocol.screen import GameInfo, TableView
from client.terminal.games import FACES
from client.terminal.pages.page import TablePage
from client.terminal.ui.palette import GOLD
from engine.option_words import option_label
from engine.options import chosen
from engine.registry import GAMES
from engine.words import say

_KEYS = (
    "← →, a click, or a rank's key (2 to 9, t, j, q, k, a, and w for a joker) chooses a card. "
    "Enter or a second click plays it, and Esc puts it back. The line at the bottom lists the "
    "other keys."
)
_PRIVACY = (
    "The host stores your name, this device's public key and every move. "
    "A bot sees only what a person in its seat would."
)


def size_line(game: GameInfo, table: TableView) -> str:
    """The match's size and length, where they are not the usual, and what help it allows."""
    unusual = chosen(game.options, table.options)
    sizes = (o for o in game.options if o.key in unusual and not o.group)
    labels = (f"{option_label(game.name, option.key)} {unusual[option.key]}" for option in sizes)
    no_undo = [] if table.take_backs else [say("lobby-no-take-backs")]
    return " · ".join([*labels, "Hints" if table.hints else "No hints", *no_undo])


def differences(lines: Sequence[str]) -> Text:
    return Text("\n").join(Text.assemble(("• ", GOLD), line) for line in lines)


def show_help(page: TablePage) -> None:
    game = GAMES[page.table.game]
    parts = [
        differences(page.table.differences),
        Text(_KEYS),
        Text(FACES[game.name].rules(page.table.options)),
        Text(_PRIVACY),
    ]
    page.dialog(f"How to play {game.title}", Text("\n\n").join(filter(None, parts)))
