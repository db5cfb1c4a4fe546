"""The seating rules. Whether a repeat was avoidable is worked out here by search, not matching."""

import random
from collections import Counter
from functools import cache, partial
from itertools import combinations, permutations
from math import ceil

import pytest

from host.domain.night.draws import Layout, draw_mixer, draw_pairs
from host.domain.night.matching import best_twos

PARTNERS = Layout(4, 4, partners=True)
SIZES = range(2, 41)


def named(count):
    return [f"p{number}" for number in range(count)]


def sittings(size, dice, count):
    """Who is present at each. All `size` come to the first, and then some come and go."""
    present = set(named(size))
    for _ in range(count):
        yield sorted(present)
        for person in named(size + 2):
            if dice.random() < 0.7 / size and len(present - {person}) >= 2:
                present ^= {person}


def as_really_seated(draw, dice):
    """Now and then the organiser swaps two seats."""
    seats, width = [person for table in draw for person in table], len(draw[0])
    if dice.random() < 0.3:
        a, b = dice.sample(range(len(seats)), 2)
        seats[a], seats[b] = seats[b], seats[a]
    return tuple(tuple(seats[first : first + width]) for first in range(0, len(seats), width))


def people_in(seats):
    return frozenset(seats) - {None}


def sides(*draws):
    return [people_in(table[first::2]) for draw in draws for table in draw for first in (0, 1)]


def meetings(*draws):
    return [frozenset(sides([table])) for draw in draws for table in draw]


def opponents(draw, partners=False):
    return Counter(
        frozenset((table[a], table[b]))
        for table in draw
        for a, b in combinations(range(len(table)), 2)
        if table[a] and table[b] and not (partners and (a - b) % 2 == 0)
    )


def can_split(members, allowed):
    """Whether they can all be put in twos, each of which is `allowed`."""

    @cache
    def can(left):
        if not left:
            return True
        choices = {a: [b for b in left if a != b and allowed(a, b)] for a in left}
        hardest = min(left, key=lambda a: len(choices[a]))
        return any(can(left - {hardest, other}) for other in choices[hardest])

    return can(frozenset(members))


def assert_seats_everyone_evenly(draw, people, layout):
    assert sorted(filter(None, sum(draw, ()))) == people
    assert len(draw) == ceil(len(people) / layout.most)
    assert {len(table) for table in draw} == {max(layout.fewest, ceil(len(people) / len(draw)))}
    counts = [len(people_in(table)) for table in draw]
    assert max(counts) - min(counts) <= 1


def new_partners_exist(people, used, alone):
    """Whether there is a draw with no partnership in `used`, where just `alone` have bots."""
    return can_split(set(people) - set(alone), lambda a, b: {a, b} not in used)


@pytest.mark.parametrize("size", SIZES)
def test_a_mixer_repeats_a_partner_only_when_it_must_and_shares_out_the_bots(size):
    dice, earlier = random.Random(size), []
    for people in sittings(size, dice, size + 3 if size <= 12 else 4):
        draw = draw_mixer(people, PARTNERS, earlier, dice.randbytes(8))
        assert_seats_everyone_evenly(draw, people, PARTNERS)

        used = Counter(sides(*earlier))
        twos = {side for side in used if len(side) == 2}
        # At a table of two, the people may be partners or each have a bot.
        with_bots = {2: (0, 2), 5: (1, 3)}.get(len(people), (-len(people) % 4,))
        choices = [alone for count in with_bots for alone in combinations(people, count)]

        def unevenness(alone, used=used):
            return sum(2 * used[frozenset([person])] + 1 for person in alone)

        if twos & set(sides(draw)):
            better = choices
        else:
            drawn = unevenness([person for s in sides(draw) if len(s) == 1 for person in s])
            better = [alone for alone in choices if unevenness(alone) < drawn]
        assert not any(new_partners_exist(people, twos, alone) for alone in better)
        earlier.append(as_really_seated(draw, dice))


@pytest.mark.parametrize("size", SIZES)
def test_a_mixer_without_partners_has_the_fewest_tables_evenly_filled(size):
    dice = random.Random(size)
    for layout in (Layout(3, 3), Layout(4, 4), Layout(dice.randint(4, 10), 4)):
        earlier = []
        for people in sittings(size, dice, 2):
            draw = draw_mixer(people, layout, earlier, dice.randbytes(8))
            assert_seats_everyone_evenly(draw, people, layout)
            earlier.append(as_really_seated(draw, dice))


@pytest.mark.parametrize("size", SIZES)
def test_pairs_meet_again_only_when_they_must(size):
    dice, earlier = random.Random(size), []
    pairs = [(f"p{n}", f"p{n + 1}") for n in range(0, size, 2) if dice.random() < 0.85]
    for people in sittings(size, dice, size // 2 + 2 if size <= 20 else 5):
        order = dice.sample(people, len(people))
        ranking = {person: place for place, person in enumerate(order, 1)}
        draw = draw_pairs(people, pairs, earlier, ranking, dice.randbytes(8))

        whole = {frozenset(pair) for pair in pairs if set(pair) <= set(people)}
        entrants = whole | {frozenset([p]) for p in people if not any(p in two for two in whole)}
        if len(entrants) % 2:
            entrants.add(frozenset())
        assert Counter(sides(draw)) == Counter(entrants)

        # The spread is most even when the largest sides face the smallest.
        sizes = sorted(map(len, entrants))
        even = list(zip(sizes, reversed(sizes), strict=True))
        assert sorted(len(people_in(t)) for t in draw) == sorted(map(sum, even[: len(draw)]))

        met = set(meetings(*earlier))
        if met & set(meetings(draw)):

            def allowed(a, b, even=even, met=met):
                return (len(a), len(b)) in even and {a, b} not in met

            assert not can_split(entrants, allowed)
        earlier.append(as_really_seated(draw, dice))


def test_pairs_meet_their_nearest_new_neighbours_and_the_last_meets_the_bots():
    people = list("aAbBcCdDeE")
    pairs = [(name, name.upper()) for name in "abcde"]
    ranking = {person: 1 + index // 2 * 2 for index, person in enumerate(people)}

    def tables(draw):
        return ["".join(sorted(p for p in people_in(table) if p.islower())) for table in draw]

    first = draw_pairs(people, pairs, [], ranking, b"1")
    assert tables(first) == ["ab", "cd", "e"]
    assert tables(draw_pairs(people, pairs, [first], ranking, b"2")) == ["ac", "be", "d"]


@pytest.mark.parametrize(("size", "seats", "count"), [(9, 3, 4), (16, 4, 3), (36, 6, 2)])
def test_nobody_meets_twice_where_that_can_be_arranged(size, seats, count):
    earlier = []
    for number in range(count):
        earlier.append(draw_mixer(named(size), Layout(seats, 3), earlier, bytes([number])))
    assert set(sum(map(opponents, earlier), Counter()).values()) == {1}


def test_eight_people_get_the_fewest_repeated_opponents_of_any_draw_with_new_partners():
    people, earlier = named(8), []
    orders = [o for o in permutations(people) if o[0] < o[1] < o[3] and o[0] < o[2] and o[0] < o[4]]
    draws = [(o[:4], o[4:]) for o in orders if o[4] < o[5] < o[7] and o[4] < o[6]]
    assert len(draws) == 315
    for number in range(5):
        used, met = set(sides(*earlier)), sum((opponents(d, True) for d in earlier), Counter())
        repeats = {
            frozenset(meetings(draw)): sum(met[two] for two in opponents(draw, True))
            for draw in draws
            if not used & set(sides(draw))
        }
        earlier.append(draw_mixer(people, PARTNERS, earlier, bytes([number])))
        assert repeats[frozenset(meetings(earlier[-1]))] == min(repeats.values())


def test_a_draw_depends_on_its_seed_and_not_on_who_signed_in_first():
    people = named(12)
    draw = draw_mixer(people, PARTNERS, [], b"one")
    assert draw == draw_mixer(people[::-1], PARTNERS, [], b"one")
    assert draw != draw_mixer(people, PARTNERS, [], b"two")


def test_one_person_plays_with_bots_and_nobody_needs_no_table():
    assert draw_mixer(["a"], PARTNERS, [], b"") == (("a", None, None, None),)
    assert draw_pairs(["a"], [("a", "b")], [], {}, b"") == (("a", None, None, None),)
    assert draw_mixer([], PARTNERS, [], b"") == draw_pairs([], [], [], {}, b"") == ()


def night_of(draw, count, seed):
    """The draws of a night of `count` sittings at which everyone stays."""
    earlier = []
    for number in range(count):
        earlier.append(draw(earlier, bytes([seed, number]), count - number - 1))
    return earlier


def spread(people, times):
    return max(times[person] for person in people) - min(times[person] for person in people)


def at_bots_tables(*draws):
    return Counter(p for draw in draws for table in draw if None in table for p in table if p)


@pytest.mark.parametrize(("size", "count"), [(10, 4), (10, 5), (12, 4), (12, 5), (14, 7), (16, 7)])
def test_pairs_never_meet_twice_in_a_night_no_longer_than_a_round_robin(size, count):
    people, dice = named(size), random.Random(size)
    pairs = list(zip(people[::2], people[1::2], strict=True))

    def draw(earlier, seed, later):
        places = {person: place for place, person in enumerate(dice.sample(people, size))}
        return draw_pairs(people, pairs, earlier, places, seed, later)

    for seed in range(20):
        assert max(Counter(meetings(*night_of(draw, count, seed))).values()) == 1


@pytest.mark.parametrize(
    ("size", "count", "nights"),
    [(5, 4, 30), (5, 5, 10), (6, 7, 3), (7, 7, 5), (8, 7, 5), (12, 11, 2)],
)
def test_a_mixer_leaves_new_partners_and_even_shares_of_bots_for_later(size, count, nights):
    people = named(size)
    for seed in range(nights):
        used = Counter(sides(*night_of(partial(draw_mixer, people, PARTNERS), count, seed)))
        assert {times for side, times in used.items() if len(side) == 2} == {1}
        assert spread(people, {person: used[frozenset([person])] for person in people}) <= 1


@pytest.mark.parametrize(
    ("size", "layout"),
    [
        *[(size, Layout(6, 4)) for size in (7, 9, 11, 13, 14, 29)],
        *[(size, Layout(3, 3)) for size in (5, 7)],
        *[(size, PARTNERS) for size in (15, 19, 26)],
    ],
)
def test_sittings_at_a_table_with_bots_are_shared_out_evenly(size, layout):
    people = named(size)
    for seed in range(5):
        draws = night_of(partial(draw_mixer, people, layout), 4, seed)
        for so_far in range(1, 5):
            assert spread(people, at_bots_tables(*draws[:so_far])) <= 1


def test_looking_ahead_leaves_the_neighbours_to_meet_when_that_forces_no_repeat():
    people = named(12)
    pairs = list(zip(people[::2], people[1::2], strict=True))
    places = {person: place for place, person in enumerate(people)}
    draw = draw_pairs(people, pairs, [], places, b"", later=3)
    assert [people_in(table) for table in draw] == [set(people[n : n + 4]) for n in (0, 4, 8)]


def test_a_large_group_is_split_with_no_repeat_even_if_its_neighbours_will_not_do():
    # `new` is the only such split: any of `astray` leaves someone with nobody new.
    dice = random.Random(0)
    for _ in range(5):
        order = dice.sample(range(60), 60)
        new = {frozenset(order[n : n + 2]) for n in range(0, 60, 2)}
        astray = {frozenset((order[a], order[b])) for b in range(0, 60, 2) for a in range(1, b, 2)}
        either = new | astray
        fresh = [{b for b in range(60) if {a, b} in either} for a in range(60)]
        allowed = list(combinations(range(60), 2))
        twos = best_twos(allowed, fresh, lambda a, b, fresh=fresh: (b not in fresh[a], b - a))
        assert set(map(frozenset, twos)) == new
