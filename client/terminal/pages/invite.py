"""The invite as a QR code and a link, filling the screen."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Static

from client.terminal.pages.page import Page
from client.terminal.qr import qr_lines
from client.terminal.ui.actions import Action, buttons, key_of


class InviteScreen(Screen[None]):
    def __init__(self, links: tuple[str, ...]) -> None:
        super().__init__()
        self._links = list(links)
        self._actions = [
            Action("c", "Copy the link", lambda: self.app.copy_to_clipboard(self._links[0])),
            *([Action("a", "Another address", self._next_address)] if len(links) > 1 else []),
            Action("escape", "Close", self.dismiss),
        ]

    def compose(self) -> ComposeResult:
        yield Static(self._invite())

    def _invite(self) -> Text:
        code = [Text(line, "#ffffff on #000000") for line in qr_lines(self._links[0])]
        return Text("\n").join([*code, Text(self._links[0]), buttons(self._actions)])

    def _next_address(self) -> None:
        self._links.append(self._links.pop(0))
        self.query_one(Static).update(self._invite())

    def on_key(self, event: events.Key | events.Click) -> None:
        for action in self._actions:
            if action.key == key_of(event) and self.is_active:
                action.run()

    on_click = on_key


def show_invite(page: Page) -> None:
    if host := page.stay.screen.host:
        page.app.push_screen(InviteScreen(host.invites))
