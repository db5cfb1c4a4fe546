"""Making text fit a number of cells, of which a character may take none, one or two."""

from rich.text import Text


def clipped(text: str | Text, width: int, style: str = "") -> Text:
    line = Text.assemble(text, style=style)
    line.truncate(max(width, 1), overflow="ellipsis")
    return line


def fitted(text: str | Text, width: int, style: str = "") -> Text:
    """Cut or padded to exactly this width."""
    line = clipped(text, width, style)
    line.pad_right(width - line.cell_len)
    return line


def spread(left: Text, right: Text, width: int) -> Text:
    """The left gives way when both do not fit."""
    gap = " " if right else ""
    return Text.assemble(fitted(left, width - right.cell_len - len(gap)), gap, right)
