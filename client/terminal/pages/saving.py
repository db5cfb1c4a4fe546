"""Giving house rules a name, under which the host keeps them."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from client.protocol.names import clean_name
from client.protocol.replies import Refused
from client.protocol.requests import SaveRules
from client.terminal.pages.page import Page
from client.terminal.ui.actions import Action
from client.terminal.ui.dialog import confirmation
from client.terminal.ui.frame import Form, Sight
from engine.options import Value


class SavingPage(Page):
    def __init__(
        self,
        parent: Page,
        game: str,
        options: dict[str, Value],
        name: str,
        on_saved: Callable[[str], None],
    ) -> None:
        super().__init__(parent.app, parent.stay)
        self._parent = parent
        self._request = partial(SaveRules, game, options=options)
        self._name = name
        self._on_saved = on_saved

    def describe(self) -> Sight:
        intro = Text("What are these rules called? Everyone here will be able to pick them.")
        form = Form("saving", intro, entry=self._save, refusal=self.stay.refusal, typed=self._name)
        return Sight("Save these rules", form, [Action("escape", "Back", self._parent.come_back)])

    def _save(self, typed: str, replace: bool = False) -> None:
        async def save() -> None:
            name = clean_name(typed)
            await self.stay.session.request(self._request(name=name, replace=replace))
            self._on_saved(name)
            self._parent.come_back()

        def refused(refusal: Refused) -> None:
            if refusal.code == "rules_exist":
                said, self.stay.refusal = self.stay.refusal, ""
                again = partial(self._save, typed, replace=True)
                self.app.push_screen(confirmation("Replace them?", said, "Replace them", again))

        self.stay.attempt(save, otherwise=refused)
