"""The table as it is drawn in the room that an 80x24 terminal leaves it, under a notice."""

import re
from random import Random

import pytest
from rich.console import Console
from rich.text import Text

from client.terminal.table.board import drawn
from client.terminal.table.scene import Player, Scene
from engine.cards import SUIT_SYMBOLS, show, show_rank
from engine.registry import GAMES
from tests.playing import any_options, position, positions

NAMES = ("Ana", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo")


def lines_of(name, state, seat, names=NAMES, size=(80, 21)):
    players = tuple(map(Player, names[: state.seats]))
    hands = state.hands if seat is None else None
    scene = Scene(GAMES[name].view(state, seat), players, Text(), hands)
    canvas = drawn(scene, *size, Console())
    assert {line.cell_length for line in canvas.lines} == {size[0]}
    return [line.text for line in canvas.lines]


def sample(name, every=12, **options):
    states = [state for state, _ in positions(GAMES[name], {"rounds": 2} | options, 1)]
    return [s for i, s in enumerate(states) if i % every == 0 or s.phase not in ("play", "bidding")]


@pytest.mark.parametrize("seats", range(3, 11))
def test_every_seat_and_every_card_has_room(seats):
    for state in sample("president", 40, seats=seats, exchange=True):
        seat = max(range(seats), key=lambda seat: len(state.hands[seat]))
        lines = lines_of("president", state, seat)
        assert all(name in "".join(lines) for name in NAMES[:seats])
        if state.in_round:
            hand = GAMES["president"].view(state, seat).hand
            assert lines[-4].split() == [show_rank(card[0]) for card in hand]
            assert lines[-3].split() == [SUIT_SYMBOLS[card[1]] for card in hand]
            assert len(re.findall(r"\d cards?|Out: ", "".join(lines))) == seats
            open_hands = "".join(lines_of("president", state, None)[-5:])
            assert all(show(card) in open_hands for hand in state.hands for card in hand)


def test_a_revolution_is_announced_and_turns_the_gauges():
    hands = ["3C 5C 5D 5H 5S", "3D 2C", "4C"]
    before = lines_of("president", position("president", hands, seats=3), 1)
    after = lines_of("president", position("president", hands, ["0 play 5C 5D 5H 5S"], seats=3), 1)
    assert ["Revolution" in "".join(lines) for lines in (before, after)] == [False, True]
    assert (before[-4].split(), after[-4].split()) == (["3", "2"], ["2", "3"])
    assert before[-2].split() == after[-2].split() == ["▁", "█"]


def test_no_two_seats_are_called_president():
    states = [state for state, _ in positions(GAMES["president"], {"rounds": 3}, 1)]
    boards = ["".join(lines_of("president", s, 0)) for s in states if s.in_round and s.round > 1]
    assert {len(re.findall(r"(?<!-)President", board)) for board in boards} == {1}


def test_a_spades_sheet_calls_a_blind_nil_blind():
    def choose(view, dice):
        return "blind nil" if view.seat == 0 and "blind nil" in view.legal else view.legal[0]

    *_, (state, _) = positions(GAMES["spades"], {"rounds": 1, "blind_nil": True}, 1, choose)
    assert re.search(r"Ana +blind nil, took \d", "".join(lines_of("spades", state, 0)))


def test_the_lines_of_a_spades_sheet_add_up_to_its_points():
    def choose(view, dice):
        return dice.choice(["nil", "bid 1", "bid 4"] if view.phase == "bidding" else view.legal)

    said = ""
    for state, _ in positions(GAMES["spades"], {"rounds": 12}, 1, choose):
        if not state.in_round:
            lines = lines_of("spades", state, 0)
            said += "".join(lines)
            lines = [line for line in lines if "Total" not in line]
            for side, half in enumerate((slice(0, 40), slice(40, 80))):
                *parts, whole = map(int, re.findall(r"[+-]\d+", " ".join(x[half] for x in lines)))
                assert sum(parts) == whole == state.results[-1].sides[side].points
    assert all(word in said for word in ("Penalty", "Nil failed", "short", "made"))
    assert "…" not in said


@pytest.mark.parametrize("size", [(80, 21), (200, 60), (30, 8), (1, 1)])
@pytest.mark.parametrize("name", GAMES)
def test_wide_names_and_any_size_of_terminal_keep_the_lines_even(name, size):
    for state in sample(name, 60):
        assert len(lines_of(name, state, 0, ["漢字😀" * 8] * 4, size)) == size[1]


@pytest.mark.parametrize("name", GAMES)
def test_every_seat_shows_under_any_options_and_nothing_is_cut_short(name):
    for seed in range(8):
        options = any_options(GAMES[name], Random(seed)) | {"rounds": 2}
        for state in sample(name, 150, **options):
            for seat in (0, None):
                board = "".join(lines_of(name, state, seat))
                assert all(name in board for name in NAMES[: state.seats])
                assert "…" not in board


def test_a_promoted_deuce_sits_among_the_spades_and_is_marked_as_one():
    state = position("spades", ["2D 3D AS HJ", "3C", "4C", "5C"], trumps="jokers_deuces")
    ranks, suits, marks = (line.split() for line in lines_of("spades", state, 0)[-4:-1])
    assert (ranks, suits, marks) == (["3", "A", "2", "Jk"], [*"♦♠♦★"], ["3", "A", "♠", "♠"])
