"""How to play at this table."""

from rich.text import Text

from client.protocol.screen import GameInfo, TableView
from client.terminal.games import FACES
from client.terminal.pages.page import TablePage
from client.terminal.pages.setup import value_word
from client.terminal.ui.dialog import Dialog
from client.terminal.ui.palette import GOLD

_KEYS = (
    "← →, a click, or a rank's key (2 to 9, t, j, q, k, a, and w for a joker) chooses a card. "
    "Enter or a second click plays it, and Esc puts it back. The line at the bottom lists the "
    "other keys."
)
_PRIVACY = (
    "The host stores your name, this device's public key and every move. "
    "A bot sees only what a person in its seat would."
)


def _in_force(game: GameInfo, table: TableView) -> list[tuple[str, str]]:
    """The label and help of each switch that is on, and each number that is not the usual one."""
    return [
        (option.label + ("" if value is True else f" {value_word(value)}"), option.help)
        for option in game.options
        if not option.is_ignored_among(table.options)
        if (value := table.options.get(option.key)) is True or (value and value != option.default)
    ]


def options_line(game: GameInfo, table: TableView) -> str:
    labels = [label for label, _ in _in_force(game, table)]
    return " · ".join([*labels, "Hints" if table.hints else "No hints"])


def show_help(page: TablePage) -> None:
    game = page.stay.games[page.table.game]
    options = [
        Text.assemble((f"{label}: ", GOLD), advice) for label, advice in _in_force(game, page.table)
    ]
    parts = [
        Text(_KEYS),
        Text(FACES[game.name].rules(page.table.options)),
        Text("\n").join(options),
        Text(_PRIVACY),
    ]
    page.app.push_screen(Dialog(f"How to play {game.title}", Text("\n\n").join(parts)))
