"""Positions for President's bots to be asked about."""

from engine.bots import roster
from engine.registry import GAMES
from tests.playing import position, positions, random_move

GAME = GAMES["president"]
SWITCHES = [option.key for option in GAME.options if not (option.limits or option.variant)]

# Every seat count, with each switch on in some and off in others, and each pair in every setting.
TABLES = [
    {"seats": 3 + row % 5, "rounds": 2}
    | {key: (row & column).bit_count() % 2 == 0 for column, key in enumerate(SWITCHES, 1)}
    for row in range(8)
]
VARIANTS = [
    {"seats": 3, "jokers": "high", "no_finish_on_two": True, "pass_locks_out": False},
    {"seats": 4, "jokers": "wild", "equal_plays": True, "clear_on_four": True},
    {"seats": 5, "decks": 2, "jokers": "wild", "equal_skips": True, "no_finish_on_two": True},
    {"seats": 6, "decks": 2, "equal_plays": True, "clear_on_two": False, "pass_locks_out": False},
    {"seats": 8, "decks": 1, "jokers": "wild", "equal_skips": True, "pass_locks_out": False},
    {"seats": 10, "jokers": "high", "equal_skips": True, "clear_on_four": True},
]
TABLES += [{"rounds": 2, "revolution": True} | options for options in VARIANTS]


def played_by(level):
    return lambda view, dice: roster.choose_move(view, level, dice.getrandbits(32))


def turns(options, seed, choose=random_move):
    """Each state in which a move is owed, with the view of a seat that owes it."""
    for state, _ in positions(GAME, options, seed, choose):
        if state.in_round:
            yield state, GAME.view(state, GAME.turn(state)[-1])


def view_of(hands, moves=(), **options):
    state = position("president", hands, moves, seats=len(hands), **options)
    return GAME.view(state, state.turn)
