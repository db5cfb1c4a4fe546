"""Who sits where in a sitting.

Every draw has as few tables as will hold everyone, with the people spread as evenly as they can
be. Among those draws, a partnership or a meeting of pairs is repeated only if none avoids it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import combinations, permutations
from math import ceil

from msgspec import Struct

from host.domain.night.matching import best_twos
from host.domain.night.scoring import Rank

Draw = tuple[tuple[str | None, ...], ...]
"""The tables, each by seat. None is a bot. Partners sit opposite each other."""

Side = tuple[str | None, ...]
Meetings = Counter[tuple[str | None, str | None]]
"""How often each two have met, under both orders."""

_BOTS: Side = (None, None)


class Layout(Struct, frozen=True):
    """How many seats a table may have."""

    most: int
    fewest: int
    partners: bool = False


def draw_mixer(people: Sequence[str], layout: Layout, earlier: Sequence[Draw], seed: bytes) -> Draw:
    """New partners first, then an even share of bot partners, then new opponents."""
    if not people:
        return ()
    # NumPy is slow to import, and a host with no night may never need it.
    from host.domain.night.mixing import mixed

    everyone: list[str | None] = [*_shuffled(people, seed), None]
    tables = ceil(len(people) / layout.most)
    seats = max(layout.fewest, ceil(len(people) / tables))
    partnered, opposed = _meetings(earlier, layout.partners)
    partner_costs = _partner_costs(everyone, partnered, len(earlier))
    if layout.partners:
        seated = _with_best_partners(len(people), tables, partner_costs)
    else:
        # Dealt out like cards, so the last seats are the bots'.
        seated = [min(t + s * tables, len(people)) for t in range(tables) for s in range(seats)]
    sides = [seat % 2 if layout.partners else seat for seat in range(seats)]
    opponent_costs = [[opposed[a, b] if a and b else 0 for b in everyone] for a in everyone]
    chairs = [everyone[index] for index in mixed(seated, sides, partner_costs, opponent_costs)]
    return tuple(tuple(chairs[first : first + seats]) for first in range(0, len(chairs), seats))


def draw_pairs(
    people: Sequence[str],
    pairs: Iterable[tuple[str, str]],
    earlier: Sequence[Draw],
    ranking: Sequence[Rank],
    seed: bytes,
) -> Draw:
    """New opponents first, and then neighbours in the ranking. The leaders have the first table.

    Whoever has no partner here has a bot. If the pairs are an odd number, one meets two bots.
    """
    entrants = _entrants(_shuffled(people, seed), pairs, ranking)
    entrants += [_BOTS] * (len(entrants) % 2)
    members = [frozenset(filter(None, side)) for side in entrants]
    met = Counter(
        two
        for draw in earlier
        for table in draw
        for two in permutations(frozenset(filter(None, side)) for side in _sides(table, True))
    )
    _, opposed = _meetings(earlier, partners=True)

    def costs(a: int, b: int) -> tuple[int, ...]:
        ours, theirs = members[a], members[b]
        times = met[ours, theirs]
        return (
            (len(ours) + len(theirs)) ** 2,  # The sum of squares is least for the most even spread.
            bool(times and theirs),
            # This counts too when a partner has left or come since.
            sum(opposed[one, other] for one in ours for other in theirs),
            0 if theirs else times,
            (a - b) ** 2,
        )

    twos = best_twos(len(entrants), {t: costs(*t) for t in combinations(range(len(entrants)), 2)})
    return tuple((entrants[a][0], entrants[b][0], entrants[a][1], entrants[b][1]) for a, b in twos)


def _shuffled(people: Sequence[str], seed: bytes) -> list[str]:
    return sorted(people, key=lambda person: sha256(seed + person.encode()).digest())


def _sides(table: Side, partners: bool) -> list[Side]:
    return [table[0::2], table[1::2]] if partners else [(person,) for person in table]


def _meetings(earlier: Sequence[Draw], partners: bool) -> tuple[Meetings, Meetings]:
    """As partners, and as opponents."""
    partnered: Meetings = Counter()
    opposed: Meetings = Counter()
    for sides in (_sides(table, partners) for draw in earlier for table in draw):
        partnered.update(two for side in sides for two in permutations(side, 2))
        opposed.update((a, b) for us, them in permutations(sides, 2) for a in us for b in them)
    return partnered, opposed


def _partner_costs(
    everyone: Sequence[str | None], partnered: Meetings, sittings: int
) -> list[list[int]]:
    """Any repeat costs more than all else, and a further repeat more than all the bots do."""
    further_repeat = 3 * (2 * sittings + 1) + 1
    repeat = further_repeat * (sittings * len(everyone) + 1)

    def cost(a: str | None, b: str | None) -> int:
        times = partnered[a, b]
        if a == b:
            return 0
        if a and b:
            return times and repeat + times * further_repeat
        # What one more bot partner adds to the sum of everyone's squares.
        return 2 * times + 1

    return [[cost(a, b) for b in everyone] for a in everyone]


def _with_best_partners(people: int, tables: int, costs: list[list[int]]) -> list[int]:
    """By seat, table after table, each person's number. A bot's number is `people`."""
    who = [min(number, people) for number in range(4 * tables)]
    # Two bots as partners leave room for only two people, which must not make the spread uneven.
    bots_may_pair = people // tables <= 2
    allowed = {
        (a, b): (costs[who[a]][who[b]],)
        for a, b in combinations(range(len(who)), 2)
        if a < people or bots_may_pair
    }
    sides = [(who[a], who[b]) for a, b in best_twos(len(who), allowed)]
    sides.sort(key=lambda side: side.count(people))
    facing = zip(sides[:tables], reversed(sides), strict=False)
    return [person for us, them in facing for person in (us[0], them[0], us[1], them[1])]


def _entrants(
    people: Sequence[str], pairs: Iterable[tuple[str, str]], ranking: Sequence[Rank]
) -> list[Side]:
    """Best first. A pair stands where the better of the two does, and newcomers stand last."""
    place = {standing.player: standing.place for standing in ranking}
    partner = {a: b for pair in pairs for a, b in permutations(pair) if b in people}
    entrants: dict[frozenset[str | None], Side] = {}
    for person in sorted(people, key=lambda person: place.get(person, len(place) + 1)):
        side = (person, partner.get(person))
        entrants.setdefault(frozenset(side), side)
    return list(entrants.values())
