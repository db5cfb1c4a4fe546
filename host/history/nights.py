"""Nights, past and present: their list, their results, and one deal as every table played it."""

from functools import cache, partial

from sqlite_utils import Database

from client.protocol.night import (
    ComparedTable,
    DealComparison,
    NightReport,
    NightStanding,
    NightSummary,
    PlayedSitting,
    PlayedTable,
)
from client.protocol.refusals import Refusal
from client.protocol.requests import CompareDeal
from engine.log.streams import Kind
from engine.match.events import RoundClosed
from engine.match.state import Match
from host.domain.night import scoring
from host.domain.night.plan import sides_of
from host.domain.night.state import Night, Sitting
from host.domain.night.views import standings_of, winners_of
from host.history.matches import find_match
from host.history.withheld import rounds_played
from host.log.projections import person_of
from host.log.reading import load_night, night_numbers, replay_match
from host.log.rows import read_head, read_stream

_PAGE = 20


def _find_night(db: Database, number: int) -> Night:
    stream = Kind.NIGHT.stream(number)
    if stream not in Kind.NIGHT.streams or not read_head(db, stream).version:
        raise Refusal.NO_NIGHT(night=number)
    return load_night(db, number)[0]


def _standings(db: Database, night: Night) -> tuple[NightStanding, ...]:
    def name(player: str) -> str:
        return str(db.execute("SELECT name FROM players WHERE id = ?", [player]).fetchone()[0])

    return standings_of(night, name, cache(partial(person_of, db)))


def _summary(db: Database, night: Night, standings: tuple[NightStanding, ...]) -> NightSummary:
    return NightSummary(
        id=night.id,
        plan=night.plan,
        started=next(read_stream(db, Kind.NIGHT.stream(night.id))).at,
        finished=night.finished,
        sittings=len(night.past),
        people=len(standings) or len(night.people),
        winners=winners_of(night, standings),
    )


def list_nights(db: Database, before: int | None) -> list[NightSummary]:
    """Newest first."""
    numbers = [number for number in night_numbers(db) if before is None or number < before]
    nights = (load_night(db, number)[0] for number in reversed(numbers[-_PAGE:]))
    return [_summary(db, night, _standings(db, night)) for night in nights]


def night_report(db: Database, number: int) -> NightReport:
    night = _find_night(db, number)
    standings = _standings(db, night)
    sittings = (_played_sitting(db, night, n, sitting) for n, sitting in enumerate(night.begun, 1))
    return NightReport(_summary(db, night, standings), tuple(sittings), standings)


def _played_tables(db: Database, sitting: Sitting) -> list[PlayedTable]:
    """With par last."""
    tables = []
    for place, table in enumerate(sitting.begun.tables, 1):
        if table in sitting.matches:
            match = find_match(db, sitting.matches[table])
            totals = () if match.status == "running" else match.totals
            number = None if table == sitting.par else place
            tables.append(PlayedTable(number, match.id, match.status, match.players, totals))
    return tables


def _played_sitting(db: Database, night: Night, number: int, sitting: Sitting) -> PlayedSitting:
    tables = _played_tables(db, sitting)
    finished = max((find_match(db, table.match).rounds for table in tables), default=0)
    return PlayedSitting(
        number=number,
        sides=sides_of(night.plan, len(sitting.draw[0])),
        tables=tuple(table for table in tables if table.number),
        par=next((table for table in tables if not table.number), None),
        deals=min(finished, rounds_played(db, sitting.begun.tag)),
    )


def compare_deal(db: Database, wanted: CompareDeal) -> DealComparison:
    night = _find_night(db, wanted.night)
    if not night.plan.duplicate:
        raise Refusal.NOT_DUPLICATE()
    if not (1 <= wanted.sitting <= len(night.begun) and 1 <= wanted.round <= night.plan.rounds):
        raise Refusal.NO_SUCH_DEAL()
    sitting = night.begun[wanted.sitting - 1]
    if wanted.round > rounds_played(db, sitting.begun.tag):
        raise Refusal.WITHHELD()
    endings = ((t, _after_round(db, t.match, wanted.round)) for t in _played_tables(db, sitting))
    finished = [(table, match) for table, match in endings if match]
    if not finished:
        raise Refusal.NO_SUCH_DEAL()
    points = [match.game.round_verdicts(match.state)[-1]["points"] for _, match in finished]
    tables = tuple(
        ComparedTable(t.number, t.match, t.players, own, percents, m.game.public_view(m.state))
        for (t, m), own, percents in zip(finished, points, _percents(points), strict=True)
    )
    _, first = finished[0]
    return DealComparison(night.plan.game, wanted.round, first.state.dealt, first.sides, tables)


def _after_round(db: Database, number: int, wanted: int) -> Match | None:
    for _, event, match in replay_match(db, number):
        if isinstance(event, RoundClosed) and event.round == wanted:
            return match
    return None


def _percents(points: list[tuple[int, ...]]) -> list[tuple[float, ...]]:
    """By table and side: the scores of a sitting that had only this round."""
    sides = tuple(range(len(points[0])))
    labels = [tuple(f"{table} {side}" for side in sides) for table in range(len(points))]
    scores = scoring.duplicate(
        [scoring.TableResult(row, sides, (own,)) for row, own in zip(labels, points, strict=True)]
    )
    return [tuple(scores[label].percent for label in row if scores) for row in labels]
