"""Auditing one night: who each draw seated, each table's match and shuffle, and every score."""

from math import ceil

from sqlite_utils import Database

from engine.fairness import hashed
from engine.log.rows import Damaged
from engine.match.state import Match
from engine.values import Event
from host.domain.night import events as happened
from host.domain.night.draws import Draw
from host.domain.night.people_rules import next_pairs
from host.domain.night.plan import layout_of
from host.domain.night.scoring import Score
from host.domain.night.sitting_rules import played_in, scores_of, table_opening
from host.domain.night.state import Night, Sitting, people_of
from host.log.reading import load_match, replay_night
from migrations import projections
from tools.audit.figures import figure_of_night

_BETWEEN_SITTINGS = ("gathering", "drawing", "drawn")
_STAGES: dict[type[Event], tuple[str, ...]] = {
    happened.NightOpened: (),
    happened.DrawAsked: ("gathering",),
    happened.Drawn: ("drawing", "drawn"),
    happened.SittingBegun: ("drawn",),
    happened.SittingShuffleOffered: ("shuffling",),
    happened.CommitmentsClosed: ("shuffling",),
    happened.ValuesClosed: ("shuffling",),
    happened.TableOpened: ("playing",),
    happened.TableEnded: ("playing",),
    happened.SittingScored: ("playing",),
    happened.SittingAdded: (*_BETWEEN_SITTINGS, "shuffling", "playing", "finished"),
    happened.NightEnded: (*_BETWEEN_SITTINGS, "shuffling"),
}
"""For each event, the stages at which it can come."""
_WHILE_OPEN = (*_BETWEEN_SITTINGS, "shuffling", "playing")


class _Fault(Exception):
    """Its text says what is wrong with an event."""


class NightAudit:
    def __init__(self, db: Database, unclaimed: set[int]) -> None:
        """`unclaimed` has the numbers of the fixed tables. Those of this night's are taken out."""
        self._db = db
        self._unclaimed = unclaimed
        self._matches: dict[int, Match] = {}
        """By table, from its opening to its end."""

    def run(self, number: int) -> int:
        """How many events it has. Raises Damaged."""
        events = replay_night(self._db, number)
        row, _, before = next(events)
        for row, event, after in events:
            try:
                self._check(before, event)
            except _Fault as fault:
                raise Damaged(row.stream, row.version, str(fault)) from None
            except (ValueError, LookupError) as error:
                what = f"it makes no sense there ({error})"
                raise Damaged(row.stream, row.version, what) from None
            before = after
        # A host that was killed may have opened a table, and not yet have noted that.
        self._unclaimed.difference_update(before.current.begun.tables if before.current else ())
        rows = (
            (table, number, s.begun.tag if s.par else None, table == s.par)
            for s in before.begun
            for table in s.begun.tables
        )
        if projections.are_current(self._db) and (wrong := figure_of_night(self._db, number, rows)):
            raise wrong
        return row.version

    def _check(self, night: Night, event: Event) -> None:
        if night.stage not in _STAGES.get(type(event), _WHILE_OPEN):
            raise _Fault(f"'{event.name}' cannot come at that stage")
        sitting = night.current
        match event:
            case happened.SignedIn(player) if player in night.people:
                raise _Fault("it signs in someone who already is")
            case happened.Drawn(draw):
                _check_draw(night, draw)
            case happened.SittingBegun():
                _check_start(night, event)
            case happened.SittingShuffleOffered() if sitting:
                _check_offer(sitting, event)
            case happened.TableOpened(table, number) if sitting:
                self._check_opening(night, sitting, table, number)
            case happened.TableEnded(table, status, played):
                match = self._matches.pop(table, None)
                if not match or (status, played) != (match.status, played_in(match)):
                    raise _Fault(f"its result for table {table} is not that of the table's match")
            case happened.SittingScored(scores) if sitting:
                if _rounded(scores) != _rounded(scores_of(night, sitting)):
                    raise _Fault("its scores are not the ones that the tables' results give")

    def _check_opening(self, night: Night, sitting: Sitting, table: int, number: int) -> None:
        if table not in self._unclaimed or table not in sitting.begun.tables:
            raise _Fault(f"table {table} is not one that this sitting opened")
        self._unclaimed.remove(table)
        config, wanted = table_opening(night, sitting, table)
        match = self._matches[table] = load_match(self._db, number)[0]
        opened = match.opened
        if (opened.table, tuple(seat.player for seat in opened.seats)) != (table, wanted.players):
            raise _Fault(f"match {number} does not seat the people whom the draw put there")
        rules = (config.game, config.rules.read_options(config.options), {config.level})
        if (opened.game, match.options, {seat.level for seat in opened.seats}) != rules:
            raise _Fault(f"match {number} does not have the night's rules and bots")
        shuffle = (sitting.begun.commitment, wanted.commitments, wanted.values)
        if opened.shared != wanted.shared or (
            wanted.shared and (opened.commitment, match.commitments, match.values) != shuffle
        ):
            raise _Fault(f"match {number} does not have its sitting's shuffle, and so its deals")


def _rounded(scores: dict[str, Score]) -> dict[str, tuple[float, float]]:
    """So that the order in which a version adds things up is no fault."""
    return {player: (round(s.percent, 6), round(s.margin, 6)) for player, s in scores.items()}


def _check_draw(night: Night, draw: Draw) -> None:
    if sorted(people_of(draw)) != sorted(night.attending):
        raise _Fault("the draw does not seat everyone who was signed in, once, and nobody else")
    sides = {frozenset(table[first::2]) for table in draw for first in (0, 1)}
    if night.plan.format == "pairs":
        present = (pair for pair in next_pairs(night) if set(pair) <= set(night.attending))
        if {side for side in sides if None not in side} != set(map(frozenset, present)):
            raise _Fault("the draw does not keep the pairs as they are")
    else:
        people = [sum(map(bool, table)) for table in draw]
        if (
            len(draw) != ceil(sum(people) / layout_of(night.plan).most)
            or max(people) > min(people) + 1
        ):
            raise _Fault("the draw does not spread people evenly over as few tables as it could")


def _check_start(night: Night, begun: happened.SittingBegun) -> None:
    duplicate = night.plan.duplicate
    if len(night.begun) >= night.sittings or night.ending:
        raise _Fault("the night has no sitting left to begin")
    has = (len(set(begun.tables)), bool(begun.commitment), bool(begun.par_level))
    if has != (len(night.draw or ()) + duplicate, duplicate, duplicate):
        raise _Fault("its tables, shuffle or par are not those of such a sitting")


def _check_offer(sitting: Sitting, offer: happened.SittingShuffleOffered) -> None:
    earlier = sitting.offers.get(offer.player)
    if sitting.step == "commit":
        is_sound = offer.player in sitting.people and not offer.value
    else:
        committed = earlier and earlier.commitment
        is_sound = hashed(offer.value or "") == offer.commitment == committed
    if not is_sound:
        raise _Fault("it is not a commitment by one of the sitting's people, nor the value of one")
