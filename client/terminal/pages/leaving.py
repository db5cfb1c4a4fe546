"""The ways to leave a match that is under way, and the question that chooses among them."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from rich.text import Text

from client.protocol import requests as ask
from client.terminal.pages.page import TablePage
from client.terminal.stay import Stay

UNRANKED = "With a stand-in, your Daily attempt is not ranked."
NO_WINNER = "Nobody wins, and it cannot be taken up again."
_LEFT = " If it makes half of your moves, a loss still counts against you, and a win is not yours."
_LEFT_AT_NIGHT = " If it makes half of your moves, you get what it scores, but at most 40%."
_SPENT = "Your Daily attempt is spent, with no score."


class _Way(Struct, frozen=True):
    label: str
    outcome: str
    daily_cost: str
    """What it does to an attempt at the Daily that counts."""
    requests: tuple[ask.Request, ...]


def _ways(page: TablePage) -> Iterator[_Way]:
    """None, where leaving puts nothing at stake."""
    table = page.table
    alone = sum(seat.player is not None for seat in table.seats) == 1
    if table.seat is None or table.stage == "over" or (alone and table.match is None):
        return
    waits = "The match waits for you." if alone else "The table pauses until someone resumes it."
    keeping = (ask.Leave(),) if alone else (ask.Pause(), ask.Leave())
    yield _Way("Keep my seat", waits, "You can finish your Daily attempt later.", keeping)
    cost = _LEFT_AT_NIGHT if table.fixed else _LEFT * (table.match is not None and not table.day)
    # A stand-in does not play in an empty room.
    if not alone or table.fixed:
        latecomer = "" if table.fixed or table.day else ", and a latecomer may get your seat"
        standing_in = (ask.StandIn(table.seat), ask.Leave())
        play_on = f"Play goes on{latecomer}.{cost}"
        yield _Way("A bot plays until I am back", play_on, UNRANKED, standing_in)
    if table.fixed:
        return
    for_good = "The match ends, with no winner." if alone else f"A bot takes your seat.{cost}"
    yield _Way("Leave for good", for_good, _SPENT, (ask.GiveUp(),))
    if not alone:
        agreed = "If everyone agrees, it has no winner, and counts for nobody."
        yield _Way("Ask to end the match", agreed, _SPENT, (ask.Abandon(),))
    elif table.watchers:
        yield _Way("End the match for everyone", NO_WINNER, _SPENT, (ask.Abandon(),))


async def _take(stay: Stay, way: _Way) -> None:
    """If the host does not hear the first step, the player stays, and is told so."""
    for request in way.requests:
        await stay.session.request(request)


def leave(page: TablePage) -> None:
    if not (ways := list(_ways(page))):
        page.stay.ask(ask.Leave())
        return
    outcomes = Text("\n").join(
        Text.assemble(
            (f"{way.label}: ", "bold"), way.outcome, f" {way.daily_cost}" * page.counts_as_daily
        )
        for way in ways
    )
    if page.table.fixed:
        outcomes.append("\nOnly the organiser can end a night's table.")
    stay = page.stay
    choices = [(way.label, partial(stay.attempt, partial(_take, stay, way))) for way in ways]
    page.dialog("Leave the match?", outcomes, choices)
