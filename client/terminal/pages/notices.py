"""The one line under the title: whatever most needs saying, with the key that answers it."""

from collections.abc import Callable, Iterator
from functools import partial

from rich.text import Text

from client.protocol import requests as ask
from client.protocol.names import printable
from client.protocol.screen import Knocker, SeatRequest, TableView
from client.terminal.stay import Stay
from client.terminal.ui.actions import Action
from client.terminal.ui.dialog import Choice, Dialog
from client.terminal.ui.frame import Notice

Show = Callable[[Dialog], object]


def most_pressing(stay: Stay, show: Show) -> Notice | None:
    return next(_notices(stay, show), None)


def _notices(stay: Stay, show: Show) -> Iterator[Notice]:
    screen = stay.screen
    if stay.session.link is None:
        yield Notice("The connection to the host is lost. Reconnecting…", alarm=True)
    if screen.host and screen.host.trouble:
        yield Notice(screen.host.trouble, alarm=True)
    for knocker in screen.knocks:
        answer = Action("o", "Answer", partial(_answer_knock, stay, show, knocker))
        yield Notice(f"{knocker.name} is knocking.", action=answer)
    if screen.table and screen.play and screen.table.stage != "over":
        yield from _at_a_match(stay, show, screen.table)
    # These stay for the rest of the match, so they come after all that can be answered.
    for verdict in stay.witness.verdicts.values():
        if not verdict.ok:
            yield Notice(f"Deal {verdict.round}: {printable(verdict.text)}", alarm=True)
    if warning := stay.witness.warning:
        yield Notice(warning, alarm=True)


def _at_a_match(stay: Stay, show: Show, table: TableView) -> Iterator[Notice]:
    def offer(label: str, request: ask.Request) -> Action | None:
        return None if table.seat is None else Action("o", label, partial(stay.ask, request))

    for request in table.requests:
        if table.seat is not None:
            answer = Action("o", "Answer", partial(_answer_request, stay, show, table, request))
            yield Notice(f"{request.name} asks for a bot's seat.", action=answer)
        elif request.player == stay.screen.me.player:
            yield Notice("You have asked for a seat. Waiting for the table's answer.")
    if table.paused_by:
        yield Notice(f"Paused by {table.paused_by}.", action=offer("Resume", ask.Resume()))
    if table.seat is not None and table.seats[table.seat].stood_in:
        yield Notice("A bot is playing for you.", action=offer("Take over", ask.TakeBack()))
    turn = stay.screen.play.view.turn if stay.screen.play else ()
    for index in turn:
        seat = table.seats[index]
        if index != table.seat and (seat.away or seat.idle) and not seat.stood_in:
            text = f"{seat.name} is {'away' if seat.away else 'taking a while'}."
            yield Notice(text, action=offer("Let a bot stand in", ask.StandIn(index)))


def _answer_knock(stay: Stay, show: Show, knocker: Knocker) -> None:
    choices: list[Choice] = [("Let them in", partial(stay.ask, ask.Admit(knocker.id)))]
    if knocker.player:
        link = partial(stay.ask, ask.Admit(knocker.id, knocker.player))
        choices = [
            (f"Link this device to {knocker.name}", link),
            ("Let them in as a new player", choices[0][1]),
        ]
    choices.append(("Turn them away", partial(stay.ask, ask.Decline(knocker.id))))
    digits = f"{knocker.digits[:3]} {knocker.digits[3:]}"
    advice = Text.assemble("Let them in only if their screen shows ", (digits, "bold"), ".")
    show(Dialog(f"{knocker.name} is knocking", advice, choices))


def _answer_request(stay: Stay, show: Show, table: TableView, request: SeatRequest) -> None:
    choices = [
        (label, partial(stay.ask, ask.AnswerSeat(request.player, agree)))
        for label, agree in (("Give them the seat", True), ("Not now", False))
    ]
    show(Dialog(f"{request.name} asks for {table.seats[request.seat].name}'s seat", None, choices))
