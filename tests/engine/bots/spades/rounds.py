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
VARIANTS = [
    {"trumps": "jokers", "bidding": "whiz", "nil_value": 50},
    {"trumps": "jokers_deuce", "bidding": "suicide", "nil_pass": 2},
    {"trumps": "jokers_deuces", "bidding": "mirror", "bag_limit": 3},
    {"seats": 3, "ten_for_200": True, "target": 100},
    {"seats": 3, "trumps": "jokers_deuces", "first_hand_bids_itself": True, "rounds": 1},
    {"partners": False, "nil_allowed": False, "min_contract": 3, "floor": -20},
    {"blind_nil": True, "nil_pass": 1, "blind_nil_pass": 3, "nil_value": 150},
]


def view_of(state):
    return SPADES.view(state, SPADES.turn(state)[0])


def move_of(level, state, seed=0):
    return roster.choose_move(view_of(state), level, seed)


def dealt(seed, bags=(0, 0), **options):
    rules = SPADES.read_options(options)
    carried = tuple(bags[side % 2] % rules.bag_limit for side in range(rules.sides))
    state = replace(SPADES.start(rules), bags=carried)
    hands = deal(random.Random(seed).randbytes(32), 1, rules.seats, SPADES.pack(rules))
    return SPADES.after(state, SPADES.deal(state, hands))


def played(state, choose):
    """Each state to the end of the round, the scored one included."""
    yield state
    while state.in_round:
        state = after("spades", state, [f"{SPADES.turn(state)[0]} {choose(state)}"])
        yield state


def at_random(seed):
    """Random cards after bids that are often nil, and otherwise near enough to be made."""
    dice = random.Random(seed)

    def choose(state):
        legal = view_of(state).legal
        return dice.choice(legal[:5] if state.phase == "bidding" else legal)

    return choose


def varied(rounds, tables=HOUSE_RULES):
    """Positions with a move to make: under all the options, with nils, and with many bags."""
    for seed in range(rounds):
        options = tables[seed % len(tables)]
        bags = (9 - seed % 3, 8) if options.get("bag_penalty", True) else (0, 0)
        states = played(dealt(seed, bags, **options), at_random(seed))
        yield from (state for state in states if state.in_round)


def bidding(hand, bids=(), totals=(0, 0), **options):
    """The seat after `bids` holds `hand`, and is to bid."""
    hands = [hand if seat == len(bids) else "" for seat in range(4)]
    moves = [f"{seat} bid {bid}" for seat, bid in enumerate(bids)]
    return replace(position("spades", filled(hands), moves, **options), totals=totals)
