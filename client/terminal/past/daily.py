"""The Daily's board, for any game and date."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from rich.text import Text

from client.protocol.replies import BoardRow, DailyBoard
from client.protocol.requests import GetDaily
from client.terminal.pages.page import Page
from client.terminal.pages.remembered import last_setup
from client.terminal.past.fairness import BoardFairness, MatchFairness
from client.terminal.past.page import PastPage
from client.terminal.past.replay import ReplayPage
from client.terminal.ui.actions import Action
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Cursor, Form, Sight
from client.terminal.ui.palette import GOLD, MUTED
from client.terminal.ui.rows import Row, cycled
from client.verifier.board import HELPED, RANKED, SHARED, entries_of
from client.wording import counted

_TITLE = "The Daily's board"
_LISTS = {
    RANKED: "A first attempt, made alone and without hints or a bot's help.",
    SHARED: "A first attempt with other people at the table, so it is not ranked.",
    HELPED: "A first attempt with a hint or a bot's help, so it is not ranked.",
}
_VERSIONS = "The host was upgraded, so a place is among those who faced the same bots."
_ATTEMPTS = {
    None: "You have no attempt at it.",
    "running": "Your attempt is under way.",
    "finished": "You have played it.",
    "abandoned": "You left your attempt unfinished.",
}


class BoardPage(PastPage):
    def __init__(self, parent: Page) -> None:
        super().__init__(parent)
        self._game = last_setup(self.stay).game
        self._day: date | None = None
        self._today: date | None = None
        """The host's, once it has answered."""
        self._board: DailyBoard | None = None
        self._cursor = Cursor()
        self._show(self._game, None)

    def _show(self, game: str, day: date | None) -> None:
        async def fetch() -> None:
            board = await self.stay.answer(GetDaily(game, day), DailyBoard)
            self._today = date.fromisoformat(board.today)
            self._board, self._day = board, day or self._today

        self._game, self._day, self._board, self._cursor = game, day, None, Cursor()
        self.load(fetch)

    def describe(self) -> Sight:
        if (board := self._board) is None:
            return self.waiting(_TITLE, *self._moves())
        versions = len({entry.bots for entry in board.ranked}) > 1
        rows = [self._row(listed, entry, versions) for listed, entry in entries_of(board)]
        streak = (
            f"Your streak is {counted(board.streak, 'day')}, and your best {board.best_streak}."
        )
        intro = Text.assemble(
            (f"{self.stay.heading(board.game, '')}, {board.day}", f"bold {GOLD}"),
            " (today)\n" if board.day == board.today else "\n",
            (f"{_ATTEMPTS[board.attempt]} {streak}", MUTED),
            (f"\n{_VERSIONS}" if versions else "", MUTED),
            "" if rows else "\n\nNobody has finished this Daily here.",
        )
        checks = [
            Action("f", "Was this fair?", lambda: BoardFairness(self, board).open()),
            Action("m", "Match", self._check_match),
        ]
        actions = [*self._moves(), *(checks if rows else ()), self.back]
        return Sight(_TITLE, Form("board", intro, rows, cursor=self._cursor), actions)

    def _moves(self) -> Iterator[Action]:
        game, day, today = self._game, self._day, self._today
        if day and today:
            if day > date.min:
                yield Action("left", "Earlier", partial(self._show, game, day - timedelta(1)))
            if day < today:
                yield Action("right", "Later", partial(self._show, game, day + timedelta(1)))
            yield Action("d", "Date", lambda: _DatePage(self, day, today).open())
        yield Action("g", "Game", partial(self._show, cycled(list(self.stay.games), game, 1), day))

    def go_to(self, day: date) -> None:
        self._show(self._game, day)

    def _row(self, listed: str, entry: BoardRow, versions: bool) -> Row:
        bots = "Other bots" if entry.bots is None else f"Bots, version {entry.bots}"
        mine = entry.player == self.stay.screen.me.player
        text = Text.assemble(
            fitted(str(entry.rank or ""), 5, GOLD),
            fitted(entry.name, 28, "bold" if mine else ""),
            f"{entry.score:>6}  ",
            fitted("won" if entry.won else "", 6),
            (bots * versions if listed == RANKED else listed, MUTED),
        )
        advice = f"{_LISTS[listed]}\nEnter replays match {entry.match}, and m checks it."
        place = (entry.match, entry.player)
        return Row(text, lambda: ReplayPage(self, entry.match).open(), help=advice, id=place)

    def _check_match(self) -> None:
        if isinstance(self._cursor.at, tuple):
            MatchFairness(self, self._cursor.at[0]).open()


class _DatePage(PastPage):
    def __init__(self, board: BoardPage, day: date, today: date) -> None:
        super().__init__(board)
        self._board, self._day, self._today = board, day, today

    def describe(self) -> Sight:
        intro = Text("Which date? Type it as YYYY-MM-DD.")
        form = Form("date", intro, entry=self._take, refusal=self.trouble, typed=str(self._day))
        return Sight(_TITLE, form, [self.back])

    def _take(self, typed: str) -> None:
        try:
            day = date.fromisoformat(typed.strip())
        except ValueError:
            self.trouble = f"That is not a date. Today would be {self._today}."
            return
        if day > self._today:
            self.trouble = f"That Daily is yet to come. Today's is {self._today}."
            return
        self._board.go_to(day)
        self.leave()
