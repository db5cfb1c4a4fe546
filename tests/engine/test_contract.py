"""What every game must do, whatever its rules."""

import itertools
import random

import msgpack
import msgspec
import pytest
from msgspec.structs import asdict, replace

from client.protocol.frames import move_size, pack
from client.protocol.patch import diff, patched
from client.protocol.screen import Play
from engine.bots import roster
from engine.cards import JOKERS, in_deck_order
from engine.log.codec import encode
from engine.match.reading import match_decoder
from engine.record import referee, write_record
from engine.registry import GAMES
from engine.values import Dealt, IllegalMove, Move
from host.runtime.tables.broadcast import public_patch, seat_patch
from tests.playing import any_options, positions, values_of

TABLES = [
    ("president", {"rounds": 3}),
    ("president", {"rounds": 2, "seats": 3, "exchange": True, "no_finish_on_two": True}),
    ("president", {"rounds": 2, "seats": 7, "equal_skips": True, "clear_on_eight": True}),
    ("spades", {"rounds": 2}),
    ("spades", {"rounds": 2, "blind_nil": True, "min_contract": 4, "lead_spades_any_time": True}),
    ("president", {"rounds": 2, "seats": 5, "decks": 2, "jokers": "wild", "clear_on_four": True}),
    ("president", {"rounds": 2, "jokers": "high", "equal_plays": True, "pass_locks_out": False}),
    ("spades", {"rounds": 2, "trumps": "jokers_deuces", "bidding": "suicide", "nil_pass": 2}),
    ("spades", {"rounds": 2, "seats": 3, "bidding": "whiz", "first_hand_bids_itself": True}),
]


@pytest.fixture(params=TABLES, ids=str)
def table(request):
    name, options = request.param
    return GAMES[name], options, list(positions(GAMES[name], options, seed=1))


def rank(card):
    return "joker" if card in JOKERS else card[0]


def test_every_game_is_covered():
    assert {name for name, _ in TABLES} == set(GAMES)


def test_a_step_is_one_deal_or_move_and_then_its_outcomes(table):
    _, _, steps = table
    for _, (first, *outcomes) in steps:
        assert isinstance(first, Dealt | Move)
        assert not any(isinstance(event, Dealt | Move) for event in outcomes)


def test_exactly_the_seats_that_may_move_have_legal_moves_and_each_is_accepted(table):
    game, _, steps = table
    for state, _ in steps:
        assert set(game.turn(state)) <= set(game.may_move(state))
        assert bool(game.turn(state)) == state.in_round
        for seat in range(state.seats):
            legal = game.view(state, seat).legal
            assert bool(legal) == (seat in game.may_move(state))
            assert [game.decide(state, seat, move)[0].text for move in legal] == list(legal)


def test_a_move_that_is_not_listed_is_refused_unless_only_its_suits_differ(table):
    game, _, steps = table

    def ranks(move):
        verb, *cards = move.split()
        return verb, sorted(map(rank if game.name == "president" else str, cards))

    for state, _ in steps[::3]:
        for seat in range(state.seats):
            hand = state.hands[seat]
            sets = [*itertools.combinations(hand, 1), *itertools.combinations(hand[:8], 2)]
            tried = [f"{verb} {' '.join(cards)}" for verb in ("play", "give") for cards in sets]
            tried += ["pass", "look", "nil", "blind nil", "bid 4", "bid 14", "", "play", "play ZZ"]
            allowed = [ranks(move) for move in game.view(state, seat).legal]
            for move in tried:
                if move and ranks(move) in allowed:
                    assert game.decide(state, seat, move)
                else:
                    with pytest.raises(IllegalMove):
                        game.decide(state, seat, move)


def test_why_not_marks_exactly_the_cards_that_cannot_go(table):
    game, _, steps = table
    for state, _ in steps:
        for seat in game.turn(state) if state.phase == "play" else ():
            view = game.view(state, seat)
            kind = rank if game.name == "president" else str
            usable = {kind(card) for move in view.legal for card in move.split()[1:]}
            assert [not code for code in view.why_not] == [kind(c) in usable for c in view.hand]


def test_stored_events_alone_give_the_same_state(table):
    game, options, steps = table
    state = game.start(game.read_options(options))
    for live, events in steps:
        state = game.after(
            state, (match_decoder(game).decode(e.name, e.schema, encode(e)) for e in events)
        )
        assert state == live


def test_a_written_record_referees_to_the_same_position(table):
    game, options, steps = table
    for end in (1, len(steps) // 2, len(steps)):
        events = [event for _, step in steps[:end] for event in step]
        written = write_record(game.name, options, [], events)
        assert referee(msgspec.json.decode(msgspec.json.encode(written))).state == steps[end - 1][0]


def test_a_view_survives_the_wire(table):
    game, _, steps = table
    for state, _ in steps[::5]:
        for seat in (None, *range(state.seats)):
            view = game.view(state, seat)
            assert msgspec.msgpack.decode(pack(view), type=game.view_type) == view


def test_a_seats_view_is_the_public_one_but_for_its_own_fields(table):
    game, _, steps = table
    for state, _ in steps:
        public = game.view(state, None)
        for seat in range(state.seats):
            assert set(diff(public, game.view(state, seat))) <= {"seat", *public.own}


def test_a_moves_patch_gives_the_next_view_and_within_a_round_fits_the_tables_frame(table):
    game, _, steps = table
    for (before, _), (after, _) in itertools.pairwise(steps):
        public = public_patch(game.view(before, None), game.view(after, None))
        for seat in (None, *range(before.seats)):
            old = Play("tag", 0, "a" * 32, game.view(before, seat))
            new = Play(
                "tag", 2**20, "b" * 32, game.view(after, seat), may_claim=True, may_undo=True
            )
            sent = pack({"patch": {"play": seat_patch(old, new, public)}})
            patch = msgpack.unpackb(sent)["patch"]["play"]
            assert patched(msgpack.unpackb(pack(old)), patch) == msgpack.unpackb(pack(new))
            # The ways to pass on a nil are many, and their number is the same for every hand.
            passing = (game.name, after.phase) == ("spades", "exchange")
            if before.in_round and after.in_round and not passing:
                assert len(sent) < move_size(len(game.pack(after.options))) - 3


def with_unseen_cards_moved(state, view, dice):
    """The state as it would be had every card that the seat cannot place been another."""
    known = {*view.hand, *view.dealt}
    known.update(card for _, cards in GAMES[view.game].cards_seen(view) for card in cards)
    known.update(card for transfer in getattr(view, "transfers", ()) for card in transfer.cards)
    unseen = sorted({card for hand in state.hands for card in hand} - known)
    swap = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))

    def moved(value):
        if isinstance(value, msgspec.Struct):
            return replace(value, **{name: moved(part) for name, part in asdict(value).items()})
        if isinstance(value, tuple):
            return tuple(map(moved, value))
        return swap.get(value, value) if isinstance(value, str) else value

    state = moved(state)
    return replace(state, hands=tuple(map(in_deck_order, state.hands)))


def test_moving_unseen_cards_changes_no_byte_of_a_view_and_no_bots_move(table):
    game, _, steps = table
    dice, differed, phases = random.Random(0), 0, set()
    for state, _ in steps:
        for seat in (None, *range(state.seats)):
            view = game.view(state, seat)
            other = with_unseen_cards_moved(state, view, dice)
            differed += other != state
            phases.add(state.phase)
            twin = game.view(other, seat)
            assert pack(twin) == pack(view)
            for level in ("casual", "steady", "sharp") if view.legal else ():
                assert roster.choose(twin, level, 7) == roster.choose(view, level, 7)
    assert differed > len(steps)
    assert phases > {"play", "scored", "finished"}


@pytest.mark.parametrize("name", GAMES)
def test_no_round_sticks_and_no_card_is_lost_or_doubled_under_any_options(name):
    game, rounds, tried = GAMES[name], 0, set()
    for seed in range(200):
        options = any_options(game, random.Random(seed)) | {"rounds": 3}
        tried.update(options.items())
        pack = in_deck_order(game.pack(game.read_options(options)))
        for state, events in positions(game, options, seed):
            if isinstance(events[0], Dealt):
                laid, moves, rounds = [], 0, rounds + 1
            elif events[0].name == "played":
                laid += events[0].cards
            moves += 1
            assert moves < len(pack) * state.seats
            assert in_deck_order(itertools.chain(laid, *state.hands)) == pack
        assert state.phase == "finished"
    assert rounds == 600
    assert all(
        (option.key, value) in tried
        for option in game.options
        for value in values_of(option)
        if option.key != "rounds"
    )
