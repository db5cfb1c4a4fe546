"""Sharp and Master never give up a certain win, as judged by brute force with the engine alone."""

from collections import defaultdict
from functools import cache
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from engine.bots import roster
from engine.bots.president.heuristics.endings import every_play, winning_moves
from engine.bots.president.reading import legal_moves, rank_counts_of, spot_of
from engine.president.ranking import strength, weakest_first
from tests.engine.bots.president.positions import GAME, TABLES, turns

pytestmark = pytest.mark.usefixtures("brief_search")

MOST_CARDS, MOST_HIDDEN = 8, 5
CHECKED = [0, 1, 6, 8, 9]
"""Of `TABLES`: three and four seats, with and without the extras and each kind of joker."""


def ranks(cards):
    return tuple(sorted(map(strength, cards)))


def every_deal(state, seat):
    """The states that the seat cannot tell from this one, but for suits."""
    others = [other for other in range(state.seats) if other != seat]
    deals = {}
    for order in permutations(card for other in others for card in state.hands[other]):
        hands, cards = list(state.hands), iter(order)
        for other in others:
            hands[other] = weakest_first(tuple(next(cards) for _ in hands[other]))
        deals[tuple(map(ranks, hands))] = replace(state, hands=tuple(hands))
    return list(deals.values())


def branches(states):
    """For each move that can be seen next: the states that it leads to."""
    after = defaultdict(list)
    for state in states:
        for move in GAME.view(state, state.turn).legal:
            step = GAME.decide(state, state.turn, move)
            after[ranks(move.split()[1:])].append(GAME.after(state, step))
    return after


def sure_of(states, seat, wins):
    if not states[0].in_round:
        return wins(states[0])
    outcomes = (sure_of(after, seat, wins) for after in branches(states).values())
    return any(outcomes) if states[0].turn == seat else all(outcomes)


def sure_moves(state):
    seat = state.turn
    to_come = (state.options.rounds - state.round) * (state.seats - 1)

    def wins(end):
        rivals = end.totals[:seat] + end.totals[seat + 1 :]
        return end.totals[seat] >= max(rivals) + to_come

    after = branches(every_deal(state, seat))
    return {move for move, states in after.items() if sure_of(states, seat, wins)}


def close_totals(state, dice):
    """Totals at which the places that are still free may settle the match."""
    last = state.seats - 1
    totals = [20 + dice.randrange(3) + (last if p is None else p) for p in state.places]
    totals[state.turn] += (state.options.rounds - state.round) * last
    return tuple(totals)


@cache
def endings_at_stake(table):
    """Views of a second round, at made-up totals, in which only some moves are sure to win."""
    dice, found = Random(table), []
    for seed in range(100):
        options = TABLES[table] | {"exchange": False, "rounds": 2 + seed % 2}
        for state, view in turns(options, seed):
            if state.round > 2 or len(found) == 6:
                break
            cards = sum(view.counts)
            small = cards <= MOST_CARDS and cards - len(view.hand) <= MOST_HIDDEN
            if state.round == 2 and small and len(view.legal) > 1:
                totals = close_totals(state, dice)
                scored = replace(state, totals=totals)
                sure = sure_moves(scored)
                if 0 < len(sure) < len(view.legal):
                    found.append((GAME.view(scored, view.seat), sure))
        if len(found) == 6:
            return found
    raise AssertionError("Too few endings had the match at stake.")


@pytest.mark.parametrize("table", CHECKED)
@pytest.mark.parametrize("level", ["sharp", "master"])
def test_a_certain_win_is_never_given_up(level, table):
    for view, sure in endings_at_stake(table):
        advice = roster.choose(view, level, 0)
        assert ranks(advice.move.split()[1:]) in sure


@pytest.mark.parametrize("table", CHECKED)
def test_only_a_certain_win_is_called_one(table):
    for view, sure in endings_at_stake(table):
        claimed = {ranks(legal_moves(view)[move].split()[1:]) for move in winning_moves(view)}
        assert claimed and claimed <= sure


@pytest.mark.parametrize("options", TABLES[7:])
def test_the_prover_tries_exactly_the_plays_that_the_engine_allows(options):
    for _, view in turns(options | {"rounds": 1}, 6):
        plays = every_play(spot_of(view), rank_counts_of(view.hand, view.revolution))
        assert sorted(plays) == sorted(filter(None, legal_moves(view)))
