"""Standings and nights as CSV files, for the page and the commands alike."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import zip_longest

from client.protocol.night import NightReport
from client.protocol.standings import Placing
from host.history.text_cells import text_cell

Cell = str | float | date | None


def standings_csv(games: Mapping[str, Iterable[Placing]], separator: str) -> bytes:
    columns = ("place", "game", "name", "matches", "wins", "mean_score", "rating", "provisional")
    rows = (
        [game if column == "game" else getattr(placing, column) for column in columns]
        for game, placings in games.items()
        for placing in placings
    )
    return as_csv(columns, rows, separator)


def nights_csv(reports: Iterable[NightReport], separator: str) -> bytes:
    rows: list[tuple[Cell, ...]] = []
    sittings = 0
    for report in reports:
        night = report.summary
        about = (night.id, date.fromtimestamp(night.started / 1000), night.plan.game)
        for row in report.standings:
            rows.append((*about, row.place, row.name, row.percent, row.margin, *row.sittings))
            sittings = max(sittings, len(row.sittings))
    columns = ["night", "date", "game", "place", "name", "percent", "margin"]
    return as_csv(columns + [f"sitting_{n + 1}" for n in range(sittings)], rows, separator)


def as_csv(columns: Sequence[str], rows: Iterable[Sequence[Cell]], separator: str) -> bytes:
    # The csv module would put a figure with a decimal comma in quotes, which can make it text.
    lines = (
        separator.join(_written(cell, separator) for cell, _ in zip_longest(row, columns))
        for row in (columns, *rows)
    )
    # Without the byte-order mark, Excel reads the file in the computer's own code page.
    return "".join(f"{line}\r\n" for line in lines).encode("utf-8-sig")


def _written(cell: Cell, separator: str) -> str:
    if isinstance(cell, str):
        return text_cell(cell, separator)
    if isinstance(cell, float):
        return f"{cell:z.1f}".replace(".", "," if separator == ";" else ".")
    return "" if cell is None else str(cell)
