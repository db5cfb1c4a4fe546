"""What bots make with a match's own cards, filled in as the host works it out."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from client.protocol.requests import GetPar
from client.protocol.screen import Par
from client.terminal.pages.page import Page
from client.terminal.past.page import PastPage
from client.terminal.ui.frame import Reading, Sight
from client.terminal.ui.palette import BAD, GOLD, MUTED

Line = tuple[str, int, int | None]


def _comparison(heading: str, bots: str, lines: list[Line]) -> Table:
    table = Table(box=None, header_style=GOLD)
    table.add_column(Text(heading), width=34, no_wrap=True)
    for column in ("Made", bots, "Over par"):
        table.add_column(Text(column), justify="right")
    for label, made, par in lines:
        compared = ("…", "") if par is None else (str(par), f"{made - par:+}")
        table.add_row(Text(label), str(made), *compared)
    return table


def _side_name(par: Par, side: int) -> str:
    return " & ".join(
        who.name for who, at in zip(par.players, par.sides, strict=True) if at == side
    )


class ParPage(PastPage):
    def __init__(self, parent: Page, number: int) -> None:
        super().__init__(parent)
        self._number = number
        self._asked_on: object = self.stay.session.link
        self.load(self._ask)

    async def _ask(self) -> None:
        await self.stay.session.insist(GetPar(self._number))

    def describe(self) -> Sight:
        par, title, link = (
            self.stay.screen.par,
            f"Par for match {self._number}",
            self.stay.session.link,
        )
        if link and link is not self._asked_on:
            # The host stopped working on it when the last connection dropped.
            self._asked_on = link
            self.load(self._ask)
        if self.trouble or par is None or par.match != self._number:
            return self.waiting(title)
        return Sight(title, Reading("par", self._sheet(par)), [self.back])

    def _sheet(self, par: Par) -> Group:
        bots, word, done = (
            f"{par.level.title()}s",
            self.stay.games[par.game].round_word,
            len(par.points),
        )
        status = Text(f"This is what {bots} make with the same cards.")
        if par.failed:
            status = Text(par.failed, BAD)
        elif done < len(par.made):
            status = Text(f"{bots} are playing {word} {done + 1} of {len(par.made)}…")
        totals: list[Line] = [
            (
                _side_name(par, side),
                sum(r[side] for r in par.made[:done]),
                sum(r[side] for r in par.points),
            )
            for side in range(len(par.made[0]))
        ]
        me = self.stay.screen.me.player
        own = next(
            (at for who, at in zip(par.players, par.sides, strict=True) if who.player == me), 0
        )
        rounds: list[Line] = [
            (
                f"{word.title()} {index + 1}",
                made[own],
                par.points[index][own] if index < done else None,
            )
            for index, made in enumerate(par.made)
        ]
        tables = [
            _comparison("In all", bots, totals),
            _comparison(_side_name(par, own), bots, rounds),
        ]
        return Group(status, "", tables[0], "", tables[1], "", Text(par.method, MUTED))
