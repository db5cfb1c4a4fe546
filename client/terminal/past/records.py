"""A player's records: a total for each game, and under each its parts."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from client.protocol.replies import GameTotal, PlayerRecord
from client.protocol.requests import GetTotals
from client.terminal.pages.page import Page
from client.terminal.pages.rules_form import value_word
from client.terminal.past.page import FetchedPage, PastPage
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Cursor, Form, Sight
from client.terminal.ui.palette import GOLD, MUTED
from client.terminal.ui.rows import Row
from client.wording import counted
from engine.option_words import mode_label, option_label
from engine.words import say

_TITLE = "Records"
_LABEL = 30
_BOTS = {"all": "", "none": ", no bots"}


def _line(label: str, figures: tuple[object, ...], style: str = "") -> Text:
    columns = zip(figures, (8, 6, 6, 8, 10), strict=True)
    return Text.assemble(fitted(label, _LABEL), *(f"{f:>{n}}" for f, n in columns), style=style)


_COLUMNS = _line("", ("Matches", "Wins", "Rate", "Streak", "Top score"), MUTED)


def _row(label: str, record: PlayerRecord, run: Callable[[], object], advice: str) -> Row:
    rate = f"{record.wins / max(record.matches, 1):.0%}"
    best = "-" if record.best_score is None else record.best_score
    figures = (record.matches, record.wins, rate, record.streak, best)
    return Row(_line(label, figures), run, help=advice, id=label)


def _details(record: PlayerRecord) -> Text:
    counts = {say("person-best-streak"): record.best_streak}
    counts |= {say(f"tally-{code}"): count for code, count in record.tally.items()}
    lines = [Text.assemble(fitted(label, 30), f"{n:,}") for label, n in counts.items()]
    if record.friends:
        lines.append(Text(f"\n{'Friend':30}{'Won together':16}Finished above them", GOLD))
    for friend in record.friends:
        beside = f"{friend.won_beside} of {friend.beside}" if friend.beside else "–"
        against = f"{friend.won_against} of {friend.against}" if friend.against else "–"
        lines.append(Text.assemble(fitted(friend.name, 30), fitted(beside, 16), against))
    return Text("\n").join(lines)


def open_records(parent: Page) -> None:
    async def make(page: FetchedPage) -> Sight:
        totals = await page.stay.answer(GetTotals(), list[GameTotal])
        rows = [_game_row(page, game) for game in totals]
        intro = _COLUMNS if rows else Text("You have no finished match that counts yet.")
        return Sight(_TITLE, Form("records", intro, rows, cursor=Cursor()), [page.back])

    FetchedPage(parent, _TITLE, make).open()


def _game_row(page: Page, game: GameTotal) -> Row:
    advice = f"Enter breaks it down into {counted(len(game.parts), 'record')}."
    title = page.stay.heading(game.total.game, "")
    return _row(title, game.total, _Breakdown(page, game).open, advice)


class _Breakdown(PastPage):
    def __init__(self, parent: Page, game: GameTotal) -> None:
        super().__init__(parent)
        self._game = game

    def describe(self) -> Sight:
        total = self._game.total
        labelled = [("All matches", total), *((self._label(p), p) for p in self._game.parts)]
        rows = [
            _row(label, record, partial(self._show, label, record), f"{label}. Enter shows more.")
            for label, record in labelled
        ]
        title = f"{_TITLE} · {self.stay.heading(total.game, '')}"
        return Sight(title, Form("breakdown", _COLUMNS, rows), [self.back])

    def _label(self, record: PlayerRecord) -> str:
        game = self.stay.games.get(record.game)
        options = {option.key: option for option in game.options} if game else {}
        chosen = [
            f"{option_label(record.game, key)} {value_word(value, options[key])}"
            for key, value in (record.options or {}).items()
            if key in options and value != options[key].default
        ]
        bots = _BOTS.get(record.level, f", {record.level} bots")
        return ", ".join(
            [(record.rules_name or mode_label(record.game, record.mode)) + bots, *chosen]
        )

    def _show(self, label: str, record: PlayerRecord) -> None:
        self.dialog(label, _details(record))
