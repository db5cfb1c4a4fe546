"""Who sits where in a sitting.

Every draw has as few tables as will hold everyone, with the people spread as evenly as they can
be. Among those draws, a partnership or a meeting of pairs is repeated only if none avoids it.
For a small night, `look_ahead` also keeps it from forcing a repeat on the next sittings.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import combinations, permutations
from math import ceil

from msgspec import Struct

from host.domain.night.look_ahead import LookAhead
from host.domain.night.matching import Fresh, Two, best_twos

Draw = tuple[tuple[str | None, ...], ...]
"""The tables, each by seat. None is a bot. Partners sit opposite each other."""

Side = tuple[str | None, ...]
Meetings = Counter[tuple[str | None, str | None]]
"""How often each two have met, under both orders."""

_SITTINGS_AHEAD, _MOST_LOOKED_AHEAD_FOR = 3, 24


class Layout(Struct, frozen=True):
    """How many seats a table may have."""

    most: int
    fewest: int
    partners: bool = False


def draw_mixer(
    people: Sequence[str], layout: Layout, earlier: Sequence[Draw], seed: bytes, later: int = 0
) -> Draw:
    """New partners, then even shares of bot partners and of tables with bots, then new opponents.

    `later` is how many sittings are planned after this one.
    """
    if not people:
        return ()
    # NumPy is slow to import, and a host with no night may never need it.
    from host.domain.night.mixing import mixed

    tables, bot = ceil(len(people) / layout.most), len(people)
    seats = max(layout.fewest, ceil(len(people) / tables))
    partnered, opposed = _meetings(earlier, layout.partners)
    had = Counter(p for draw in earlier for table in draw if None in table for p in table)
    # Whoever is due to sit with a bot comes last, next to the bots.
    order = sorted(_shuffled(people, seed), key=lambda p: (-partnered[p, None], -had[p]))
    everyone, least = [*order, None], min(had[p] for p in people)
    # If every table has a bot, there is nothing to share out.
    with_bots = [(had[p] - least) * (tables * seats - bot < tables) for p in order] + [0]
    as_partners = _partner_costs(everyone, partnered, len(earlier))
    as_opponents = [[opposed[a, b] if a and b else 0 for b in everyone] for a in everyone]
    if layout.partners:
        seated, lasts = _with_best_partners(tables, as_partners, with_bots, _ahead(people, later))
    else:
        # Dealt out like cards, so the last seats are the bots'.
        seated = [min(t + s * tables, bot) for t in range(tables) for s in range(seats)]
        lasts = None
    sides = [seat % 2 if layout.partners else seat for seat in range(seats)]
    seated = mixed(seated, sides, as_partners, with_bots, as_opponents, lasts)
    chairs = [everyone[number] for number in seated]
    return tuple(tuple(chairs[first : first + seats]) for first in range(0, len(chairs), seats))


def draw_pairs(
    people: Sequence[str],
    pairs: Iterable[tuple[str, str]],
    earlier: Sequence[Draw],
    places: Mapping[str, int],
    seed: bytes,
    later: int = 0,
) -> Draw:
    """New opponents first, and then neighbours in the ranking. The leaders have the first table.

    Whoever has no partner here has a bot. If the pairs are an odd number, two bots are one more.
    """
    entrants = _entrants(_shuffled(people, seed), pairs, places)
    entrants += [(None, None)] * (len(entrants) % 2)
    members = [frozenset(filter(None, side)) for side in entrants]
    past = ([frozenset(filter(None, s)) for s in _sides(t, True)] for draw in earlier for t in draw)
    met = Counter(two for sides in past for two in permutations(sides))
    _, opposed = _meetings(earlier, partners=True)
    # The spread is most even when the largest sides face the smallest.
    sizes = sorted(map(len, members))
    even = set(zip(sizes, reversed(sizes), strict=True))
    allowed = {
        (a, b): met.get((ours, theirs), 0)
        for (a, ours), (b, theirs) in combinations(enumerate(members), 2)
        if (len(ours), len(theirs)) in even
    }

    def costs(a: int, b: int) -> tuple[int, ...]:
        # This counts too when a partner has left or come since.
        faced = sum(opposed[one, other] for one in members[a] for other in members[b])
        return bool(allowed[a, b]), allowed[a, b], faced, (a - b) ** 2

    fresh = _fresh(len(entrants), allowed)
    search = LookAhead(fresh, _ahead(people, later), bots=set(), due=set())
    twos = search.choose(best_twos(allowed, fresh, costs), costs)
    return tuple((entrants[a][0], entrants[b][0], entrants[a][1], entrants[b][1]) for a, b in twos)


def _ahead(people: Sequence[str], later: int) -> int:
    return min(later, _SITTINGS_AHEAD) if len(people) <= _MOST_LOOKED_AHEAD_FOR else 0


def _fresh(size: int, allowed: Mapping[Two, int]) -> Fresh:
    """`allowed` has the twos that may be made, with 0 for those that are no repeat."""
    fresh: Fresh = [set() for _ in range(size)]
    for a, b in (two for two, repeats in allowed.items() if not repeats):
        fresh[a].add(b)
        fresh[b].add(a)
    return fresh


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


def _with_best_partners(
    tables: int, costs: list[list[int]], with_bots: list[int], ahead: int
) -> tuple[list[int], Callable[[list[Two]], bool]]:
    """Each seat's person, table after table, and the test that any other partners must pass."""
    bot = len(costs) - 1
    who = [min(number, bot) for number in range(4 * tables)]
    # Two bots as partners leave room for only two people, which must not make the spread uneven.
    twos = (two for two in combinations(range(len(who)), 2) if two[0] < bot or bot // tables <= 2)
    allowed = {(a, b): b < bot and costs[a][b] for a, b in twos}
    fresh, least = _fresh(len(who), allowed), min(costs[bot][:bot])
    due = {person for person in range(bot) if costs[bot][person] == least}
    search = LookAhead(fresh, ahead, set(range(bot, len(who))), due)

    def both_costs(a: int, b: int) -> tuple[int, int]:
        return costs[who[a]][who[b]], with_bots[who[a]] * (b >= bot)

    split = search.choose(best_twos(allowed, fresh, both_costs), both_costs)
    sides = [(who[a], who[b]) for a, b in split]
    sides.sort(key=lambda side: (side.count(bot), with_bots[side[0]] + with_bots[side[1]]))
    facing = zip(sides[:tables], reversed(sides), strict=False)
    return [p for us, them in facing for p in (us[0], them[0], us[1], them[1])], search.lasts


def _entrants(
    people: Sequence[str], pairs: Iterable[tuple[str, str]], place: Mapping[str, int]
) -> list[Side]:
    """Best first. A pair stands where the better of the two does, and newcomers stand last."""
    partner = {a: b for pair in pairs for a, b in permutations(pair) if b in people}
    entrants: dict[frozenset[str | None], Side] = {}
    for person in sorted(people, key=lambda person: place.get(person, len(place) + 1)):
        side = (person, partner.get(person))
        entrants.setdefault(frozenset(side), side)
    return list(entrants.values())
