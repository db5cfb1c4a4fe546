"""Seeded rounds of Spades, and positions within them."""

import random

from msgspec.structs import replace

from engine.bots import roster
from engine.deal import deal
from engine.registry import GAMES
from tests.playing import after, filled, position

SPADES = GAMES["spades"]

HOUSE_RULES = [
    {},
    {"blind_nil": True, "rounds": 1},
    {"min_contract": 6, "failed_nil_helps": True},
    {"bag_penalty": False, "lead_spades_any_time": True},
    {"target": 100, "floor": -60, "min_contract": 4},
]


def view_of(state):
    return SPADES.view(state, state.turn)


def move_of(level, state, seed=0):
    return roster.choose(view_of(state), level, seed).move


def dealt(seed, bags=(0, 0), **options):
    state = replace(SPADES.start(SPADES.read_options(options)), bags=bags)
    return SPADES.after(state, SPADES.deal(state, deal(random.Random(seed).randbytes(32), 1, 4)))


def played(state, choose):
    """Each state to the end of the round, the scored one included."""
    yield state
    while state.in_round:
        state = after("spades", state, [f"{state.turn} {choose(state)}"])
        yield state


def at_random(seed):
    """Random cards after bids that are often nil, and otherwise near enough to be made."""
    dice = random.Random(seed)

    def choose(state):
        legal = view_of(state).legal
        return dice.choice(legal[:5] if state.phase == "bidding" else legal)

    return choose


def varied(rounds):
    """Positions with a move to make: under all the options, with nils, and with many bags."""
    for seed in range(rounds):
        options = HOUSE_RULES[seed % len(HOUSE_RULES)]
        bags = (9 - seed % 3, 8) if options.get("bag_penalty", True) else (0, 0)
        states = played(dealt(seed, bags, **options), at_random(seed))
        yield from (state for state in states if state.in_round)


def bidding(hand, bids=(), totals=(0, 0), **options):
    """The seat after `bids` holds `hand`, and is to bid."""
    hands = [hand if seat == len(bids) else "" for seat in range(4)]
    moves = [f"{seat} bid {bid}" for seat, bid in enumerate(bids)]
    return replace(position("spades", filled(hands), moves, **options), totals=totals)
