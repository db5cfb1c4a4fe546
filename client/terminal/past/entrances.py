"""The ways to these pages, from the list of tables and from a match."""

from collections.abc import Iterator

from rich.text import Text

from client.terminal.pages.page import Page, TablePage
from client.terminal.past.daily import BoardPage
from client.terminal.past.fairness import MatchFairness
from client.terminal.past.matches import MatchesPage
from client.terminal.past.par import ParPage
from client.terminal.past.records import open_records
from client.terminal.past.standings import open_standings
from client.terminal.ui.actions import Action
from client.terminal.ui.rows import Row


def rows_to_the_past(page: Page) -> list[Row]:
    return [
        Row(
            Text("Past matches"),
            lambda: MatchesPage(page).open(),
            help="Replay a match, or check that it was fair.",
        ),
        Row(
            Text("Standings"),
            lambda: open_standings(page),
            help="Who leads tonight, this season and of all time.",
        ),
        Row(Text("Records"), lambda: open_records(page), help="Your wins in each game."),
        Row(
            Text("The Daily's board"),
            lambda: BoardPage(page).open(),
            help="Everyone's score with the same cards, on any date.",
        ),
    ]


def fairness_action(page: TablePage, labelled: bool) -> Iterator[Action]:
    """There is none at a table whose match is not stored."""
    if number := page.table.match:
        label = "Was this fair?" if labelled else ""
        yield Action("f", label, lambda: MatchFairness(page, number).open())


def par_action(page: TablePage) -> Iterator[Action]:
    if (number := page.table.match) and not page.table.abandoned:
        yield Action("p", "Par", lambda: ParPage(page, number).open())
