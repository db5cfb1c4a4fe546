"""What is needed too seldom to have a key of its own."""

from collections.abc import Iterator
from functools import partial
from typing import Any, get_args

import msgspec
from rich.text import Text

from client.protocol import requests as ask
from client.protocol.names import printable
from client.protocol.replies import Person
from client.protocol.screen import Speed
from client.terminal.pages.invite import show_invite
from client.terminal.pages.leaving import NO_WINNER, UNRANKED, leave
from client.terminal.pages.page import Page, TablePage
from client.terminal.ui.dialog import Choice

_STAND_IN_SECONDS = 30


def asking(page: Page, label: str, request: ask.Request) -> Choice:
    return label, partial(page.stay.ask, request)


def confirming(page: Page, label: str, consequence: str, request: ask.Request) -> Choice:
    run = partial(page.stay.ask, request)
    return label, partial(page.confirm, f"{label}?", consequence, label, run)


def match_choices(page: TablePage) -> list[Choice]:
    seat, running = page.table.seat, page.table.stage != "over"
    choices = _for_a_watcher(page) if seat is None else _for_a_seat(page, seat) if running else ()
    speed = [] if seat is None else [("Change the speed", partial(choose_speed, page))]
    return [*choices, *speed, ("Leave", partial(leave, page)), *host_choices(page)]


def choose_speed(page: TablePage) -> None:
    choices = [asking(page, speed.title(), ask.SetSpeed(speed)) for speed in get_args(Speed)]
    page.dialog(f"The speed is {page.table.speed}", choices=choices)


def join_next(page: TablePage) -> Choice:
    label = "Sit out the next match" if page.is_waiting else "Join the next match"
    return asking(page, label, ask.JoinNext(not page.is_waiting))


def _for_a_watcher(page: TablePage) -> Iterator[Choice]:
    table, running = page.table, page.table.stage != "over"
    if table.fixed:
        return
    for index, seat in enumerate(table.seats):
        if running and table.day is None and (seat.stood_in or seat.away or not seat.player):
            yield asking(page, f"Ask for {seat.name}'s seat", ask.AskSeat(index))
    yield join_next(page)
    if running and page.stay.screen.me.owner:
        yield confirming(page, "End the match for everyone", NO_WINNER, ask.Abandon())


def _for_a_seat(page: TablePage, mine: int) -> Iterator[Choice]:
    def unranking(label: str, request: ask.Request) -> Choice:
        if table.seats[mine].attempt == "ranked":
            return confirming(page, label, UNRANKED, request)
        return asking(page, label, request)

    table = page.table
    if table.paused_by:
        yield asking(page, "Resume", ask.Resume())
    else:
        yield asking(page, "Pause", ask.Pause())
    if table.seats[mine].stood_in:
        yield asking(page, "Take my seat back", ask.TakeBack())
    else:
        yield unranking("Let a bot play for me", ask.StandIn(mine))
    for index, seat in enumerate(table.seats):
        if index != mine and (seat.away or seat.idle) and not seat.stood_in:
            yield asking(page, f"Let a bot play for {seat.name}", ask.StandIn(index))
    if table.stand_in_after:
        yield asking(page, "Stop bots standing in by themselves", ask.AutoStandIn(None))
    else:
        label = f"Let a bot stand in for anyone who takes {_STAND_IN_SECONDS} seconds"
        yield unranking(label, ask.AutoStandIn(_STAND_IN_SECONDS))


def host_choices(page: Page) -> list[Choice]:
    choices: list[Choice] = [
        ("Show the invite", partial(show_invite, page)),
        ("Where my receipts are", partial(_show_receipts, page)),
    ]
    if page.stay.screen.me.owner:
        stops = "The old one stops working. Everyone who is already in stays in."
        choices += [
            ("Remove a player", lambda: page.stay.ask(ask.ListPeople(), partial(_remove, page))),
            confirming(page, "Change the invite", stops, ask.ChangeInvite()),
        ]
    return [*choices, ("Quit", page.app.exit)]


def _remove(page: Page, answer: Any) -> None:
    shut_out = "Their devices are shut out, and bots take their seats."
    choices = [
        confirming(page, f"Remove {person.name}", shut_out, ask.Remove(person.player))
        for person in msgspec.convert(answer, list[Person])
        if not person.removed and person.player != page.me
    ]
    nobody = None if choices else Text("Nobody else has joined this host.")
    page.dialog("Remove a player", nobody, choices)


def _show_receipts(page: Page) -> None:
    host = page.stay.screen.host
    file = host and page.stay.session.keyring.receipts_file(host.signing_key)
    where = f"They are saved in\n\n{printable(str(file))}" if file else "They are not being saved."
    text = (
        f"The host signs a receipt after each round. {where}\n\n"
        "Given that file, cardtable audit --receipt FILE shows whether the log was changed since."
    )
    page.dialog("Receipts", Text(text))
