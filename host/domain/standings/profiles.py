"""One person's rating over time, best partner and closest rival, from their own matches."""

from collections.abc import Mapping, Sequence

from client.protocol.standings import Partner, RatingPoint, Rival
from host.domain.standings.outcomes import Finish
from host.domain.standings.ratings import Rated

_MOST_POINTS = 200

Meetings = dict[str, list[tuple[Finish, Finish]]]
"""By the other person: in each match, one's own finish and theirs."""


def rating_points(person: str, matches: Sequence[Rated]) -> tuple[RatingPoint, ...]:
    count, points = min(len(matches), _MOST_POINTS), []
    for step in range(count):
        index = step * (len(matches) - 1) // max(count - 1, 1)
        at, rating = matches[index].outcome.started, matches[index].shown[person]
        points.append(RatingPoint(index + 1, at, round(rating.mean), round(rating.doubt)))
    return tuple(points)


def best_partner(person: str, matches: Sequence[Rated], names: Mapping[str, str]) -> Partner | None:
    partners = [
        Partner(other, names[other], len(met), wins=sum(own.won for own, _ in met))
        for other, met in _meetings(person, matches, as_partners=True).items()
        if any(own.won for own, _ in met)
    ]
    # With a win and a loss added to each, five wins in six count for more than one in one.
    return max(partners, key=lambda p: ((p.wins + 1) / (p.matches + 2), p.matches), default=None)


def closest_rival(person: str, matches: Sequence[Rated], names: Mapping[str, str]) -> Rival | None:
    rivals = [
        Rival(
            other,
            names[other],
            len(met),
            above=sum(own.total > theirs.total for own, theirs in met),
            below=sum(own.total < theirs.total for own, theirs in met),
        )
        for other, met in _meetings(person, matches, as_partners=False).items()
    ]
    # With one added to the gap, 6–4 is closer than 1–1.
    return min(rivals, key=lambda r: (abs(r.above - r.below) + 1) / r.matches, default=None)


def _meetings(person: str, matches: Sequence[Rated], *, as_partners: bool) -> Meetings:
    meetings: Meetings = {}
    for match in matches:
        own = match.outcome.shown[person]
        for seat in match.outcome.seats:
            if seat.player and seat.player != person and (seat.side == own.side) == as_partners:
                meetings.setdefault(seat.player, []).append((own, seat))
    return meetings
