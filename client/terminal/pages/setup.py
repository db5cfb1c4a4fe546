"""Choosing what a table plays, from the games and options that the host lists."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Any

from msgspec.structs import replace
from rich.text import Text

from client.protocol.requests import Request, Setup
from client.protocol.screen import GameInfo
from client.terminal.pages.page import Page
from client.terminal.pages.remembered import last_setup, remember
from client.terminal.ui.actions import Action
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Form, Sight
from client.terminal.ui.palette import GOLD
from client.terminal.ui.rows import Row, cycled, dial
from engine.options import DAILY, Mode, Option, Value, with_defaults, without_defaults


def value_word(value: Value) -> str:
    return "on" if value is True else "off" if value is None or value is False else str(value)


def stepped(option: Option, value: Value, by: int) -> Value:
    """An option that may be null is switched off by stepping out of its range."""
    if words := [choice.word for choice in option.choices]:
        return words[(words.index(str(value)) + by) % len(words)]
    if option.limits is None:
        return not value
    low, high = option.limits
    if value is None:
        return option.suggested or low
    moved = int(value) + by * (50 if high - low > 100 else 1)
    if option.default is None and not low <= moved <= high:
        return None
    return min(max(moved, low), high)


def _today() -> date:
    return datetime.now(UTC).date()


def _setting(label: str, value: str, adjust: Callable[[int], None], advice: str) -> Row:
    return Row(Text.assemble(fitted(label, 24), dial(value)), None, adjust, advice, label)


class SetupPage(Page):
    def __init__(
        self, parent: Page, setup: Setup, verb: str, request: Callable[[Setup], Request]
    ) -> None:
        super().__init__(parent.app, parent.stay)
        self._parent = parent
        self._start_from(setup)
        self._verb = verb
        self._request = request

    def _start_from(self, setup: Setup) -> None:
        chosen = without_defaults(self.stay.games[setup.game].options, setup.options)
        level = setup.level if setup.level in self.stay.levels else "steady"
        self._setup = replace(setup, options=chosen, level=level)

    @property
    def _game(self) -> GameInfo:
        return self.stay.games[self._setup.game]

    @property
    def _mode(self) -> Mode:
        return next(mode for mode in self._game.modes if mode.key == self._setup.mode)

    @property
    def _free(self) -> dict[Option, Value]:
        """The options that can be set in this mode, less those that would have no effect."""
        mode, options = self._mode, self._game.options
        chosen = {key: value for key, value in self._setup.options.items() if key in mode.free}
        values = with_defaults(options, mode.options | chosen)
        free = (option for option in options if option.key in mode.free)
        return {o: values[o.key] for o in free if not o.is_ignored_among(values)}

    def describe(self) -> Sight:
        setup, mode = self._setup, self._mode
        rows = [
            _setting("Game", self._game.title, self._next_game, ""),
            _setting("Mode", mode.label, self._next_mode, mode.help),
            *(
                _setting(option.label, value_word(value), partial(self._step, option), option.help)
                for option, value in self._free.items()
            ),
        ]
        if mode.key == DAILY:
            day = str(setup.day or "today")
            rows.append(_setting("Day", day, self._next_day, "An earlier day is practice."))
        else:
            advice = "How well the bots play. None of them sees more than you do."
            if setup.level == "master" and (host := self.stay.screen.host):
                advice = host.no_master or advice
            rows.append(_setting("Bots", setup.level, self._next_level, advice))
        if not mode.coached:
            advice = "Whether players may ask for a move. The others see that they did."
            rows.append(_setting("Hints", value_word(setup.hints), self._switch_hints, advice))
        rows.append(Row(Text(self._verb, f"bold {GOLD}"), self._submit, id="submit"))
        actions = [
            Action("s", self._verb, self._submit),
            Action("escape", "Back", self._parent.come_back),
        ]
        intro = Text("↑ ↓ choose a line, and ← → change it.")
        return Sight("What to play", Form("setup", intro, rows, refusal=self.stay.refusal), actions)

    def _change(self, **changes: Any) -> None:
        self._setup, self.stay.refusal = replace(self._setup, **changes), ""

    def _next_game(self, by: int) -> None:
        game = cycled(list(self.stay.games), self._setup.game, by)
        self._start_from(last_setup(self.stay, game))

    def _next_mode(self, by: int) -> None:
        self._change(mode=cycled([mode.key for mode in self._game.modes], self._setup.mode, by))

    def _step(self, option: Option, by: int) -> None:
        value = stepped(option, self._free[option], by)
        self._change(options=self._setup.options | {option.key: value})

    def _next_level(self, by: int) -> None:
        self._change(level=cycled(self.stay.levels, self._setup.level, by))

    def _switch_hints(self, _: int) -> None:
        self._change(hints=not self._setup.hints)

    def _next_day(self, by: int) -> None:
        day = (self._setup.day or _today()) + timedelta(by)
        self._change(day=day if day < _today() else None)

    def _submit(self) -> None:
        options = self._setup.options | {option.key: value for option, value in self._free.items()}
        setup = replace(self._setup, options=options)

        def accepted(_: object) -> None:
            remember(self.stay, setup)
            self._parent.come_back()

        self.stay.ask(self._request(setup), accepted)
