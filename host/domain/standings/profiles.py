"""One person's rating over time, best partner and closest rival, from their own matches."""

from collections.abc import Iterable, Mapping, Sequence

from client.protocol.replies import Friend
from client.protocol.standings import Partner, RatingPoint, Rival
from host.domain.standings.outcomes import Finish
from host.domain.standings.ratings import Rated

_MOST_POINTS = 200


def rating_points(person: str, matches: Sequence[Rated]) -> tuple[RatingPoint, ...]:
    count, points = min(len(matches), _MOST_POINTS), []
    for step in range(count):
        index = step * (len(matches) - 1) // max(count - 1, 1)
        at, rating = matches[index].outcome.started, matches[index].shown[person]
        points.append(RatingPoint(index + 1, at, round(rating.mean), round(rating.doubt)))
    return tuple(points)


def friends_of(
    person: str, matches: Iterable[Sequence[Finish]], names: Mapping[str, str]
) -> tuple[Friend, ...]:
    """Everyone else who has a result in these matches of theirs, by name."""
    met: dict[str, list[tuple[Finish, Finish]]] = {}
    for seats in matches:
        own = next(seat for seat in seats if seat.player == person)
        for seat in seats:
            if seat.player and seat.player != person:
                met.setdefault(seat.player, []).append((own, seat))

    def friend(other: str) -> Friend:
        beside = [own.won for own, theirs in met[other] if own.side == theirs.side]
        leads = [own.score - theirs.score for own, theirs in met[other] if own.side != theirs.side]
        above, below = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        return Friend(other, names[other], len(beside), sum(beside), len(leads), above, below)

    return tuple(map(friend, sorted(met, key=names.__getitem__)))


def best_partner(friends: Iterable[Friend]) -> Partner | None:
    partners = (Partner(f.player, f.name, f.beside, f.won_beside) for f in friends if f.won_beside)
    # With a win and a loss added to each, five wins in six count for more than one in one.
    return max(partners, key=lambda p: ((p.wins + 1) / (p.matches + 2), p.matches), default=None)


def closest_rival(friends: Iterable[Friend]) -> Rival | None:
    met = (friend for friend in friends if friend.against)
    rivals = (Rival(f.player, f.name, f.against, f.won_against, f.lost_against) for f in met)
    # With one added to the gap, 6–4 is closer than 1–1.
    return min(rivals, key=lambda r: (abs(r.above - r.below) + 1) / r.matches, default=None)
