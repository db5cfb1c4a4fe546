"""Pages that are opened from another, most of which ask the host for what they show."""

from collections.abc import Awaitable, Callable
from typing import Self

from msgspec.structs import replace
from rich.text import Text
from textual.worker import Worker

from client.protocol.names import printable
from client.protocol.replies import Refused
from client.terminal.pages.page import Page
from client.terminal.ui.actions import Action
from client.terminal.ui.frame import Form, Reading, Sight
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

    def load(self, work: Callable[[], Awaitable[object]]) -> None:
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


class FetchedPage(PastPage):
    """Its sight is made once, from the host's answers. Until then it waits, under `title`."""

    def __init__(self, parent: Page, title: str, make: Callable[[Self], Awaitable[Sight]]) -> None:
        super().__init__(parent)
        self._title = title
        self.show(make)

    def show(self, make: Callable[[Self], Awaitable[Sight]]) -> None:
        self._sight: Sight | None = None

        async def keep() -> None:
            self._sight = await make(self)

        self.load(keep)

    def describe(self) -> Sight:
        return self._sight or self.waiting(self._title)


class EntryPage(PastPage):
    """Asks for a line of text."""

    def __init__(self, parent: Page, title: str, form: Form) -> None:
        super().__init__(parent)
        self._title, self._form = title, form

    def describe(self) -> Sight:
        return Sight(self._title, replace(self._form, refusal=self.stay.refusal), [self.back])
