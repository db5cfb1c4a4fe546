"""What an audit that found no fault has to say."""

from msgspec import Struct

from client.verifier.match import MatchAudit
from engine.match.daily import bots_faced
from engine.match.results import results_of
from engine.match.state import Match


class Unfinished(Struct, frozen=True):
    match: int
    round: int
    """The last that was dealt, or 0."""
    by: str | None


class Withheld(Struct, frozen=True):
    """A person whose value the shuffle went without."""

    match: int
    seat: int
    name: str
    committed: bool
    """If so, someone chose between the deals with it and without it, or a phone dropped."""


class Attempt(Struct, frozen=True):
    match: int
    game: str
    name: str
    status: str
    score: int
    practice: bool
    helped: bool
    """By a hint, a stand-in, or a bot that took the seat."""
    day: str
    seat: int
    player: str
    alone: bool
    """No other person sat in the match."""
    whole: bool
    """They kept their seat to the end."""
    won: bool
    bots: int | None
    """The version that they played against throughout."""


class Report(Struct):
    host: str = ""
    events: int = 0
    matches: int = 0
    tables: int = 0
    deals: int = 0
    deals_in_play: int = 0
    """Their links are still secret, so they are checked against their seeds later."""
    receipts: int = 0
    abandoned: list[Unfinished] = []
    withheld: list[Withheld] = []
    played: list[Attempt] = []
    """Who played the Daily that was asked about."""
    checked: list[str] = []
    """What was checked, in words."""
    totals: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    """With `totals`, the result of the match, when the audit was of a proof."""
    nights: int = 0
    bots_moves: int = 0
    """Those that a Daily's bots chose, and that were worked out again."""
    other_bots: int = 0
    """The Dailies in which they could not be, as another version played."""

    def add(self, other: "Report") -> None:
        for name in self.__struct_fields__:
            total = getattr(self, name)
            total += getattr(other, name)
            setattr(self, name, total)


def report_on(match: Match, audit: MatchAudit, day: str | None) -> Report:
    opened, number, state, deals = match.opened, match.id, match.state, audit.deals
    report = Report(events=match.version, matches=1, deals=deals, deals_in_play=state.round - deals)
    report.bots_moves = audit.bots_moves
    report.other_bots = int(bool(match.day) and bots_faced(match) != match.game.daily_bots)
    if match.abandoned:
        names = {o.player: o.name for o in (*opened.seats, *(s.occupant for s in match.seats))}
        by = names.get(match.abandoned.player) if match.abandoned.player else None
        report.abandoned.append(Unfinished(number, state.round, by))
    for seat, occupant in enumerate(opened.seats):
        if not occupant.player:
            continue
        place = opened.shufflers.index(occupant.player)
        if match.commitments and match.values and match.values[place] is None:
            report.withheld.append(
                Withheld(number, seat, occupant.name, bool(match.commitments[place]))
            )
        if day and day == opened.day:
            report.played.append(_attempt(match, day, seat, occupant.player))
    return report


def _attempt(match: Match, day: str, seat: int, player: str) -> Attempt:
    result = results_of(match)[seat]
    return Attempt(
        match=match.id,
        game=match.opened.game,
        name=match.opened.seats[seat].name,
        status=match.status,
        score=result.total,
        practice=player in match.opened.practising,
        helped=match.seats[seat].helped or not result.kept,
        day=day,
        seat=seat,
        player=player,
        alone=len(match.sat) == 1,
        whole=result.kept,
        won=result.won,
        bots=bots_faced(match),
    )
