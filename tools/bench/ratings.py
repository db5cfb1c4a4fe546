"""How often 30 matches rate players in their true order: `python -m tools.bench.ratings`.

The matches are drawn by chance from known strengths. With `--played`, bots of three levels stand
in for people in real matches, which takes minutes.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from math import log
from random import Random
from statistics import fmean

from engine.bots import roster
from engine.bots.anchors import ANCHORS
from engine.deal import deal
from engine.match.scores import straight
from engine.registry import GAMES
from host.domain.standings.outcomes import Finish, Outcome
from host.domain.standings.placings import placings
from host.domain.standings.ratings import rated

MATCHES = 30
SINGLES, PARTNERS = (0, 1, 2, 3), (0, 1, 0, 1)

Trial = Callable[[Random], tuple[list[str], list[Outcome]]]
"""Gives the people, weakest first, and their matches."""


def outcome_of(
    game: str, who: Sequence[str], sides: Sequence[int], totals: Sequence[int]
) -> Outcome:
    """Each of `who` is a bot's level or a person."""
    seats = []
    for name, side in zip(who, sides, strict=True):
        player, level = (None, name) if name in roster.LEVELS else (name, None)
        score = straight(totals)[side]
        seats.append(Finish(player, level, side, score == 100, score))
    return Outcome(game, 0, 0, tuple(seats))


def by_chance(
    sides: Sequence[int], gap: int, with_bots: bool, dice: Random
) -> tuple[list[str], list[Outcome]]:
    """Four people, each `gap` points stronger than the last, who play 30 matches each.

    `with_bots`, the weaker two meet only Casual bots and each other, and the stronger two Masters.
    """
    game = "spades" if sides == PARTNERS else "president"
    people = list("ABCD")
    strength = {p: 1000 + gap * (n - 1.5) for n, p in enumerate(people)} | ANCHORS[game]
    tables = [["A", "B", "casual", "casual"], ["C", "D", "master", "master"]]
    outcomes = []
    for table in (tables if with_bots else [people]) * MATCHES:
        who = dice.sample(table, len(table))
        # Gumbel noise of this size makes 400 points worth odds of ten to one.
        totals = [-log(dice.expovariate(1)) * 400 / log(10) for _ in set(sides)]
        for name, side in zip(who, sides, strict=True):
            totals[side] += strength[name]
        outcomes.append(outcome_of(game, who, sides, list(map(round, totals))))
    return people, outcomes


def played(dice: Random) -> tuple[list[str], list[Outcome]]:
    """Three rounds of President a match, among people who play as Casual, Steady and Sharp do."""
    game, people, outcomes = GAMES["president"], ["Casual", "Steady", "Sharp"], []
    options = game.read_options({"rounds": 3})
    for _ in range(MATCHES):
        who, state = dice.sample([*people, "steady"], 4), game.start(options)
        while state.phase != "finished":
            if state.in_round:
                seat = game.turn(state)[0]
                move = roster.choose_move(
                    game.view(state, seat), who[seat].lower(), dice.randrange(999)
                )
                events = game.decide(state, seat, move)
            else:
                events = game.deal(state, deal(dice.randbytes(32), state.round + 1, state.seats))
            state = game.after(state, events)
        outcomes.append(outcome_of(game.name, who, SINGLES, state.totals))
    return people, outcomes


def shares_in_order(trial: Trial, count: int) -> tuple[float, float, float]:
    """How often the rating has everyone in order, and any two; and the mean score, everyone."""
    by_rating, by_score = [], []
    for seed in range(count):
        people, outcomes = trial(Random(seed))
        table = placings(rated(outcomes), {person: person for person in people}, {}, by_rating=True)
        twos = list(combinations(sorted(table, key=lambda row: people.index(row.player)), 2))
        by_rating.append([weak.rating < strong.rating for weak, strong in twos])
        by_score.append(all(weak.mean_score < strong.mean_score for weak, strong in twos))
    return fmean(map(all, by_rating)), fmean(map(fmean, by_rating)), fmean(by_score)


def main() -> None:
    cases: dict[str, tuple[Trial, int]] = {
        f"{name}, {gap} points apart": (partial(by_chance, sides, gap, with_bots), 1000)
        for name, sides, with_bots in (
            ("each for themselves", SINGLES, False),
            ("changing partners", PARTNERS, False),
            ("unequal bots", SINGLES, True),
        )
        for gap in (100, 200)
    }
    if "--played" in sys.argv:
        cases = {"real matches of President": (played, 40)}
    for name, (trial, count) in cases.items():
        everyone, twos, by_score = shares_in_order(trial, count)
        print(f"{name}, {count} trials: all in order {everyone:.1%}, any two {twos:.1%}", end="; ")
        print(f"all by mean score {by_score:.1%}")


if __name__ == "__main__":
    main()
