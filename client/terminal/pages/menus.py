"""What is needed too seldom to have a key of its own."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec
from rich.text import Text

from client.protocol import requests as ask
from client.protocol.names import printable
from client.protocol.replies import Person
from client.terminal.pages.invite import show_invite
from client.terminal.pages.page import Page, TablePage
from client.terminal.ui.dialog import Choice, Dialog, confirmation

_STAND_IN_SECONDS = 30


def _asking(page: Page, label: str, request: ask.Request) -> Choice:
    return label, partial(page.stay.ask, request)


def _confirming(page: Page, label: str, consequence: str, request: ask.Request) -> Choice:
    def confirm() -> None:
        run = partial(page.stay.ask, request)
        page.app.push_screen(confirmation(f"{label}?", consequence, label, run))

    return label, confirm


def match_choices(page: TablePage) -> list[Choice]:
    running = _while_running(page) if page.table.stage != "over" else ()
    leave = "Leave the table" + (
        ", keeping my seat" if running and page.table.seat is not None else ""
    )
    return [*running, _asking(page, leave, ask.Leave()), *host_choices(page)]


def _while_running(page: TablePage) -> Iterator[Choice]:
    table = page.table
    if table.seat is None:
        for index, seat in enumerate(table.seats):
            if not seat.player:
                yield _asking(page, f"Ask for {seat.name}'s seat", ask.AskSeat(index))
    else:
        yield from _for_a_seat(page, table.seat)
    if page.leads or page.stay.screen.me.owner:
        ends = "It ends for everyone, with no winner."
        yield _confirming(page, "Abandon the match", ends, ask.Abandon())


def _for_a_seat(page: TablePage, mine: int) -> Iterator[Choice]:
    table = page.table
    if table.paused_by:
        yield _asking(page, "Resume", ask.Resume())
    else:
        yield _asking(page, "Pause", ask.Pause())
    if table.seats[mine].stood_in:
        yield _asking(page, "Take my seat back", ask.TakeBack())
    else:
        yield _asking(page, "Let a bot play for me", ask.StandIn(mine))
    for index, seat in enumerate(table.seats):
        if index != mine and (seat.away or seat.idle) and not seat.stood_in:
            yield _asking(page, f"Let a bot play for {seat.name}", ask.StandIn(index))
    if table.stand_in_after:
        yield _asking(page, "Stop bots standing in by themselves", ask.AutoStandIn(None))
    else:
        label = f"Let a bot stand in for anyone who takes {_STAND_IN_SECONDS} seconds"
        yield _asking(page, label, ask.AutoStandIn(_STAND_IN_SECONDS))
    for_good = "A bot takes it for the rest of the match."
    yield _confirming(page, "Give up my seat", for_good, ask.GiveUp())


def host_choices(page: Page) -> list[Choice]:
    choices: list[Choice] = [
        ("Show the invite", partial(show_invite, page)),
        ("Where my receipts are", partial(_show_receipts, page)),
    ]
    if page.stay.screen.me.owner:
        stops = "The old one stops working. Everyone who is already in stays in."
        choices += [
            ("Remove a player", lambda: page.stay.ask(ask.ListPeople(), partial(_remove, page))),
            _confirming(page, "Change the invite", stops, ask.ChangeInvite()),
        ]
    return [*choices, ("Quit", page.app.exit)]


def _remove(page: Page, answer: Any) -> None:
    shut_out = "Their devices are shut out, and bots take their seats."
    choices = [
        _confirming(page, f"Remove {person.name}", shut_out, ask.Remove(person.player))
        for person in msgspec.convert(answer, list[Person])
        if not person.removed and person.player != page.stay.screen.me.player
    ]
    nobody = None if choices else Text("Nobody else has joined this host.")
    page.app.push_screen(Dialog("Remove a player", nobody, choices))


def _show_receipts(page: Page) -> None:
    host = page.stay.screen.host
    file = host and page.stay.session.keyring.receipts_file(host.signing_key)
    where = f"They are saved in\n\n{printable(str(file))}" if file else "They are not being saved."
    text = (
        f"The host signs a receipt after each round. {where}\n\n"
        "Given that file, cardtable audit --receipt FILE shows whether the log was changed since."
    )
    page.app.push_screen(Dialog("Receipts", Text(text)))
