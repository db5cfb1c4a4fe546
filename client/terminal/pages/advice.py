"""Hints, and the valuation of a hand at a coached table."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec
from rich.table import Table
from rich.text import Text

from client.protocol.requests import Coach, Hint
from client.terminal.pages.attempt import if_rank_may_go
from client.terminal.pages.page import TablePage
from client.terminal.table.cards import spoken
from client.terminal.table.choosing import Choosing
from client.terminal.ui.actions import Action
from client.terminal.ui.palette import GOLD, GOOD, MUTED
from engine.bots.advice import Advice, Worth
from engine.cards import SUIT_SYMBOLS, Hand
from engine.values import View
from engine.words import worded


class Adviser:
    def __init__(self, page: TablePage, choosing: Choosing) -> None:
        self._page = page
        self._choosing = choosing
        self._hint: tuple[View, Advice] | None = None
        self._valued: Hand = ()
        self._worths: tuple[Worth, ...] = ()

    def follow(self, view: View) -> None:
        if self._hint and (self._hint[0].legal, self._hint[0].hand) != (view.legal, view.hand):
            self._hint = None
        table, stay = self._page.table, self._page.stay
        coached = any(m.coached for m in stay.games[table.game].modes if m.key == table.mode)
        hand = view.hand if coached and view.phase == "bidding" and view.turn else ()
        if hand != self._valued:
            self._valued, self._worths = hand, ()
            if hand:
                stay.attempt(lambda: stay.session.insist(Coach()), partial(self._take_worths, hand))

    def _take_worths(self, hand: Hand, answer: Any) -> None:
        if hand == self._valued:
            self._worths = msgspec.convert(answer, tuple[Worth, ...])

    def _take_hint(self, asked_at: View, answer: Any) -> None:
        view = self._choosing.view
        if (asked_at.legal, asked_at.hand) == (view.legal, view.hand):
            self._hint = view, msgspec.convert(answer, Advice)
            self._choosing.suggest(self._hint[1].move)

    def actions(self) -> Iterator[Action]:
        view = self._choosing.view
        if self._page.table.hints and view.seat in view.turn:
            take = partial(self._take_hint, view)
            hint = partial(self._page.stay.ask, Hint(), take)
            yield Action("h", "Hint", partial(if_rank_may_go, self._page, "Take a hint", hint))
        if self._hint and self._hint[1].figures:
            yield Action("i", "Figures", partial(self._show_figures, self._hint[1]))
        if self._worths:
            yield Action("v", "Why these tricks", self._explain)

    def added_to(self, prompt: Text) -> Text:
        if self._hint:
            move, why = spoken(self._hint[1].move), self._hint[1].why
            lead = "Hint: " if why.startswith(move) else f"Hint: {move}. "
            source = f" ({self._hint[1].level.title()})" if self._hint[1].level else ""
            return Text.assemble((lead, f"bold {GOOD}"), why, (source, MUTED))
        if not self._worths:
            return prompt
        suits = "  ".join(f"{SUIT_SYMBOLS[w.suit]} {w.tricks:.1f}" for w in self._worths)
        total = sum(worth.tricks for worth in self._worths)
        return Text.assemble((f"Expect {total:.1f} tricks:  {suits}\n", GOOD), prompt)

    def _show_figures(self, hint: Advice) -> None:
        body = Text.assemble(hint.why, "\n\n", hint.figures)
        self._page.dialog("The figures behind the hint", body)

    def _explain(self) -> None:
        sheet = Table.grid(padding=(0, 2))
        for worth in self._worths:
            why = Text(" ".join(map(worded, worth.facts)))
            sheet.add_row(Text(f"{SUIT_SYMBOLS[worth.suit]} {worth.tricks:.1f}", GOLD), why)
        self._page.dialog("The tricks to expect", sheet)
