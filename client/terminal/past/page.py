"""A page that is opened from another, and that asks the host for what it shows."""

from collections.abc import Awaitable, Callable

from rich.text import Text
from textual.worker import Worker

from client.protocol.names import printable
from client.protocol.replies import Refused
from client.terminal.pages.page import Page
from client.terminal.ui.actions import Action
from client.terminal.ui.frame import Reading, Sight
from client.terminal.ui.palette import BAD, MUTED


class PastPage(Page):
    def __init__(self, parent: Page) -> None:
        super().__init__(parent.app, parent.stay)
        self.trouble = ""
        """Why what was last asked for cannot be shown."""
        self.back = Action("escape", "Back", self.leave)
        self._parent = parent
        self._loading: Worker[None] | None = None

    def open(self) -> None:
        self._parent.detour = self

    def leave(self) -> None:
        self._stop_loading()
        self._parent.come_back()

    def load(self, work: Callable[[], Awaitable[None]]) -> None:
        """In place of any earlier work, so that a late answer never covers a newer one."""

        async def see_through() -> None:
            try:
                await work()
            except Refused as refusal:
                self.trouble = printable(refusal.text)
            self.stay.changed()

        self._stop_loading()
        self.trouble, self._loading = "", self.app.run_worker(see_through)

    def _stop_loading(self) -> None:
        if self._loading:
            self._loading.cancel()

    def waiting(self, title: str, *actions: Action) -> Sight:
        """What to show while there is no answer."""
        text = Text(self.trouble, BAD) if self.trouble else Text("Asking the host…", MUTED)
        return Sight(title, Reading("waiting", text), [*actions, self.back])
