"""The terminal client: it keeps a session running, and shows the page that its screen calls for."""

import sys
from collections.abc import Callable, Coroutine
from typing import Any

from msgspec.structs import replace
from rich.text import Text

from client.link import Shut
from client.protocol.requests import Name, Sit
from client.session import Session
from client.terminal.night.page import NightPage
from client.terminal.pages.door import DoorPage
from client.terminal.pages.lobby import LobbyPage
from client.terminal.pages.match import MatchPage
from client.terminal.pages.notices import most_pressing
from client.terminal.pages.page import Page
from client.terminal.pages.tables import TablesPage
from client.terminal.stay import Stay
from client.terminal.ui.frame import Form, FramedApp, Sight


class TerminalClient(FramedApp[Exception]):
    """Exits with the error that ended the stay, or with nothing if the player quit."""

    def __init__(self, session: Session, name: str | None, table: int | None) -> None:
        super().__init__()
        self.stay = Stay(session, self.run_worker, self.frame.redraw_soon)
        self._given_name = name
        self._wanted_table = table
        self._page: Page | None = None
        self._place: object = None
        self._question: int | None = None

    def on_mount(self) -> None:
        self.set_interval(1, self.stay.tick)
        for work in (self.stay.session.run, self.stay.witness.run):
            self.run_worker(self._until_shut(work))

    async def _until_shut(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            await work()
        except (Shut, OSError) as error:
            self.exit(error)

    def describe(self) -> Sight:
        try:
            self.stay.catch_up()
        except Shut as error:
            self.exit(error)
        if not self.stay.session.screen:
            waiting = Text(f"Connecting to {self.stay.session.invite.address}…")
            return Sight("cardtable", Form("connecting", waiting))
        page = self._present_page()
        sight = page.shown.describe()
        return replace(sight, notice=most_pressing(self.stay, self.push_screen))

    def _present_page(self) -> Page:
        me, table, play = self.stay.screen.me, self.stay.screen.table, self.stay.screen.play
        night = None if table else self.stay.screen.night
        place = (me.player, table and table.id, play and play.tag, night and night.id)
        if self._page is None or place != self._place:
            self._place, self._page = place, self._open_page()
            self._close_dialogs()
        asked = self.stay.question
        was, self._question = self._question, asked.number if asked else None
        # The whole table waits for the answer, so nothing may hide the question.
        if self._question not in (None, was):
            self._page.come_back()
            self._close_dialogs()
            self.bell()
        return self._page

    def _close_dialogs(self) -> None:
        if len(self.screen_stack) > 1:
            self.frame.pop_until_active()

    def _open_page(self) -> Page:
        stay, screen = self.stay, self.stay.screen
        if not screen.me.player:
            name, self._given_name = self._given_name, None
            return DoorPage(self, stay, name)
        if self._page:
            stay.refusal = ""
        self._follow_arguments()
        if screen.table is None:
            tables = TablesPage(self, stay)
            if screen.night:
                NightPage(tables).open()
            return tables
        return MatchPage(self, stay) if screen.play else LobbyPage(self, stay)

    def _follow_arguments(self) -> None:
        if self._given_name and self._given_name != self.stay.screen.me.name:
            self.stay.ask(Name(self._given_name))
        if self._wanted_table is not None:
            self.stay.ask(Sit(self._wanted_table))
        self._given_name = self._wanted_table = None


def play_in_terminal(session: Session, name: str | None, table: int | None) -> None:
    """Raises Shut."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Shut("Playing needs a terminal, and this is a pipe or a file; or add --bot LEVEL.")
    client = TerminalClient(session, name, table)
    if error := client.run():
        raise error
    if client.return_code:
        sys.exit(client.return_code)
