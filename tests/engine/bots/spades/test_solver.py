import pytest
from click.testing import CliRunner

from engine.bots import roster
from engine.bots.spades.reading import mask_of, read_position
from engine.spades.tricks import winning_card
from engine.spades.trumps import ACE_HIGH
from tests.engine.bots.spades.rounds import at_random, dealt, move_of, played, view_of
from tests.playing import after
from tools.commands import arena

with_dds = pytest.mark.skipif(bool(roster.why_missing("solver")), reason="endplay is not here")
ARENA = ["--game", "spades", "--player", "sharp", "--against", "solver"]


def late(seed, tricks):
    """The states of a round's last tricks."""
    start = after("spades", dealt(seed), [f"{seat} bid 3" for seat in range(4)])
    return list(played(start, at_random(seed)))[-4 * tricks - 1 : -1]


def by_minimax(hands, leader, trick, side):
    if len(trick) == 4:
        winner = (leader + trick.index(winning_card(trick, ACE_HIGH))) % 4
        return (winner % 2 == side) + (by_minimax(hands, winner, (), side) if hands[0] else 0)
    seat = (leader + len(trick)) % 4
    cards = [card for card in hands[seat] if trick and card[1] == trick[0][1]] or hands[seat]
    results = [after_card(hands, leader, trick, card, side) for card in cards]
    return max(results) if seat % 2 == side else min(results)


def after_card(hands, leader, trick, card, side):
    rest = [[other for other in hand if other != card] for hand in hands]
    return by_minimax(rest, leader, (*trick, card), side)


@with_dds
def test_dds_is_asked_about_the_right_position():
    from engine.bots.spades.search.solver import most_tricks

    for state in (state for seed in range(4) for state in late(seed, 3)):
        view = view_of(state)
        now = read_position(view)
        solved = most_tricks(view, now, [mask_of(now, hand) for hand in state.hands])
        for card in (move.split()[1] for move in view.legal):
            best = after_card(state.hands, state.leader, state.trick, card, state.turn % 2)
            assert solved[mask_of(now, [card])] == best


@with_dds
def test_the_solver_moves_legally_and_the_same_for_the_same_seed():
    for state in late(0, 6):
        assert move_of("solver", state) == move_of("solver", state) in view_of(state).legal


@with_dds
@pytest.mark.parametrize("option", ['trumps="jokers"', "partners=false", "seats=3"])
def test_the_solver_refuses_a_table_that_is_not_like_bridge(option):
    result = CliRunner().invoke(arena.command, [*ARENA, "--option", option])
    assert result.exit_code == 2
    assert "only with partners and the ace as the top trump" in result.output


def test_the_solver_says_what_it_needs_when_that_is_absent(monkeypatch):
    monkeypatch.setattr(roster, "find_spec", lambda name: name != "endplay")
    result = CliRunner().invoke(arena.command, ARENA)
    assert result.exit_code == 1
    assert "needs endplay" in result.output
