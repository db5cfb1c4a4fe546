"""What has changed between two screens that a person would otherwise not notice."""

from collections.abc import Iterator

from client.protocol.night import NightView
from client.protocol.screen import Question, Screen, TableView
from client.wording import listed
from engine.words import say


def news(before: Screen, after: Screen) -> Iterator[str]:
    me, table, night = after.me.player, after.table, after.night
    if me and before.me.player not in (None, me):
        yield f"The owner merged your two names. You are now {after.me.name}."
    if table and before.table and before.table.id == table.id:
        question, was = table.question, before.table.question
        if question and not question.open and (not was or was.open or was.number < question.number):
            yield f"{_why_refused(question, table, me)}. The match goes on."
        for index, (seat, then) in enumerate(zip(table.seats, before.table.seats, strict=False)):
            if seat.taken_back > then.taken_back:
                who = "you" if index == table.seat else "one"
                yield say("table-took-back", who=who, name=seat.name)
    if night and before.night and before.night.id == night.id:
        yield from _of_a_night(before.night, night, me)


def _why_refused(question: Question, table: TableView, me: str | None) -> str:
    if refuser := question.refused_by:
        who = "You" if refuser.player == me else refuser.name
        return f"{who} withdrew the question" if refuser == question.asker else f"{who} said no"
    if all(seat.player != question.asker.player for seat in table.seats):
        return f"{question.asker.name} asked, and then left"
    return f"{listed(who.name for who in question.awaited)} did not answer in time"


def _of_a_night(before: NightView, night: NightView, me: str | None) -> Iterator[str]:
    if night.sittings != before.sittings:
        what = "added" if night.sittings > before.sittings else "removed"
        yield f"A sitting was {what}. The night now ends after sitting {night.sittings}."
    for one in night.people:
        if one.asks and me in (one.asks, one.player) and one not in before.people:
            asked = f"{one.name} would like to play with you. Choose them as your partner to agree."
            yield "They have been asked, and must agree." if one.player == me else asked
    organiser, was = night.organiser, before.organiser
    if organiser and organiser.player != (was and was.player):
        who = "You are" if organiser.player == me else f"{organiser.name} is"
        yield f"{who} now the organiser."
