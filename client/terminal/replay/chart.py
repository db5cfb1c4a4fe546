"""The score over a match, or a rating over many, as lines of Braille dots."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from client.terminal.ui.fitting import fitted
from client.terminal.ui.palette import LINES, MUTED

_COLUMNS, _ROWS = 44, 14
_AXIS, _LEGEND = 6, 19
_BLANK = 0x2800
# The bit of a Braille character for each of its dots, by row and then column.
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))

_Cells = dict[tuple[int, int], tuple[int, str]]


def _plot(cells: _Cells, scores: Sequence[int], low: int, high: int, colour: str) -> None:
    across, down = _COLUMNS * 2 - 1, _ROWS * 4 - 1
    points = [
        (number / (len(scores) - 1) * across, (high - score) / (high - low) * down)
        for number, score in enumerate(scores)
    ]
    for (x0, y0), (x1, y1) in pairwise(points):
        dots = int(max(x1 - x0, abs(y1 - y0))) + 1
        for dot in range(dots + 1):
            x, y = round(x0 + (x1 - x0) * dot / dots), round(y0 + (y1 - y0) * dot / dots)
            bits, _ = cells.get((y // 4, x // 2), (0, ""))
            cells[y // 4, x // 2] = (bits | _DOTS[y % 4][x % 2], colour)


def score_chart(totals: Sequence[Sequence[int]], sides: Sequence[str], round_word: str) -> Text:
    """`totals` holds each side's after each round."""
    if not totals:
        return Text(f"No {round_word} has been scored yet.")
    scores = [[0, *side] for side in zip(*totals, strict=True)]
    low = min(map(min, scores))
    high = max(low + 1, *map(max, scores))
    cells: _Cells = {}
    for line, colour in zip(scores, LINES, strict=False):
        _plot(cells, line, low, high, colour)
    ranked = sorted(range(len(sides)), key=lambda side: -scores[side][-1])
    labels = {round(high / (high - low) * (_ROWS - 1)): "0", 0: str(high), _ROWS - 1: str(low)}
    legend = [fitted(f"{scores[s][-1]:>5} {sides[s]}", _LEGEND, LINES[s]) for s in ranked]
    return _framed(cells, labels, legend, f"{round_word} {len(totals)}")


def rating_chart(ratings: Sequence[int], matches: int) -> Text:
    """Of two or more ratings, spread evenly over that many matches."""
    low = min(ratings)
    high = max(low + 1, *ratings)
    cells: _Cells = {}
    _plot(cells, ratings, low, high, LINES[0])
    return _framed(cells, {0: str(high), _ROWS - 1: str(low)}, (), f"match {matches}")


def _framed(cells: _Cells, labels: dict[int, str], legend: Sequence[Text], end: str) -> Text:
    """With `labels` by row on the left, the `legend` on the right, and `end` under the last dot."""
    chart = Text()
    for row in range(_ROWS):
        chart.append(f"{labels.get(row, ''):>{_AXIS - 1}}{'┤' if row in labels else '│'}", MUTED)
        for column in range(_COLUMNS):
            bits, colour = cells.get((row, column), (0, ""))
            chart.append(chr(_BLANK + bits) if bits else " ", colour)
        if row < len(legend):
            chart.append(legend[row])
        chart.append("\n")
    chart.append(f"{'└':>{_AXIS}}{'─' * _COLUMNS}\n{'':{_AXIS}}start{end:>{_COLUMNS - 5}}", MUTED)
    return chart
