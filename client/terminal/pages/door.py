"""Getting in: a name, and a knock where the invite is missing or the name is already a player's."""

from functools import partial
from typing import Any

from rich.text import Text
from textual.app import App

from client.link import Link
from client.protocol.names import clean_name
from client.protocol.replies import Refused
from client.protocol.requests import Claim, Name
from client.terminal.pages.page import Page
from client.terminal.stay import Stay
from client.terminal.ui.actions import Action
from client.terminal.ui.frame import Form, Sight
from client.terminal.ui.palette import BAD, GOLD, LIT, MUTED
from client.terminal.ui.rows import Row

_WELCOME = Text.assemble("♠ ", ("♥ ", BAD), ("cardtable", f"bold {GOLD}"), (" ♦", BAD), " ♣\n\n")
_LOCKED_OUT = (
    "\n\nIf you are the owner and no other device of yours can answer, run\n"
    "`cardtable invite --owner` on the host's computer, and join with that link."
)


class DoorPage(Page):
    def __init__(self, app: App[Any], stay: Stay, name: str | None) -> None:
        super().__init__(app, stay)
        self._name = ""
        self._taken = False
        self._claim: Claim = "new"
        self._digits: str | None = None
        self._knocked_on: Link | None = None
        if name:
            self._enter(name)

    def describe(self) -> Sight:
        link = self.stay.session.link
        # A knock belongs to one connection, and so do its digits.
        if self._knocked_on and link and link is not self._knocked_on:
            self._knock(self._claim)
        actions = [Action("ctrl+c", "Quit", self.app.exit)]
        if self._knocked_on:
            return Sight("Knocking", self._knocking(), actions)
        if self._taken:
            return Sight("Welcome", self._name_taken(), actions)
        intro = _WELCOME + Text("What should the others call you?")
        if not (me := self.stay.screen.me).admitted:
            why = "The owner removed you" if me.was == "removed" else "You came without an invite"
            intro.append(f"\n{why}, so you will knock to be let in.", MUTED)
        form = Form("name", intro, entry=self._enter, refusal=self.stay.refusal)
        return Sight("Welcome", form, actions)

    def _knocking(self) -> Form:
        intro = _WELCOME + Text(f"Knocking as {self._name}.")
        if self._digits and self.stay.session.link:
            if self.stay.screen.owner_here:
                intro.append(" The host's owner should see these same digits:\n\n")
            else:
                intro.append(" No owner is connected. Ask them to open the game, and compare:\n\n")
            intro.append(f"  {self._digits[:3]} {self._digits[3:]}  ", LIT)
            intro.append("\n\nWaiting to be let in…" + _LOCKED_OUT, MUTED)
        return Form("knocking", intro)

    def _name_taken(self) -> Form:
        rows = [
            Row(Text("I am someone else: add a number"), self._be_namesake),
            Row(Text("That is me: ask the owner to link this device"), partial(self._knock, "me")),
            Row(Text("Choose another name"), self._start_again),
        ]
        intro = _WELCOME + Text(f"Someone here is already called {self._name}.")
        return Form("taken", intro, rows, refusal=self.stay.refusal)

    def _enter(self, typed: str) -> None:
        try:
            self._name = clean_name(typed)
        except Refused as refusal:
            self.stay.refusal = refusal.text
            return
        if self.stay.screen.me.admitted:
            request = Name(self._name)
            self.stay.attempt(lambda: self.stay.session.insist(request), otherwise=self._refused)
        else:
            self._knock("new")

    def _be_namesake(self) -> None:
        if self.stay.screen.me.admitted:
            self.stay.ask(Name(self._name, numbered=True))
        else:
            self._knock("namesake")

    def _refused(self, refusal: Refused) -> None:
        self._start_again()
        if refusal.code == "name_taken":
            self._taken, self.stay.refusal = True, ""

    def _knock(self, claim: Claim) -> None:
        session = self.stay.session
        self._claim, self._knocked_on, self._digits = claim, session.link, None
        self.stay.attempt(lambda: session.knock(self._name, claim), self._show, self._refused)

    def _show(self, digits: str) -> None:
        self._knocked_on, self._digits = self.stay.session.link, digits

    def _start_again(self) -> None:
        self._taken, self._knocked_on = False, None
