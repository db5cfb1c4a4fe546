"""A night as its people, its big screens and the list of nights are shown it.

No card is ever part of it. In duplicate, no score is either, until the sitting is over.
"""

from collections.abc import Callable

from msgspec.structs import replace

from client.protocol.night import (
    DrawnTable,
    Entrant,
    NightAction,
    NightCard,
    NightStanding,
    NightView,
    OwnPart,
    SharedShuffle,
    TableProgress,
)
from client.protocol.replies import Sitter
from host.domain.night.people_rules import is_job_open, is_organising
from host.domain.night.plan import MOST_SITTINGS, minutes_for, sides_of
from host.domain.night.sitting_rules import ranking, repeats, scores_by_person
from host.domain.night.state import Night, Room, Sitting
from host.domain.seating import BOT_NAMES
from host.domain.table_state import Table

Names = Callable[[str], str]


def card_of(night: Night, name: Names) -> NightCard:
    plan = night.plan
    return NightCard(
        id=night.id,
        game=plan.game,
        format=plan.format,
        duplicate=plan.duplicate,
        stage=night.stage,
        sitting=len(night.past) + 1,
        sittings=night.sittings,
        people=len(night.people),
        organiser=night.organiser and name(night.organiser),
    )


def standings_of(night: Night, name: Names, person: Names) -> tuple[NightStanding, ...]:
    sittings = scores_by_person(night, person)
    return tuple(
        NightStanding(
            place=standing.place,
            player=(player := standing.player),
            name=name(player),
            percent=standing.percent,
            margin=standing.margin,
            sittings=tuple(s[player].percent if player in s else None for s in sittings),
        )
        for standing in ranking(night, person)
    )


def winners_of(night: Night, standings: tuple[NightStanding, ...]) -> tuple[str, ...]:
    return tuple(standing.name for standing in standings if night.finished and standing.place == 1)


def shared_view(
    night: Night, room: Room, name: Names, standings: tuple[NightStanding, ...], par_level: str
) -> NightView:
    """What is the same for everyone. `own_part` adds the rest."""
    plan, sitting, organiser = night.plan, night.current, night.organiser
    draw = sitting.draw if sitting else night.draw or ()
    opened = [n for n in (sitting.begun.tables if sitting else ()) if n in room.tables]
    progress = [_progress(number, room.tables[number], plan.duplicate, name) for number in opened]
    running = [table.rounds for table in progress if table.status == "running"]
    all_opened = sitting and len(progress) == len(sitting.begun.tables)
    return NightView(
        id=night.id,
        plan=plan,
        stage=night.stage,
        sitting=len(night.past) + (not night.finished),
        sittings=night.sittings,
        minutes_left=0 if night.finished else minutes_for(plan, night.sittings - len(night.past)),
        organiser=Sitter(organiser, name(organiser), None) if organiser else None,
        wait_for=night.wait_for,
        people=tuple(_entrant(night, player, name) for player in night.people),
        away=tuple(player for player in night.people if player not in room.connected),
        draw=tuple(
            DrawnTable(number, _sitters(players, plan.level, name))
            for number, players in enumerate(draw, 1)
        ),
        sides=sides_of(plan, len(draw[0])) if draw else (),
        progress=tuple(progress[: len(draw)]),
        par=progress[-1] if len(progress) > len(draw) else None,
        par_level=sitting.begun.par_level if sitting else par_level if plan.duplicate else None,
        shuffle=_shuffle(sitting) if sitting else None,
        open_rounds=min(running, default=plan.rounds) if plan.duplicate and all_opened else 0,
        standings=standings,
        winners=winners_of(night, standings),
        repeats=tuple(tuple(map(name, group)) for group in repeats(night)),
    )


def _entrant(night: Night, player: str, name: Names) -> Entrant:
    asked, out = night.proposals.get(player), player in night.sitting_out
    stands = asked and asked in night.people and night.is_alone(player) and night.is_alone(asked)
    return Entrant(player, name(player), night.partners.get(player), out, asked if stands else None)


def _sitters(players: tuple[str | None, ...], level: str, name: Names) -> tuple[Sitter, ...]:
    return tuple(
        Sitter(player, name(player), None) if player else Sitter(None, bot, level)
        for player, bot in zip(players, BOT_NAMES, strict=False)
    )


def _progress(number: int, table: Table | None, secret: bool, name: Names) -> TableProgress:
    if table is None or table.match is None:
        return TableProgress(number, 0, "abandoned", 0, ())
    match = table.match
    idle = (table.players[seat] for seat in match.awaited) if table.idle and table.running else ()
    return TableProgress(
        id=number,
        match=match.id,
        status=match.status,
        rounds=match.rounds_over,
        totals=() if secret else match.state.totals,
        paused=bool(match.paused_by),
        waiting_for=tuple(name(player) for player in idle if player),
        hurried=match.stand_in_after is not None,
    )


def _shuffle(sitting: Sitting) -> SharedShuffle | None:
    if sitting.begun.commitment is None:
        return None
    commitments = sitting.shuffle.commitments if sitting.step == "reveal" else ()
    return SharedShuffle(sitting.begun.tag, sitting.step, sitting.begun.commitment, commitments)


def places_in(night: Night) -> dict[str, OwnPart]:
    """By player, where the draw puts them."""
    draw = night.current.draw if night.current else night.draw or ()
    seats = ((p, t, s) for t, table in enumerate(draw, 1) for s, p in enumerate(table) if p)
    shuffles = night.plan.duplicate and night.current is not None
    return {
        player: OwnPart(table=table, seat=seat, place_in_shuffle=index if shuffles else None)
        for index, (player, table, seat) in enumerate(seats)
    }


def own_part(
    night: Night, place: OwnPart, player: str | None, owner: bool, organiser_is_gone: bool
) -> OwnPart:
    signed_in, organising = player in night.people, is_organising(night, player, owner)
    stage, goes_on = night.stage, not night.ending
    allowed: dict[NightAction, object] = {
        "sign_in": player and not signed_in,
        "sign_out": signed_in,
        "sit_out": signed_in and goes_on and len(night.begun) < night.sittings,
        "pair_up": signed_in and night.plan.format == "pairs",
        "take_over": signed_in and not organising and is_job_open(night, organiser_is_gone),
        "make_draw": organising and stage == "gathering" and night.attending,
        "swap_people": organising and stage == "drawn",
        "start_sitting": organising and stage == "drawn",
        "hurry_table": organising and stage == "playing",
        "end_table": organising and stage == "playing",
        "add_sitting": organising and night.may_lengthen and night.sittings < MOST_SITTINGS,
        "remove_sitting": organising and goes_on and night.sittings > len(night.past) + 1,
        "end_night": organising and goes_on,
        "hand_on": organising and any(other != night.organiser for other in night.people),
    }
    may = (action for action, is_so in allowed.items() if is_so)
    return replace(
        place,
        signed_in=signed_in,
        sitting_out=player in night.sitting_out,
        organising=organising,
        may=tuple(action for action in may if action == "add_sitting" or not night.finished),
    )
