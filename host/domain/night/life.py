"""A night's life: every command that it takes, and every event that changes it.

    gathering ── DrawAsked ──▶ drawing ◀── someone comes or goes ──┐
                                ▲   └───────── Drawn ──────────▶ drawn
                  SittingScored │                                  │ SittingBegun
                                │                                  ▼
    finished ◀── NightEnded ── playing ◀──── ValuesClosed ──── shuffling (in duplicate)

While it is **gathering**, people sign in. Each sitting is then **drawn**, and waits for the
organiser to start it. The start is stored with the numbers of its tables before any of them is
opened, so a host that is killed in between opens the rest when it comes back. In duplicate, the
sitting's people first **shuffle** together. While it is **playing**, the night notes each table's
match and then its result, and once it has them all it scores the sitting. People sign in and out
at any stage, and the organiser can end the night at any. Adding a sitting to a night that is
over takes it back to drawing.

The tables are ordinary ones, which know nothing of the night. As for a table, `handle` checks and
`evolve` does not, and `host.domain.night.due` says what the night should do by itself. All three
are pure; `host.runtime.nights.runner` does the rest.
"""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from engine.values import Event
from host.domain.commands import AutoStart, Command, FinishShuffleStep, SeeOff
from host.domain.night import commands, people_rules, sitting_rules
from host.domain.night import events as happened
from host.domain.night.state import Night, Sitting
from host.domain.now import Now

RULES: dict[type[Command], Callable[[Night, Any, Now], list[Event]]] = {
    commands.Open: people_rules.open_night,
    SeeOff: people_rules.see_off,
    ask.SignIn: people_rules.sign_in,
    ask.SignOut: people_rules.sign_out,
    ask.SitOut: people_rules.sit_out,
    ask.PairUp: people_rules.pair_up,
    ask.HandOn: people_rules.hand_on,
    ask.TakeOver: people_rules.take_over,
    commands.EndGathering: sitting_rules.end_gathering,
    commands.UseDraw: sitting_rules.use_draw,
    AutoStart: sitting_rules.start_sitting,
    commands.Begin: sitting_rules.begin,
    FinishShuffleStep: sitting_rules.finish_shuffle_step,
    commands.NoteTable: sitting_rules.note_table,
    commands.ScoreSitting: sitting_rules.score_sitting,
    commands.End: sitting_rules.end,
    ask.MakeDraw: sitting_rules.make_draw,
    ask.SwapPeople: sitting_rules.swap_people,
    ask.StartSitting: sitting_rules.start_sitting,
    ask.Commit: sitting_rules.offer,
    ask.Reveal: sitting_rules.offer,
    ask.HurryTable: sitting_rules.see_to_table,
    ask.EndTable: sitting_rules.see_to_table,
    ask.AddSitting: sitting_rules.add_sitting,
    ask.RemoveSitting: sitting_rules.remove_sitting,
    ask.EndNight: sitting_rules.end_night,
}


def handle(night: Night, command: Command, now: Now) -> list[Event]:
    """What happens, which is nothing if it is so already. Raises Refused."""
    if night.finished and not isinstance(command, ask.AddSitting):
        raise Refusal.NIGHT_OVER()
    return RULES[type(command)](night, command, now)


def after(night: Night, events: Iterable[Event]) -> Night:
    for event in events:
        night = evolve(night, event)
    return night


def evolve(night: Night, event: Event) -> Night:
    match event:
        case happened.NightOpened(plan, sittings, organiser, wait_for, tag, scoring):
            return Night(night.id, plan, sittings, organiser, wait_for, tag, scoring)
        case happened.SignedIn(player):
            return replace(night, people=(*night.people, player), draw=None)
        case happened.SignedOut(player):
            people = tuple(other for other in night.people if other != player)
            draw = night.draw if player in night.sitting_out else None
            return replace(
                night, people=people, sitting_out=night.sitting_out - {player}, draw=draw
            )
        case happened.SatOut(player, out):
            sitting_out = night.sitting_out | {player} if out else night.sitting_out - {player}
            return replace(night, sitting_out=sitting_out, draw=None)
        case happened.Paired(player, partner):
            partners = night.partners | {player: partner, partner: player}
            asking = {a: b for a, b in night.proposals.items() if a not in (player, partner)}
            return replace(night, partners=partners, proposals=asking, draw=None)
        case happened.Proposed(player, partner):
            return replace(night, proposals=night.proposals | {player: partner})
        case happened.Parted(player):
            partners = {a: b for a, b in night.partners.items() if player not in (a, b)}
            return replace(night, partners=partners, draw=None)
        case happened.HandedOn(organiser):
            return replace(night, organiser=organiser)
        case happened.Renamed(player, into):
            return people_rules.renamed(night, player, into)
        case happened.SittingRemoved():
            return replace(night, sittings=night.sittings - 1)
        case happened.SittingAdded() if night.finished:
            return replace(night, sittings=len(night.past) + 1, ending=False, finished=False)
        case happened.SittingAdded():
            return replace(night, sittings=night.sittings + 1)
        case happened.DrawAsked():
            return replace(night, gathered=True)
        case happened.Drawn(draw):
            return replace(night, draw=draw)
        case happened.SittingBegun(commitment=commitment):
            sitting = Sitting(night.draw or (), event, "commit" if commitment else "done")
            return replace(night, current=sitting, draw=None, sitting_out=frozenset())
        case happened.SittingScored(scores) if night.current:
            past = (*night.past, replace(night.current, scores=scores))
            return replace(night, current=None, past=past)
        case happened.EndAsked():
            return replace(night, ending=True)
        case happened.NightEnded():
            return replace(night, finished=True, current=None, draw=None)
    return replace(night, current=night.current and _in_sitting(night.current, event))


def _in_sitting(sitting: Sitting, event: Event) -> Sitting:
    match event:
        case happened.SittingShuffleOffered(player):
            return replace(sitting, offers=sitting.offers | {player: event})
        case happened.CommitmentsClosed():
            return replace(sitting, step="reveal")
        case happened.ValuesClosed():
            return replace(sitting, step="done")
        case happened.TableOpened(table, number):
            return replace(sitting, matches=sitting.matches | {table: number})
        case happened.TableEnded(table):
            return replace(sitting, ended=sitting.ended | {table: event})
    return sitting
