"""A table's life: every command that it takes, and every event that changes it.

    new ── Opened ──▶ lobby ── Started ──▶ match ── Ended ──▶ over ── Closed ──▶ closed
                       ▲                   ▲   │ ▲             │
                       │         Unshelved │   │ └── Started ──┤
                       │                   │   ▼ Shelved       │
                       │                  shelved              │
                       └────────────────────── Reopened ───────┘

In the **lobby**, people take seats and the leader sets the game. Starting gives the free seats to
bots and opens a **match**, whose events go to a stream of its own. The match shuffles, and then
plays round after round until it is won or abandoned. The table is then **over**: it shows the
result until the leader starts a rematch or reopens the lobby. People arrive and leave at any stage.

A table at which nobody has been connected for a long time is put away. In the lobby or after a
match it is **closed** for good. With an unfinished match it is **shelved**: only its own players
still see it listed, and it is unshelved when someone comes to it.

A **fixed** table is one that the host opens with its people seated, as a card night does. It goes
straight to its one match, and is never shelved or reopened.

`handle` checks a command and says what happens, and `evolve` applies what happened without
checking, so that the log reads the same after a rule has changed. `host.domain.due` says what
the table should do by itself. All three are pure; `host.runtime.tables.runner` does the rest.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from client.protocol.screen import Notice
from engine.match.events import MatchOpened
from engine.match.state import begin
from engine.values import Event
from host.domain import commands, fixed_rules, lobby_rules, match_rules, question_rules, seat_rules
from host.domain import table_events as happened
from host.domain.commands import Command
from host.domain.now import Now
from host.domain.sources import Copied
from host.domain.speed import set_speed
from host.domain.table_events import TableEvent
from host.domain.table_state import Asking, Table

T = TypeVar("T")

RULES: dict[type[Command], Callable[[Table, Any, Now], list[Event]]] = {
    commands.OpenTable: lobby_rules.open_table,
    commands.PlayFrom: lobby_rules.play_from,
    commands.PutAway: lobby_rules.put_away,
    commands.Unshelve: lobby_rules.unshelve,
    commands.AutoStart: lobby_rules.auto_start,
    ask.Sit: lobby_rules.sit,
    ask.Watch: lobby_rules.watch,
    ask.Leave: lobby_rules.leave,
    ask.Agree: lobby_rules.agree,
    ask.JoinNext: lobby_rules.join_next,
    ask.Configure: lobby_rules.configure,
    ask.SetLevel: lobby_rules.set_level,
    ask.SetSpeed: set_speed,
    ask.Swap: lobby_rules.swap,
    ask.Unseat: lobby_rules.unseat,
    ask.Reopen: lobby_rules.reopen,
    ask.Start: lobby_rules.start,
    commands.FinishShuffleStep: match_rules.finish_shuffle_step,
    commands.Deal: match_rules.deal,
    commands.BotMove: match_rules.bot_move,
    commands.MarkIdle: match_rules.mark_idle,
    commands.EndMatch: match_rules.end_match,
    ask.Commit: match_rules.offer,
    ask.Reveal: match_rules.offer,
    ask.Ready: match_rules.ready,
    ask.MakeMove: match_rules.make_move,
    ask.ClaimRest: match_rules.claim,
    ask.Hint: match_rules.hint,
    ask.Coach: match_rules.coach,
    ask.Pause: match_rules.pause,
    ask.Resume: match_rules.resume,
    commands.CloseQuestion: question_rules.close_question,
    ask.Abandon: question_rules.abandon,
    ask.Undo: question_rules.undo,
    ask.Answer: question_rules.answer,
    commands.StandInForIdle: seat_rules.stand_in_for_idle,
    commands.SeatReturned: seat_rules.seat_returned,
    commands.DropSeatRequest: seat_rules.drop_seat_request,
    commands.SeeOff: seat_rules.see_off,
    ask.StandIn: seat_rules.stand_in,
    ask.AutoStandIn: seat_rules.auto_stand_in,
    ask.TakeBack: seat_rules.take_back,
    ask.GiveUp: seat_rules.give_up,
    ask.AskSeat: seat_rules.ask_seat,
    ask.AnswerSeat: seat_rules.answer_seat,
    commands.OpenFixed: fixed_rules.open_fixed,
    commands.Hurry: fixed_rules.hurry,
    commands.Excuse: fixed_rules.excuse,
}


def handle(table: Table, command: Command, now: Now) -> list[Event]:
    """What happens, which is nothing if it is so already. Raises Refused."""
    if table.status in ("shelved", "closed") and not isinstance(command, commands.Unshelve):
        raise Refusal.NO_TABLE(table=table.id)
    if table.config.fixed and type(command) in fixed_rules.FORBIDDEN:
        raise Refusal.FIXED_TABLE()
    return RULES[type(command)](table, command, now)


def evolve(table: Table, event: Event, cause: str = "") -> Table:
    """`cause` says who made a move."""
    if isinstance(event, TableEvent):
        return _after_own_event(table, event)
    if table.match is None:
        assert isinstance(event, MatchOpened)
        return replace(table, match=begin(event))
    return replace(table, match=table.match.after(event, cause))


def after(table: Table, events: Iterable[Event], cause: str = "") -> Table:
    for event in events:
        table = evolve(table, event, cause)
    return table


def _after_own_event(table: Table, event: TableEvent) -> Table:
    match event:
        case happened.Opened(config=config, opener=opener, wait_for=wait_for):
            return Table(table.id, config, "open", opener, wait_for)
        case happened.Configured(config=config):
            return replace(table, config=config)
        case happened.Seated(seating=seating):
            for player in seating.people:
                table = _without_asking(table, player)
            return replace(table, seating=seating)
        case happened.SpeedSet(speed=speed, player=player):
            counted = {player: table.speed_changes.get(player, 0) + 1} if player else {}
            return replace(table, speed=speed, speed_changes=table.speed_changes | counted)
        case happened.Arrived(player=player):
            return replace(table, company=(*table.company, player))
        case happened.Left(player=player):
            company, agreed = _but(table.company, player), _less(table.agreed, player)
            return replace(_without_asking(table, player), company=company, agreed=agreed)
        case happened.Agreed(player=player, daily=daily):
            return replace(table, agreed=table.agreed | {player: daily})
        case happened.Started() | happened.Reopened():
            table = replace(table, wait_for=None, match=None, copied=None, speed_changes={})
            return replace(table, offers={}, ready={}, idle_at=0, seat_requests={})
        case happened.ShuffleOffered(seat=seat):
            return replace(table, offers=table.offers | {seat: event})
        case happened.Readied(seat=seat, round=number):
            return replace(table, ready=table.ready | {seat: number})
        case happened.WentIdle(progress=progress):
            return replace(table, idle_at=progress)
        case happened.SeatAsked(player=player, seat=seat):
            requests = table.seat_requests | {player: seat}
            return replace(table, seat_requests=requests, notices=_less(table.notices, player))
        case happened.SeatAnswered(player=player, agreed=True):
            return _without_asking(table, player)
        case happened.SeatAnswered(player=player):
            return _without_request(table, player, "declined")
        case happened.SeatRequestLapsed(player=player):
            return _without_request(table, player, "taken")
        case happened.NextAsked(player=player, wanted=wanted):
            waiting = (*table.waiting, player) if wanted else _but(table.waiting, player)
            return replace(table, waiting=waiting, notices=_less(table.notices, player))
        case happened.Unseated(player=player, why=why):
            return replace(table, notices=table.notices | {player: why})
        case happened.Asked(player=player, about=about):
            asked = Asking(table.questions + 1, about, player, agreed=(player,))
            return replace(table, question=asked, questions=asked.number)
        case happened.Granted():
            return replace(table, question=None)
        case happened.Consented(player=player) if question := table.question:
            return replace(table, question=replace(question, agreed=(*question.agreed, player)))
        case happened.Dropped(player=player, moves=moves) if question := table.question:
            refused_at = table.refused_at | {(question.asker, question.about): moves}
            question = replace(question, open=False, refused_by=player)
            return replace(table, question=question, refused_at=refused_at)
        case happened.Ended():
            return replace(table, notices={}, question=None, questions=0, refused_at={})
        case happened.CardsCopied(original=original):
            return replace(table, copied=Copied(original))
        case happened.Shelved():
            return replace(table, status="shelved")
        case happened.Unshelved():
            return replace(table, status="open")
        case happened.Closed():
            return replace(table, status="closed", company=())
    return table


def _without_request(table: Table, player: str, why: Notice) -> Table:
    requests = _less(table.seat_requests, player)
    return replace(table, seat_requests=requests, notices=table.notices | {player: why})


def _without_asking(table: Table, player: str) -> Table:
    """They have a seat, or have left, so nothing that they asked for or were told stands."""
    return replace(
        table,
        seat_requests=_less(table.seat_requests, player),
        waiting=_but(table.waiting, player),
        notices=_less(table.notices, player),
    )


def _but(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(other for other in players if other != player)


def _less(by_player: dict[str, T], player: str) -> dict[str, T]:
    return {other: value for other, value in by_player.items() if other != player}


def retold(table: Table) -> list[Event]:
    """Events that give the table's lobby as it now is, for one that enters the log late."""
    opened = happened.Opened(table.config, table.opener, table.wait_for)
    speed = [] if table.speed == "normal" else [happened.SpeedSet(table.speed, None)]
    return [opened, happened.Seated(table.seating), *map(happened.Arrived, table.company), *speed]
