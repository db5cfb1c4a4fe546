"""A night's rules for its sittings: the draw, the start, the shuffle, the tables and the end."""

from collections.abc import Callable

from msgspec.structs import replace

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from engine.match.events import SharedDeal
from engine.match.results import results_of, rounds_of
from engine.match.state import Match
from engine.values import Event
from host.domain.commands import AutoStart, FinishShuffleStep, OpenFixed
from host.domain.config import TableConfig
from host.domain.night import commands, scoring
from host.domain.night.draws import Draw
from host.domain.night.events import (
    CommitmentsClosed,
    DrawAsked,
    Drawn,
    EndAsked,
    NightEnded,
    Paired,
    SittingAdded,
    SittingBegun,
    SittingRemoved,
    SittingScored,
    SittingShuffleOffered,
    TableEnded,
    TableOpened,
    ValuesClosed,
)
from host.domain.night.people_rules import check_organiser, leaving, new_pairs, next_pairs
from host.domain.night.plan import MOST_SITTINGS, layout_of, table_config
from host.domain.night.scoring import Rank, Score, TableResult
from host.domain.night.state import Night, Sitting, people_of
from host.domain.now import Now

# The draw


def make_draw(night: Night, request: ask.MakeDraw, now: Now) -> list[Event]:
    check_organiser(night, now)
    if not (night.gathered or night.attending):
        raise Refusal.NOBODY_TO_DRAW()
    return end_gathering(night, commands.EndGathering(), now)


def end_gathering(night: Night, command: commands.EndGathering, now: Now) -> list[Event]:
    return [] if night.gathered else [DrawAsked()]


def use_draw(night: Night, command: commands.UseDraw, now: Now) -> list[Event]:
    """People may have come or gone while it was being made, and then nothing happens."""
    fits = set(people_of(command.draw)) == set(night.attending)
    wanted = night.stage == "drawing" and command.pairs == next_pairs(night)
    return [Drawn(command.draw)] if fits and wanted else []


def waiting_draw(night: Night) -> Draw:
    if night.stage != "drawn" or night.draw is None:
        raise Refusal.NO_DRAW() if night.attending else Refusal.NOBODY_TO_DRAW()
    return night.draw


def repeats(night: Night) -> list[tuple[str, ...]]:
    """The waiting draw's partnerships, or in pairs its meetings, that a past sitting had too."""

    def groups(draw: Draw) -> list[tuple[str | None, ...]]:
        if night.plan.format == "pairs":
            return [table for table in draw if any(table[::2]) and any(table[1::2])]
        return [table[first::2] for table in draw for first in (0, 1) if all(table[first::2])]

    if not (night.draw and layout_of(night.plan).partners):
        return []
    before = {frozenset(group) for sitting in night.past for group in groups(sitting.draw)}
    again = (group for group in groups(night.draw) if frozenset(group) in before)
    return [tuple(filter(None, (*group[::2], *group[1::2]))) for group in again]


def swap_people(night: Night, request: ask.SwapPeople, now: Now) -> list[Event]:
    check_organiser(night, now)
    draw = waiting_draw(night)
    places = {p: (t, s) for t, table in enumerate(draw) for s, p in enumerate(table) if p}
    for player in (request.player, request.other):
        if player not in places:
            raise Refusal.NOT_IN_DRAW(name=now.host.name(player))
    (one, seat), (other, theirs) = places[request.player], places[request.other]
    tables = [list(table) for table in draw]
    for across in (0, 2) if night.plan.format == "pairs" else (0,):
        here, there = seat ^ across, theirs ^ across
        tables[one][here], tables[other][there] = draw[other][there], draw[one][here]
    swapped = tuple(map(tuple, tables))
    return [] if swapped == draw else [Drawn(swapped)]


# The start


def start_sitting(night: Night, command: ask.StartSitting | AutoStart, now: Now) -> list[Event]:
    """Only the checks. The runner then gives `Begin`."""
    if isinstance(command, ask.StartSitting):
        check_organiser(night, now)
    if any(map(now.host.is_former, people_of(waiting_draw(night)))):
        raise Refusal.NO_DRAW()
    return []


def tables_needed(night: Night) -> int:
    return len(waiting_draw(night)) + night.plan.duplicate


def begin(night: Night, command: commands.Begin, now: Now) -> list[Event]:
    tag, duplicate = now.entropy.hex(), night.plan.duplicate
    commitment, par = (now.host.link(tag, 0), command.par_level) if duplicate else (None, None)
    pairing = (Paired(*pair) for pair in new_pairs(night))
    return [SittingBegun(command.tables, tag, commitment, par), *pairing]


def offer(night: Night, request: ask.Commit | ask.Reveal, now: Now) -> list[Event]:
    if night.current is None:
        raise Refusal.STALE()
    part = night.current.shuffle.accept(now.by, request)
    return [SittingShuffleOffered(now.player, *part)] if part else []


def finish_shuffle_step(night: Night, command: FinishShuffleStep, now: Now) -> list[Event]:
    step = night.current.step if night.current else "done"
    return [] if step == "done" else [CommitmentsClosed() if step == "commit" else ValuesClosed()]


# The tables


def table_opening(night: Night, sitting: Sitting, number: int) -> tuple[TableConfig, OpenFixed]:
    begun, seats = sitting.begun, len(sitting.draw[0])
    config = table_config(night.plan, seats)
    players: tuple[str | None, ...] = (None,) * seats
    if begun.par_level and number == sitting.par:
        config = replace(config, level=begun.par_level)
    else:
        players = sitting.draw[begun.tables.index(number)]
    if not night.plan.duplicate:
        return config, OpenFixed(players)
    shared = SharedDeal(begun.tag, len(begun.tables), sitting.people)
    return config, OpenFixed(players, shared, sitting.shuffle.commitments, sitting.shuffle.values)


def table_in_play(night: Night, wanted: int) -> int:
    """The host's number for a table of the draw."""
    sitting = night.current
    number = sitting.tables[wanted - 1] if sitting and 1 <= wanted <= len(sitting.draw) else None
    if sitting is None or number not in sitting.matches or number in sitting.ended:
        raise Refusal.NO_TABLE_IN_PLAY(table=wanted)
    return number


def see_to_table(night: Night, request: ask.HurryTable | ask.EndTable, now: Now) -> list[Event]:
    """Only the checks. The runner then tells the table."""
    check_organiser(night, now)
    table_in_play(night, request.table)
    return []


def played_in(match: Match) -> TableResult:
    """Only one person ever has a seat at a night's table, so no merging changes this."""
    people = tuple(result.player for result in results_of(match))
    return TableResult(people, match.sides, rounds_of(match))


def note_table(night: Night, command: commands.NoteTable, now: Now) -> list[Event]:
    sitting, number, match = night.current, command.number, command.table and command.table.match
    if sitting is None or number in sitting.ended:
        return []
    if not match:
        return [TableEnded(number, "abandoned", TableResult((), (), ()))]
    events: list[Event] = [] if number in sitting.matches else [TableOpened(number, match.id)]
    if match.status != "running":
        events.append(TableEnded(number, match.status, played_in(match)))
    return events


# Scores, and the end


def scores_of(night: Night, sitting: Sitting) -> dict[str, Score]:
    played = [sitting.ended[number].played for number in sitting.begun.tables]
    return scoring.sitting_scores(sitting.draw, played, night.plan.duplicate, night.scoring)


def score_sitting(night: Night, command: commands.ScoreSitting, now: Now) -> list[Event]:
    if night.current is None:
        return []
    scored = SittingScored(scores_of(night, night.current))
    is_last = night.ending or len(night.begun) >= night.sittings
    return [scored, NightEnded()] if is_last else [scored]


def scores_by_person(night: Night, person: Callable[[str], str]) -> list[dict[str, Score]]:
    """`person` gives the player that another has since been merged into."""
    # As in a match, someone who had two seats has the worse.
    worst_last = (sorted(s.scores.items(), key=lambda one: -one[1].percent) for s in night.past)
    return [{person(p): score for p, score in scores} for scores in worst_last]


def ranking(night: Night, person: Callable[[str], str]) -> tuple[Rank, ...]:
    people = dict.fromkeys(person(player) for sitting in night.past for player in sitting.people)
    return scoring.rank(people, scores_by_person(night, person), night.scoring)


def add_sitting(night: Night, request: ask.AddSitting, now: Now) -> list[Event]:
    check_organiser(night, now)
    if not night.may_lengthen:
        raise Refusal.NIGHT_OVER()
    if night.sittings >= MOST_SITTINGS:
        raise Refusal.NIGHT_LENGTH(most=MOST_SITTINGS)
    # Since it ended, some may have gone on to another night.
    gone = sorted(p for p in night.members if now.host.night_of(p) not in (None, night.id))
    if now.by in gone and not now.by_owner:
        raise Refusal.YOU_ARE_IN_A_NIGHT()
    return [SittingAdded(), *(event for player in gone for event in leaving(night, player))]


def remove_sitting(night: Night, request: ask.RemoveSitting, now: Now) -> list[Event]:
    check_organiser(night, now)
    if night.sittings <= len(night.past) + 1:
        raise Refusal.NO_SITTING_TO_REMOVE()
    return [SittingRemoved()]


def end_night(night: Night, request: ask.EndNight, now: Now) -> list[Event]:
    check_organiser(night, now)
    return end(night, commands.End(), now)


def end(night: Night, command: commands.End, now: Now) -> list[Event]:
    """A sitting that has tables is wound up and scored first."""
    if night.ending:
        return []
    return [EndAsked(now.by)] if night.stage == "playing" else [EndAsked(now.by), NightEnded()]
