"""The host's tables, for someone who is at none."""

from functools import partial

from rich.text import Text

from client.protocol.requests import Open, Sit, Watch
from client.protocol.screen import TableCard
from client.terminal.night.entrances import open_nights, rows_to_nights
from client.terminal.pages.invite import show_invite
from client.terminal.pages.menus import host_choices
from client.terminal.pages.page import Page
from client.terminal.pages.remembered import last_setup
from client.terminal.pages.setup import SetupPage
from client.terminal.past.entrances import rows_to_the_past
from client.terminal.ui.actions import Action
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Form, Sight
from client.terminal.ui.palette import GOLD, MUTED
from client.terminal.ui.rows import Row
from client.wording import counted


class TablesPage(Page):
    def describe(self) -> Sight:
        screen = self.stay.screen
        rows = [*open_nights(self), *map(self._row, screen.lobby)]
        advice = "Choose a game. Bots take the seats that people do not."
        rows.append(Row(Text("Open a new table", GOLD), self._set_up, help=advice))
        rows += [*rows_to_the_past(self), *rows_to_nights(self)]
        what = (
            "Choose a table, or open one."
            if screen.lobby or screen.nights
            else "No table is open yet."
        )
        intro = Text(f"Hello, {screen.me.name}. {what}")
        actions = [
            Action("n", "New table", self._set_up),
            Action("w", "Watch" if self._watchable() else "", self._choose_to_watch),
            Action("i", "Invite", partial(show_invite, self)),
            Action("m", "Menu", lambda: self.dialog("Menu", choices=host_choices(self))),
            Action("q", "Quit", self.app.exit),
        ]
        form = Form("tables", intro, rows, refusal=self.stay.refusal)
        return Sight("Tables", form, actions)

    def _heading(self, card: TableCard) -> str:
        if card.practice:
            return f"{self.stay.heading(card.game, '')}, Practice"
        return self.stay.heading(card.game, card.mode, card.rules_name)

    def _row(self, card: TableCard) -> Row:
        sits = card.mine or (card.stage == "lobby" and card.bots > 0)
        if card.stage == "lobby":
            state = counted(card.bots, "free seat") if card.bots else "full"
        else:
            state = "paused" if card.paused else "over" if card.stage == "over" else "playing"
        verb = "Return" if card.mine else "Sit" if sits else "" if card.locked else "Watch"
        text = Text.assemble(
            fitted(str(card.id), 4, MUTED),
            fitted(self._heading(card), 26),
            fitted(", ".join(card.people) or "nobody yet", 20),
            fitted(f" {state}", 15, MUTED),
            (verb, GOLD),
        )
        advice = " · ".join(filter(None, (card.rules_name, ", ".join(card.people))))
        request = Sit(card.id) if sits else Watch(card.id)
        return Row(text, partial(self.stay.ask, request), help=advice, id=card.id)

    def _watchable(self) -> list[TableCard]:
        return [card for card in self.stay.screen.lobby if not card.locked]

    def _choose_to_watch(self) -> None:
        choices = [
            (f"Table {card.id}: {self._heading(card)}", partial(self.stay.ask, Watch(card.id)))
            for card in self._watchable()
        ]
        if choices:
            self.dialog("Watch which table?", choices=choices)

    def _set_up(self) -> None:
        SetupPage(self, last_setup(self.stay), "Open the table", Open).open()
