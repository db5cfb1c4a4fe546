"""Helpers for putting a game into a position."""

import random
from contextlib import suppress
from pathlib import Path

from engine.cards import DECK, in_deck_order, read_cards
from engine.deal import deal
from engine.options import OptionError
from engine.registry import GAMES

FIXTURES = Path(__file__).parent / "fixtures"


def random_move(view, dice):
    return dice.choice(view.legal)


def values_of(option):
    """Every word and switch, every small number, and the ends of a long range."""
    if option.choices:
        return list(option.choices)
    if not option.limits:
        return [False, True]
    low, high = option.limits
    return [option.default, *(range(low, high + 1) if high - low < 10 else (low, high))]


def any_options(game, dice):
    """A value for every option, in a combination that the rules allow."""
    while True:
        options = {option.key: dice.choice(values_of(option)) for option in game.options}
        with suppress(OptionError):
            game.read_options(options)
            return options


def positions(game, options, seed, choose=random_move, most_rounds=20):
    """Every state of a seeded match, after each deal and move, with the events of that step."""
    dice = random.Random(seed)
    state = game.start(game.read_options(options))
    pack = game.pack(state.options)
    while state.phase != "finished" and (state.in_round or state.round < most_rounds):
        if state.in_round:
            seat = dice.choice(game.may_move(state))
            events = game.decide(state, seat, choose(game.view(state, seat), dice))
        else:
            events = game.deal(state, deal(dice.randbytes(32), state.round + 1, state.seats, pack))
        state = game.after(state, events)
        yield state, events


def position(name, hands, moves=(), **options):
    """The state after `moves`, such as "0 play 3C", from hands that need not be whole."""
    game = GAMES[name]
    state = game.start(game.read_options(options))
    state = game.after(state, game.deal(state, tuple(read_cards(hand) for hand in hands)))
    return after(name, state, moves)


def after(name, state, moves):
    game = GAMES[name]
    for move in moves:
        seat, text = move.split(" ", 1)
        state = game.after(state, game.decide(state, int(seat), text))
    return state


def filled(hands, seed=0):
    """Four hands of 13, with the cards that `hands` does not name dealt at random."""
    named = [read_cards(hand) for hand in hands]
    rest = [card for card in DECK if not any(card in hand for hand in named)]
    random.Random(seed).shuffle(rest)
    whole = [[*hand, *(rest.pop() for _ in range(13 - len(hand)))] for hand in named]
    return [" ".join(in_deck_order(hand)) for hand in whole]
