import pickle

import pytest

from engine.options import OptionError
from engine.president import wording as president
from engine.record import referee, steps, write_record
from engine.registry import GAMES
from engine.spades import wording as spades
from engine.values import IllegalMove
from engine.words import Fact
from tests.playing import filled, position, positions

NAMES = ("Ana", "Bo", "Cy", "Di")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("president", {"rounds": 20, "equal_skips": True}),
        (
            "spades",
            {"rounds": 9, "blind_nil": True, "nil_pass": 1, "first_hand_bids_itself": True},
        ),
    ],
)
def test_every_line_of_narration_is_a_fact_that_names_only_cards_laid_face_up(name, options):
    def choose(view, dice):
        """Fours and nils are rare in random play."""
        rare = [move for move in view.legal if len(move.split()) == 5 or move == "nil"]
        return dice.choice([*view.legal, *rare * 9])

    events = [event for _, step in positions(GAMES[name], options, 1, choose) for event in step]
    codes = set()
    for step in steps(referee(write_record(name, options, NAMES, events))):
        facts = step.facts()
        assert bool(step.told(NAMES)) == bool(facts)
        for fact in facts:
            codes.add(fact.code)
            for key, value in fact.params.items():
                if (fact.code, key) != ("played", "cards"):
                    assert all(type(n) is int for n in (value if type(value) is tuple else [value]))
    assert len(codes) == {"president": 9, "spades": 11}[name]


@pytest.mark.parametrize(
    ("name", "moves", "fact", "code", "rule"),
    [
        ("president", ["1 pass"], Fact("out_of_turn"), "turn", "cannot move out of turn"),
        (
            "president",
            ["0 give 3C"],
            Fact("no_gift_owed"),
            "turn",
            "cannot give cards when none are owed",
        ),
        (
            "president",
            ["0 play TH", "1 play 4H"],
            Fact("too_weak", {"cards": ("4H",), "top": ("TH",), "revolution": False}),
            "weak",
            "cannot beat 10♥ with 4♥",
        ),
        (
            "president",
            ["0 play 1Z"],
            Fact("not_a_card", {"typed": "1z"}),
            "unknown",
            "must name real cards, and '1z' is not a card",
        ),
        (
            "spades",
            ["0 nil", "1 nil", "2 nil", "3 nil", "0 play TH", "1 play 5D"],
            Fact("must_follow", {"suit": "H"}),
            "follow",
            "must follow hearts",
        ),
    ],
)
def test_a_refusal_has_a_precise_fact_beside_its_code_and_words(name, moves, fact, code, rule):
    with pytest.raises(IllegalMove) as caught:
        position(name, filled(["3C TH", "4H 5D", "", ""]), moves)
    # The arena's workers send their errors between processes.
    refusal = pickle.loads(pickle.dumps(caught.value))
    assert (refusal.fact, refusal.code, refusal.rule) == (fact, code, rule)


def test_a_bad_option_has_a_fact_beside_its_sentence():
    with pytest.raises(OptionError, match="from 3 to 10, not 11") as caught:
        GAMES["president"].read_options({"seats": 11})
    params = {"option": "seats", "low": 3, "high": 10, "typed": "11"}
    assert caught.value.fact == Fact("option_not_in_range", params)


def test_errors_made_from_words_alone_still_have_a_fact():
    assert IllegalMove("turn", "must wait").fact == Fact("turn")
    assert (str(OptionError("No.")), OptionError("No.").fact) == ("No.", Fact("bad_options"))


def test_a_code_means_the_same_in_every_game():
    for ours, theirs in [
        (president.REFUSALS, spades.REFUSALS),
    ]:
        assert all(ours[code] is theirs[code] for code in ours.keys() & theirs.keys())
