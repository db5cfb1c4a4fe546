"""An open question to the table: who asks what, who has yet to answer, and the keys that do."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from rich.text import Text

from client.protocol.requests import Answer
from client.protocol.screen import Matter, Question
from client.terminal.pages.page import TablePage
from client.terminal.ui.actions import Action
from client.terminal.ui.palette import GOLD
from client.wording import listed

_MATTERS: dict[Matter, str] = {
    "end": "to end the match, with no winner",
    "undo": "to take back a move",
}


def _me(page: TablePage) -> str | None:
    """A player's second device only watches."""
    return None if page.table.seat is None else page.me


def question_message(page: TablePage, question: Question) -> Text:
    me, left = _me(page), ceil(page.stay.seconds_to_answer)
    asks = "You ask" if question.asker.player == me else f"{question.asker.name} asks"
    spent = " It would spend your Daily attempt." * (page.counts_as_daily and me is not None)
    awaited = listed("you" if who.player == me else who.name for who in question.awaited)
    clock = f" ({left} s)" if left > 0 and page.stay.session.link else ""
    return Text.assemble(
        (f"{asks} {_MATTERS[question.about]}.{spent}\n", f"bold {GOLD}"),
        f"Play waits for {awaited} to answer{clock}. Silence is a no.",
    )


def answers(page: TablePage, question: Question) -> Iterator[Action]:
    def answer(key: str, label: str) -> Action:
        return Action(key, label, partial(page.stay.ask, Answer(question.number, key == "y")))

    if question.asker.player == _me(page):
        yield answer("n", "Withdraw")
    elif any(who.player == _me(page) for who in question.awaited):
        yield from (answer("y", "Yes"), answer("n", "No"))
