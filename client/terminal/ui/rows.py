"""A list whose rows do something, or hold a value that the arrows change."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.widgets import OptionList

from client.terminal.ui.palette import GOLD


class Row(Struct, frozen=True):
    text: Text
    run: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    """Given -1 or 1."""
    help: str = ""
    id: object = None
    """Lets the highlight stay with a row that moves."""


def dial(value: str) -> Text:
    less, more = (Style(color=GOLD, meta={"step": step}) for step in (-1, 1))
    return Text.assemble((" ◂ ", less), value, (" ▸ ", more))


def cycled(values: Sequence[str], present: str, step: int) -> str:
    return values[(values.index(present) + step) % len(values)] if present in values else values[0]


class Rows(OptionList):
    BINDINGS = [Binding("left", "adjust(-1)"), Binding("right", "adjust(1)")]  # noqa: RUF012

    class Used(Message):
        pass

    def __init__(self) -> None:
        super().__init__(markup=False, compact=True)
        self._rows: Sequence[Row] = ()

    @property
    def row(self) -> Row | None:
        return None if self.highlighted is None else self._rows[self.highlighted]

    def show(self, rows: Sequence[Row], *, afresh: bool = False, start: object = None) -> None:
        """`start` is the id of the row to highlight first."""
        at, was = (0, start) if afresh or not self.row else (self.highlighted or 0, self.row.id)
        changed = [row.text for row in rows] != [row.text for row in self._rows]
        self._rows = rows
        if changed:
            self.set_options([row.text for row in rows])
        if rows and (changed or afresh):
            kept = (index for index, row in enumerate(rows) if was is not None and row.id == was)
            self.highlighted = next(kept, min(at, len(rows) - 1))

    def action_adjust(self, step: int) -> None:
        if self.row and self.row.adjust:
            self.row.adjust(step)
            self.post_message(self.Used())

    def action_select(self) -> None:
        if self.row and self.row.run:
            self.row.run()
            self.post_message(self.Used())
        else:
            self.action_adjust(1)

    def on_click(self, event: events.Click) -> None:
        if (step := event.style.meta.get("step")) and "option" in event.style.meta:
            event.prevent_default()
            self.highlighted = event.style.meta["option"]
            self.action_adjust(step)
