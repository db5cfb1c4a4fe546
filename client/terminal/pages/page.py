"""A page lasts while the client stays in one place, and says what is to be seen there."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from rich.console import RenderableType
from rich.text import Text
from textual.app import App

from client.protocol.screen import TableView
from client.terminal.stay import Stay
from client.terminal.ui.dialog import Choice, Dialog
from client.terminal.ui.frame import Sight


class Page(ABC):
    def __init__(self, app: App[Any], stay: Stay) -> None:
        self.app = app
        self.stay = stay
        self.detour: Page | None = None
        """Shown in this page's place for a while."""

    @abstractmethod
    def describe(self) -> Sight: ...

    @property
    def shown(self) -> "Page":
        return self.detour.shown if self.detour else self

    def come_back(self) -> None:
        self.detour = None

    @property
    def me(self) -> str | None:
        return self.stay.screen.me.player

    def dialog(
        self, heading: str, body: RenderableType | None = None, choices: Sequence[Choice] = ()
    ) -> None:
        self.app.push_screen(Dialog(heading, body, choices))

    def confirm(self, question: str, consequence: str, yes: str, run: Callable[[], object]) -> None:
        self.dialog(question, Text(consequence), [("No, go back", lambda: None), (yes, run)])


class TablePage(Page):
    @property
    def table(self) -> TableView:
        assert self.stay.screen.table is not None
        return self.stay.screen.table

    @property
    def leads(self) -> bool:
        return self.table.leader == self.me

    @property
    def counts_as_daily(self) -> bool:
        return self.table.day is not None and not self.table.practice

    @property
    def is_waiting(self) -> bool:
        """Whether this watcher has asked to be in the next match."""
        return any(sitter.player == self.me for sitter in self.table.waiting)

    @property
    def leader_name(self) -> str:
        leaders = (s.name for s in self.table.seats if s.player and s.player == self.table.leader)
        return next(leaders, "someone")
