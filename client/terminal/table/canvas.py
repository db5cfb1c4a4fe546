"""A rectangle of cells to draw on. What falls outside it is cut off."""

from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from client.terminal.ui.palette import FELT, INK

_BACKGROUND = Style(color=INK, bgcolor=FELT)


class Canvas:
    def __init__(self, width: int, height: int, console: Console) -> None:
        self.width, self.height = max(width, 0), max(height, 0)
        self.console = console
        self.lines = [Strip.blank(self.width, _BACKGROUND)] * self.height

    def paste(self, x: int, y: int, strips: Iterable[Strip]) -> None:
        for row, strip in enumerate(strips, y):
            start, end = max(x, 0), min(x + strip.cell_length, self.width)
            if 0 <= row < self.height and start < end:
                line, piece = self.lines[row], strip.crop(start - x, end - x)
                self.lines[row] = Strip.join([line.crop(0, start), piece, line.crop(end)])

    def write(self, x: int, y: int, *lines: Text) -> None:
        # Assembling turns a text's own style into a span, without which `render` drops it.
        strips = (Strip(Text.assemble(line).render(self.console)) for line in lines)
        self.paste(x, y, (strip.apply_style(_BACKGROUND) for strip in strips))

    def centre(self, y: int, *lines: Text) -> None:
        for row, line in enumerate(lines, y):
            self.write((self.width - line.cell_len) // 2, row, line)

    def flush_right(self, y: int, *lines: Text) -> None:
        for row, line in enumerate(lines, y):
            self.write(self.width - 2 - line.cell_len, row, line)

    def laid_out(self, renderable: RenderableType, width: int) -> list[Strip]:
        options = self.console.options.update(width=max(width, 1), height=None)
        lines = self.console.render_lines(renderable, options)
        return [Strip(line).apply_style(_BACKGROUND) for line in lines]
