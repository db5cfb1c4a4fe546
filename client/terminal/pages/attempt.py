"""Asking first, before anything spends a Daily attempt or takes it out of the ranking."""

from collections.abc import Callable
from datetime import date
from functools import partial

from msgspec.structs import replace
from rich.text import Text

from client.protocol.requests import Agree, Watch
from client.terminal.pages.page import TablePage
from client.terminal.ui.actions import Action
from client.terminal.ui.frame import Form, Sight
from client.terminal.ui.palette import GOLD
from client.terminal.ui.rows import Row
from client.wording import listed


def asked_first(page: TablePage, lobby: Sight) -> Sight:
    """The lobby, or in its place the question that this player has yet to answer."""
    table, stay = page.table, page.stay
    if table.seat is None or not table.day or not table.seats[table.seat].undecided:
        return lobby
    others = [seat.name for at, seat in enumerate(table.seats) if seat.player and at != table.seat]
    ranking = (
        f"With {listed(others)} at the table, your score is listed but not ranked."
        if others
        else "It is ranked if you play alone, with no hint and no bot playing for you."
    )
    intro = Text.assemble(
        (f"Use your one attempt at the {stay.heading(table.game, '')} Daily of {table.day}?", GOLD),
        "\n\nEveryone gets the same cards, and only a first attempt counts. ",
        f"Yours is spent when the match starts, even if you do not finish it.\n\n{ranking}",
    )
    agree = partial(stay.ask, Agree(date.fromisoformat(table.day)))
    rows = [
        Row(Text("No, stand up and keep my attempt"), partial(stay.ask, Watch(table.id))),
        Row(Text("Yes, use my attempt"), agree),
    ]
    actions = [Action("y", "Yes", agree), *(a for a in lobby.actions if a.key != "s")]
    return replace(lobby, body=Form("attempt", intro, rows, refusal=stay.refusal), actions=actions)


def if_rank_may_go(page: TablePage, label: str, run: Callable[[], object]) -> None:
    """Run something that unranks an attempt, after asking if this player's is ranked so far."""
    table = page.table
    if table.seat is None or table.seats[table.seat].attempt != "ranked":
        run()
        return
    cost = 'Your Daily attempt is then no longer ranked. Its score is listed under "With help".'
    page.confirm(f"{label}?", cost, label, run)
