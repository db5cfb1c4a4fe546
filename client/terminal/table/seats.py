"""A plaque for each seat, round the edge of the felt."""

from collections.abc import Callable

from rich.text import Text

from client.terminal.table.canvas import Canvas
from client.terminal.table.scene import Player, Scene
from client.terminal.ui.fitting import spread
from client.terminal.ui.palette import LIT, MUTED, PLAQUE

PLAQUE_WIDTH = 21

_FOUR_DOWN = (0, 0.27, 0.55, 0.82)
_LEFT_FOUR = tuple((0, down) for down in reversed(_FOUR_DOWN))
_RIGHT_FOUR = tuple((1, down) for down in _FOUR_DOWN)
# Across and down, as parts of the felt, from the bottom seat round to its left.
_PLACES: dict[int, tuple[tuple[float, float], ...]] = {
    3: ((0.5, 1), (0, 0.25), (1, 0.25)),
    4: ((0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)),
    5: ((0.5, 1), (0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5)),
    6: ((0.5, 1), (0, 0.7), (0, 0.2), (0.5, 0), (1, 0.2), (1, 0.7)),
    7: ((0.5, 1), (0, 0.7), (0, 0.35), (0.3, 0), (0.7, 0), (1, 0.35), (1, 0.7)),
    8: ((0.5, 1), (0, 0.7), (0, 0.35), (0, 0), (0.5, 0), (1, 0), (1, 0.35), (1, 0.7)),
    9: ((0.5, 1), *_LEFT_FOUR, *_RIGHT_FOUR),
    10: ((0.5, 1), *_LEFT_FOUR, (0.5, 0), *_RIGHT_FOUR),
}


def _plaque(player: Player, details: list[tuple[Text, Text]], to_move: bool) -> list[Text]:
    inner = PLAQUE_WIDTH - 2
    note = Text(player.note, "not bold" if to_move else MUTED)
    name = spread(Text(player.name, "bold"), note, inner)
    return [
        Text.assemble("▸" if to_move else " ", name, " ", style=LIT if to_move else f"on {PLAQUE}"),
        *(Text.assemble(" ", spread(*pair, inner), " ", style=f"on {PLAQUE}") for pair in details),
    ]


def draw_seats(
    felt: Canvas, scene: Scene, details: Callable[[int], list[tuple[Text, Text]]]
) -> None:
    for seat, player in enumerate(scene.players):
        lines = _plaque(player, details(seat), seat in scene.view.turn)
        across, down = _PLACES[len(scene.players)][scene.place_of(seat)]
        x = 1 + int(across * (felt.width - 2 - PLAQUE_WIDTH))
        felt.write(x, round(down * (felt.height - len(lines))), *lines)
