"""The one line under the title: whatever most needs saying, with the key that answers it."""

from collections.abc import Callable, Iterator
from functools import partial

from rich.text import Text

from client.protocol import requests as ask
from client.protocol.names import printable
from client.protocol.screen import Knocker, Screen, SeatRequest, TableView
from client.terminal.pages.help import differences
from client.terminal.pages.reports import WHY_NO_SEAT, next_match
from client.terminal.stay import Stay
from client.terminal.ui.actions import Action
from client.terminal.ui.dialog import Choice, Dialog
from client.terminal.ui.frame import Notice
from client.terminal.ui.palette import BAD
from engine.words import say, worded

Show = Callable[[Dialog], object]


def most_pressing(stay: Stay, show: Show) -> Notice | None:
    return next(_notices(stay, show), None)


def _notices(stay: Stay, show: Show) -> Iterator[Notice]:
    screen = stay.screen
    if screen.stopped:
        yield Notice("The host was stopped. Play goes on when it starts again.", alarm=True)
    if stay.session.link is None:
        yield Notice("The connection to the host is lost. Reconnecting…", alarm=True)
    if screen.host and screen.host.trouble:
        yield Notice(worded(screen.host.trouble), alarm=True)
    if stay.news:
        yield Notice(stay.news)
    if knocks := screen.knocks:
        answer = Action("o", "Answer", partial(_answer_knock, stay, show, knocks[0]))
        count = f" (1 of {len(knocks)})" if len(knocks) > 1 else ""
        yield Notice(f"{_headline(knocks[0])}{count}.", action=answer)
    if screen.me.spare:
        for number, away in _own_seats(screen):
            where = "waiting for you" if away else "being played on another device"
            take = Action("o", "Play here", partial(stay.ask, ask.Sit(number)))
            yield Notice(f"Your seat is {where}.", action=take)
    if screen.table and screen.play and screen.table.stage != "over":
        yield from _at_a_match(stay, show, screen.table)
    # These stay for the rest of the match, so they come after all that can be answered.
    for verdict in stay.witness.verdicts.values():
        if not verdict.ok:
            yield Notice(f"Deal {verdict.round}: {printable(verdict.text)}", alarm=True)
    if warning := stay.witness.warning:
        yield Notice(warning)
    if screen.table:
        yield from (Notice(s.bot_fault) for s in screen.table.seats if s.bot_fault)
        yield from _about_seats(screen.table, screen.me.player)
    if screen.table and screen.play:
        yield from _about_rules(stay, show, screen.table, has_moved=bool(screen.play.done))


def _about_rules(stay: Stay, show: Show, table: TableView, has_moved: bool) -> Iterator[Notice]:
    """For a watcher, a latecomer, or someone whose match began as soon as they sat down."""
    rules = (table.id, table.differences)

    def read() -> None:
        stay.rules_read = rules
        show(Dialog(table.rules_name or "At this table", differences(table.differences)))

    if has_moved:
        stay.rules_read = rules
    if table.differences and stay.rules_read != rules:
        first, *others = table.differences
        fits = not others and len(first) < 70
        text = first if fits else "This table's rules differ from the usual game's."
        yield Notice(text, action=Action("o", "Read", read))


def _at_a_match(stay: Stay, show: Show, table: TableView) -> Iterator[Notice]:
    def offer(label: str, request: ask.Request) -> Action | None:
        return None if table.seat is None else Action("o", label, partial(stay.ask, request))

    for request in table.requests:
        if table.seat is not None:
            answer = Action("o", "Answer", partial(_answer_request, stay, show, table, request))
            holder = table.seats[request.seat]
            whose = holder.name if holder.player else "a bot"
            count = f" (1 of {len(table.requests)})" if len(table.requests) > 1 else ""
            yield Notice(f"{request.name} asks for {whose}'s seat{count}.", action=answer)
        elif request.player == stay.screen.me.player:
            yield Notice("You have asked for a seat. Waiting for the table's answer.")
    if table.paused_by:
        yield Notice(f"Paused by {table.paused_by}.", action=offer("Resume", ask.Resume()))
    if table.seat is not None and table.seats[table.seat].stood_in:
        yield Notice("A bot is playing for you.", action=offer("Take over", ask.TakeBack()))
    play = stay.screen.play
    if play and play.may_claim and not stay.question:
        claim = ask.ClaimRest(play.tag, play.version)
        yield Notice(say("live-may-claim"), action=offer(say("live-claim"), claim))
    turn = play.view.turn if play else ()
    for index in turn:
        seat = table.seats[index]
        if index != table.seat and (seat.away or seat.idle) and not seat.stood_in:
            text = f"{seat.name} is {'away' if seat.away else 'taking a while'}."
            yield Notice(text, action=offer("Let a bot stand in", ask.StandIn(index)))


def _own_seats(screen: Screen) -> list[tuple[int, bool]]:
    """For each, its table and whether this player is away from it."""
    if table := screen.table:
        return [(table.id, seat.away) for seat in table.seats if seat.player == screen.me.player]
    return [(card.id, card.away) for card in screen.lobby if card.mine]


def _headline(knocker: Knocker) -> str:
    if knocker.screen:
        return "A big screen is knocking"
    if knocker.player is None:
        return f"{knocker.name} is knocking"
    return f"Someone claims to be {knocker.name}"


def _stakes(knocker: Knocker) -> Text:
    name, rights = knocker.name, ", and an owner's rights" if knocker.owner else ""
    stakes = Text(f"\nLinking gives this device {name}'s seat, hand and record{rights}.")
    if knocker.removed:
        stakes.append(f"\n{name} was removed. Linking lets them back in.", BAD)
    elif knocker.connected:
        stakes.append(f"\n{name} is connected on another device right now.", BAD)
    return stakes


def _answer_knock(stay: Stay, show: Show, knocker: Knocker) -> None:
    admit = partial(stay.ask, ask.Admit(knocker.id))
    decline = ("Turn them away", partial(stay.ask, ask.Decline(knocker.id)))
    digits = f"{knocker.digits[:3]} {knocker.digits[3:]}"
    advice = Text.assemble("Let them in only if their screen shows ", (digits, "bold"), ".")
    choices: list[Choice] = [("Let them in", admit), decline]
    if knocker.was:
        advice.append(f"\nThis was the device of {knocker.was}, who was removed.", BAD)
        choices.reverse()
    if knocker.player:
        advice += _stakes(knocker)
        link = partial(stay.ask, ask.Admit(knocker.id, knocker.player))
        # Enter takes the first, so that is the safe one.
        choices = [
            decline,
            ("Let them in as a new player", admit),
            (f"Link this device to {knocker.name}", link),
        ]
    show(Dialog(_headline(knocker), advice, choices))


def _about_seats(table: TableView, me: str | None) -> Iterator[Notice]:
    if table.stage == "over" and not table.fixed and (changes := next_match(table)):
        yield Notice(changes)
    elif table.notice:
        way_in = "Take any free seat." if table.stage == "lobby" else "Press m to find a seat."
        yield Notice(f"{WHY_NO_SEAT[table.notice]} {way_in}")
    elif table.stage != "lobby" and any(sitter.player == me for sitter in table.waiting):
        yield Notice("You have asked to be in the next match.")


def _answer_request(stay: Stay, show: Show, table: TableView, request: SeatRequest) -> None:
    choices = [
        (label, partial(stay.ask, ask.AnswerSeat(request.player, agree)))
        for label, agree in (("Give them the seat", True), ("Not now", False))
    ]
    seat = table.seats[request.seat]
    why = "A bot is standing in there" if seat.stood_in else "Its player is away"
    cost = Text(f"{why}. {seat.name} would lose it.") if seat.player else None
    show(Dialog(f"{request.name} asks for {seat.name}'s seat", cost, choices))
