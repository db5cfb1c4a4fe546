"""Positions for President's bots to be asked about."""

from engine.bots import roster
from engine.registry import GAMES
from tests.playing import position, positions, random_move

GAME = GAMES["president"]
SWITCHES = [option.key for option in GAME.options if option.limits is None]

# Every seat count, with each switch on in some and off in others, and each pair in every setting.
TABLES = [
    {"seats": 3 + row % 5, "rounds": 2}
    | {key: (row & column).bit_count() % 2 == 0 for column, key in enumerate(SWITCHES, 1)}
    for row in range(8)
]


def played_by(level):
    return lambda view, dice: roster.choose(view, level, dice.getrandbits(32)).move


def turns(options, seed, choose=random_move):
    """Each state in which a move is owed, with the view of a seat that owes it."""
    for state, _ in positions(GAME, options, seed, choose):
        if state.in_round:
            yield state, GAME.view(state, GAME.turn(state)[-1])


def view_of(hands, moves=(), **options):
    state = position("president", hands, moves, seats=len(hands), **options)
    return GAME.view(state, state.turn)
