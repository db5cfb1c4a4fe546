"""What bots make with a match's own cards, filled in as the host works it out."""

from itertools import zip_longest

from rich.console import Group
from rich.table import Table
from rich.text import Text

from client.protocol.requests import GetPar
from client.protocol.screen import Par
from client.terminal.pages.page import Page
from client.terminal.past.page import PastPage
from client.terminal.ui.frame import Reading, Sight
from client.terminal.ui.palette import BAD, GOLD, MUTED
from client.wording import by_side, percentages, side_names
from engine.registry import GAMES
from engine.words import worded

Line = tuple[str, int, int | None]


def _comparison(heading: str, lines: list[Line]) -> Table:
    table = Table(box=None, header_style=GOLD)
    table.add_column(Text(heading), width=34, no_wrap=True)
    for column in ("Made", "Par", "+/-"):
        table.add_column(Text(column), justify="right", width=6)
    for label, made, par in lines:
        compared = ("…", "") if par is None else (str(par), f"{made - par:+}")
        table.add_row(Text(label), str(made), *compared)
    return table


def _status(par: Par, word: str) -> Text:
    bots, done = f"{par.level.title()}s", len(par.points)
    if par.failed:
        return Text(worded(par.failed), BAD)
    if done < len(par.made):
        return Text(f"{bots} are playing {word} {done + 1} of {len(par.made)}…")
    return Text(f"Par is what {bots} make with the same cards.")


def _sheet(par: Par, word: str, player: str | None) -> Group:
    """It goes round by round for that player's side."""
    names = side_names(par.sides, [who.name for who in par.players])
    own = par.sides[next((seat for seat, who in enumerate(par.players) if who.player == player), 0)]
    shares = [Text(by_side(names, percentages(par.percents)), "bold")] if par.percents else []
    so_far = par.made[: len(par.points)]
    totals: list[Line] = [
        (name, sum(made[side] for made in so_far), sum(points[side] for points in par.points))
        for side, name in enumerate(names)
    ]
    rounds: list[Line] = [
        (f"{word.title()} {number}", made[own], points[own] if points else None)
        for number, (made, points) in enumerate(zip_longest(par.made, par.points), 1)
    ]
    in_all = (_comparison("In all", totals), Text()) if so_far else ()
    by_round = _comparison(names[own], rounds)
    method = Text("\n" + " ".join(map(worded, par.method)), MUTED)
    return Group(_status(par, word), *shares, Text(), *in_all, by_round, method)


class ParPage(PastPage):
    def __init__(self, parent: Page, number: int) -> None:
        super().__init__(parent)
        self._number = number
        self._asked_on: object = None

    def describe(self) -> Sight:
        stay, title = self.stay, f"Par for match {self._number}"
        # The host stops working on it when a connection drops, so each new one asks.
        if stay.session.link not in (None, self._asked_on):
            self._asked_on = stay.session.link
            self.load(lambda: stay.session.insist(GetPar(self._number)))
        par = stay.screen.par
        if self.trouble or par is None or par.match != self._number:
            return self.waiting(title)
        sheet = _sheet(par, GAMES[par.game].round_word, stay.screen.me.player)
        return Sight(title, Reading("par", sheet), [self.back])
