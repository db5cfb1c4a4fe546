"""Which matches make up tonight, and the table of players that some matches give."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from msgspec import Struct

from client.protocol.standings import Placing
from host.domain.standings.ratings import Rated, Rating

_LONGEST_GAP = 6 * 60 * 60 * 1000

NightWinners = Mapping[int, frozenset[str]]
"""By night, the people who came first. A night that is not over has no entry."""


class _Sums(Struct):
    rating: Rating
    matches: int = 0
    wins: int = 0
    score: float = 0
    nights_won: set[int] = set()


def tonight(matches: Sequence[Rated]) -> list[Rated]:
    """The latest run in which no match began more than six hours after the one before."""
    starts = sorted((match.outcome.started for match in matches), reverse=True)
    first = next((at for at, before in pairwise(starts) if at - before > _LONGEST_GAP), 0)
    return [match for match in matches if match.outcome.started >= first]


def placings(
    matches: Iterable[Rated], names: Mapping[str, str], winners: NightWinners, *, by_rating: bool
) -> tuple[Placing, ...]:
    """Best first: by rating with the provisional ones last, or else by wins and then mean score."""
    people: dict[str, _Sums] = {}
    for match in matches:
        for person, finish in match.outcome.shown.items():
            sums = people.get(person) or people.setdefault(person, _Sums(match.shown[person]))
            sums.rating = match.shown[person]
            sums.matches += 1
            sums.wins += finish.won
            sums.score += finish.score
            if (night := match.outcome.night) and person in winners.get(night, ()):
                sums.nights_won.add(night)

    def merit(person: str) -> tuple[float, float]:
        sums = people[person]
        if by_rating:
            return (not sums.rating.provisional, round(sums.rating.mean))
        # Rounded, so that thirds which add up to the same are equal.
        return (sums.wins, round(sums.score / sums.matches, 6))

    places: dict[tuple[float, float], int] = {}
    by_name = sorted(people, key=lambda person: names[person].casefold())
    return tuple(
        Placing(
            place=places.setdefault(merit(person), position),
            player=person,
            name=names[person],
            matches=people[person].matches,
            wins=people[person].wins,
            mean_score=people[person].score / people[person].matches,
            rating=round(people[person].rating.mean),
            provisional=people[person].rating.provisional,
            nights_won=len(people[person].nights_won),
        )
        for position, person in enumerate(sorted(by_name, key=merit, reverse=True), 1)
    )
