"""Who is offered the rest of the tricks, and how a record marks a claim."""

import pytest

from engine.record import BadRecord, referee, steps, write_record
from engine.values import Dealt
from tests.engine.spades.brute_claims import SPADES, compare
from tests.playing import after, filled, position

TOP_SPADES = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S"
BIDS = [f"{seat} bid 3" for seat in range(4)]


def is_offered(state, seat=0):
    return SPADES.may_claim(SPADES.view(state, seat))


def test_a_claim_is_never_offered_wrongly_and_is_offered_nine_times_in_ten_that_it_could_be():
    # The last two turn on unbroken spades and on a passed card, which seldom decide.
    counts = compare([*range(80), 153, 1681], most=3)
    assert 20 < counts["allowed"] < counts["positions"]
    # That one needs the Whiz bids of a side that swapped cards.
    assert counts["allowed"] - counts["offered"] == 1


def test_only_the_seat_on_lead_is_offered_it_and_not_for_the_last_trick():
    state = position("spades", filled([f"{TOP_SPADES} 3S 2S", "", "", ""]), BIDS[:3])
    assert not is_offered(state)
    state = after("spades", state, BIDS[3:])
    offers = []
    while state.in_round:
        offers += [
            (seat, len(state.hands[0])) for seat in (None, *range(4)) if is_offered(state, seat)
        ]
        seat = state.turn
        state = after("spades", state, [f"{seat} {SPADES.view(state, seat).legal[0]}"])
    assert offers == [(0, cards) for cards in range(13, 1, -1)]


@pytest.mark.parametrize("any_time", [False, True])
def test_spades_that_may_not_be_led_cannot_draw_those_that_could_ruff(any_time):
    hands = filled([f"{TOP_SPADES} AH KH", "", "", ""])
    assert is_offered(position("spades", hands, BIDS, lead_spades_any_time=any_time)) == any_time


@pytest.mark.parametrize(("bidding", "offered"), [("free", False), ("mirror", True)])
def test_bids_that_count_the_spades_show_that_they_will_fall(bidding, offered):
    hands = filled(["AS KS QS JS AH KH QH AD KD QD AC KC QC", "2S 3S 4S", "5S 6S 7S", "8S 9S TS"])
    bids = ["0 bid 4", *BIDS[1:]]
    state = position("spades", hands, bids, bidding=bidding, lead_spades_any_time=True)
    assert is_offered(state) == offered


def claimed_record(first_hand=f"{TOP_SPADES} AH KH"):
    options = {"lead_spades_any_time": True}
    hands = filled([first_hand, "", "", ""])
    state = position("spades", hands, BIDS, **options)
    events = [Dealt(1, state.dealt), *SPADES.play_out(state, 0)]
    raw = write_record("spades", options, [], events, claims={1: 5})
    raw["rounds"][0]["moves"][:0] = [[seat, "bid 3"] for seat in range(4)]
    return raw


def test_a_record_marks_where_a_claim_begins_and_may_be_cut_short_anywhere():
    raw = claimed_record()
    played = list(steps(referee(raw)))
    assert [step.in_claim for step in played] == [False] * 5 + [True] * 52
    assert [step.told(("Ana", "Bo", "Cy", "Dee")) for step in played if step.claim] == [
        "Ana claims the rest of the tricks. Ana plays A♠."
    ]
    for moves, claims in ((6, {1: 5}), (4, {})):
        del raw["rounds"][0]["moves"][moves:]
        assert referee(raw).claims == claims


def test_a_record_cannot_mark_a_claim_that_was_not_sure_or_was_played_otherwise():
    raw = claimed_record(f"{TOP_SPADES} AH 2H")
    with pytest.raises(BadRecord, match="Seat 0 cannot claim here") as caught:
        referee(raw)
    assert (caught.value.round, caught.value.move) == (1, 5)
    raw = claimed_record()
    raw["rounds"][0]["moves"][4:] = [[0, "play KS"]]
    with pytest.raises(BadRecord, match="played out with 'play AS' here; correct or remove"):
        referee(raw)
