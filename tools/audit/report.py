"""What an audit that found no fault has to say."""

from msgspec import Struct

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

    def add(self, other: "Report") -> None:
        for name in self.__struct_fields__:
            total = getattr(self, name)
            total += getattr(other, name)
            setattr(self, name, total)


def report_on(match: Match, deals: int, day: str | None) -> Report:
    opened, number, state = match.opened, match.id, match.state
    report = Report(events=match.version, matches=1, deals=deals, deals_in_play=state.round - deals)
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
            who = (number, opened.game, occupant.name, match.status)
            score, practice = (
                state.totals[match.sides[seat]],
                occupant.player in opened.practising,
            )
            helped = match.seats[seat].helped or seat in match.changed_seats
            alone, whole = len(match.sat) == 1, seat not in match.changed_seats
            report.played.append(
                Attempt(*who, score, practice, helped, day, seat, occupant.player, alone, whole)
            )
    return report
