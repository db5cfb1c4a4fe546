"""A page lasts while the client stays in one place, and says what is to be seen there."""

from abc import ABC, abstractmethod
from typing import Any

from textual.app import App

from client.protocol.screen import TableView
from client.terminal.stay import Stay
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


class TablePage(Page):
    @property
    def table(self) -> TableView:
        assert self.stay.screen.table is not None
        return self.stay.screen.table

    @property
    def leads(self) -> bool:
        return self.table.leader == self.stay.screen.me.player

    @property
    def counts_as_daily(self) -> bool:
        return self.table.day is not None and not self.table.practice

    @property
    def is_waiting(self) -> bool:
        """Whether this watcher has asked to be in the next match."""
        return any(sitter.player == self.stay.screen.me.player for sitter in self.table.waiting)

    @property
    def leader_name(self) -> str:
        leaders = (s.name for s in self.table.seats if s.player and s.player == self.table.leader)
        return next(leaders, "someone")
