"""Choosing what a night plays. The host fills in the defaults, and says how long it will take."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from rich.text import Text

from client.protocol.night import NightEstimate
from client.protocol.requests import EstimateNight, NightSetup, OpenNight, Setup
from client.terminal.pages.page import Page
from client.terminal.pages.rules_form import RulesForm, setting, value_word
from client.terminal.past.page import PastPage
from client.terminal.ui.actions import Action
from client.terminal.ui.frame import Form, Sight
from client.terminal.ui.palette import GOLD
from client.terminal.ui.rows import Row, cycled
from engine.options import HOUSE
from engine.registry import GAMES

_FORMATS = {"mixer": "New company in each sitting.", "pairs": "You keep your partner all night."}


class NightSetupPage(PastPage):
    def __init__(self, parent: Page) -> None:
        super().__init__(parent)
        self._estimate: NightEstimate | None = None
        self._asked: NightSetup | None = None
        self._start_with(next(iter(self.stay.games)))

    def _start_with(self, game: str) -> None:
        self._chosen = NightSetup(Setup(game, HOUSE))
        rules = GAMES[game]
        unused = [o.key for o in rules.options if o.is_ignored_among({"rounds": 1})]
        self._rules = RulesForm(self, game, fixed=("rounds", *rules.at_a_night.sized, *unused))

    @property
    def _night(self) -> NightSetup:
        setup = replace(
            self._chosen.setup, options=self._rules.options, rules_name=self._rules.name
        )
        return replace(self._chosen, setup=setup)

    async def _fetch(self) -> None:
        self._estimate = await self.stay.answer(EstimateNight(self._night), NightEstimate)

    def describe(self) -> Sight:
        if self._asked != self._night:
            self._asked = self._night
            self.load(self._fetch)
        if self._estimate is None:
            return self.waiting("A card night")
        rows = [
            Row(Text("Open the night", f"bold {GOLD}"), self._submit),
            *self._rows(self._estimate),
        ]
        intro = Text(f"This will take about {self._estimate.minutes} minutes. ← → change a line.")
        form = Form("night setup", intro, rows, refusal=self.stay.refusal or self.trouble)
        return Sight("A card night", form, [Action("s", "Open the night", self._submit), self.back])

    def _rows(self, estimate: NightEstimate) -> Iterator[Row]:
        night, plan, game = self._chosen, estimate.plan, GAMES[self._chosen.setup.game]
        yield setting("Game", game.title, self._next_game, "")
        if len(estimate.formats) > 1 or night.format not in estimate.formats:
            yield setting("Format", night.format, self._next_format, _FORMATS[night.format])
        same = f"Every table gets the same cards, and so does one of {estimate.par_level} bots."
        yield setting("Duplicate", value_word(night.duplicate), self._switch_duplicate, same)
        yield self._number(
            "Sittings", "sittings", night.sittings, "Each is a match, freshly drawn."
        )
        yield self._number(f"{game.round_word.title()}s in each", "rounds", plan.rounds, "")
        if estimate.largest:
            yield self._number("Largest table", "largest", plan.largest, "")
        yield setting("Bots", night.setup.level, self._next_level, "They fill the empty seats.")
        yield from self._rules.rows()

    def _number(self, label: str, field: str, value: int, advice: str) -> Row:
        return setting(label, str(value), partial(self._step, field, value), advice)

    def _change(self, **changes: Any) -> None:
        self._chosen, self.stay.refusal = replace(self._chosen, **changes), ""

    def _step(self, field: str, value: int, by: int) -> None:
        self._change(**{field: max(1, value + by)})

    def _next_game(self, by: int) -> None:
        self._start_with(cycled(list(self.stay.games), self._chosen.setup.game, by))

    def _next_format(self, by: int) -> None:
        self._change(format=cycled(list(_FORMATS), self._chosen.format, by))

    def _switch_duplicate(self, _: int) -> None:
        self._change(duplicate=not self._chosen.duplicate)

    def _next_level(self, by: int) -> None:
        setup = self._chosen.setup
        self._change(setup=replace(setup, level=cycled(self.stay.levels, setup.level, by)))

    def _submit(self) -> None:
        self.stay.ask(OpenNight(self._night), lambda _: self.leave())
