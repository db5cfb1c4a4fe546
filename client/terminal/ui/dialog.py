"""A box over the page: something to read, a few things to choose from, or both."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from client.terminal.ui.actions import Action, buttons, key_of
from client.terminal.ui.rows import Row, Rows

Choice = tuple[str, Callable[[], object]]


class Dialog(ModalScreen[None]):
    def __init__(
        self, heading: str, body: RenderableType | None = None, choices: Sequence[Choice] = ()
    ) -> None:
        super().__init__()
        self._heading = heading
        self._body = body
        self._choices = choices

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Static(Text(self._heading), classes="heading")
            if self._body is not None:
                with VerticalScroll(can_focus=not self._choices):
                    yield Static(self._body, markup=False)
            if self._choices:
                yield Rows()
            yield Static(buttons([Action("escape", "Close", self.close)]), classes="closer")

    def on_mount(self) -> None:
        rows = [Row(Text(label), partial(self._choose, run)) for label, run in self._choices]
        for widget in self.query(Rows):
            widget.show(rows)

    def _choose(self, run: Callable[[], object]) -> None:
        if self.is_active:
            self.close()
            run()

    def close(self) -> None:
        if self.is_active:
            self.dismiss()

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape" or (event.key == "enter" and not self._choices):
            self.close()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self or key_of(event) == "escape":
            self.close()
