import pickle
from functools import cache

import pytest

from engine import moves as common
from engine.options import OptionError
from engine.president import refusals as president
from engine.president.events import Placed
from engine.record import referee, steps
from engine.registry import GAMES
from engine.spades import refusals as spades
from engine.spades.events import Gave
from engine.values import IllegalMove, MatchWon
from engine.words import Fact, worded
from tests.engine.spades.test_claiming import claimed_record
from tests.playing import filled, position, positions
from tools import catalogue

NAMES = ("Ana", "Bo", "Cy", "Di")


NARRATED = {
    "president": {"rounds": 20, "equal_skips": True},
    "spades": {"rounds": 9, "blind_nil": True, "nil_pass": 1, "first_hand_bids_itself": True},
}
PEOPLE = {"seat": {"who", "name"}, "to": {"to", "to_who"}, "place": {"title"}}
PEOPLE |= {"seats": PEOPLE["seat"], "winners": PEOPLE["seat"]}
"""What a message is given in place of each of a fact's seats."""


@cache
def narrated():
    """The events of two matches, which between them have every kind of fact."""

    def choose(view, dice):
        """Fours and nils are rare in random play."""
        rare = [move for move in view.legal if len(move.split()) == 5 or move == "nil"]
        return dice.choice([*view.legal, *rare * 9])

    games = (positions(GAMES[name], options, 1, choose) for name, options in NARRATED.items())
    return [event for played in games for _, step in played for event in step]


@pytest.fixture
def narration():
    claims = [step.claim for step in steps(referee(claimed_record())) if step.claim]
    return [fact for event in narrated() for fact in event.facts()] + claims


def test_narration_names_only_cards_laid_face_up(narration):
    for fact in narration:
        for key, value in fact.params.items():
            if (fact.code, key) != ("played", "cards"):
                assert all(type(n) is int for n in (value if type(value) is tuple else [value]))


def test_narration_and_its_messages_match_with_exactly_their_parameters(narration):
    given = {
        (f"told-{fact.code}", frozenset().union(*(PEOPLE.get(key, {key}) for key in fact.params)))
        for fact in narration
    }
    messages = catalogue.read()
    ids = [id_ for id_ in messages if id_.startswith("told-") and id_ != "told-match_drawn"]
    assert given == {(id_, frozenset(catalogue.parameters(id_, messages))) for id_ in ids}


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (MatchWon((1,)), "The match goes to Bo."),
        (MatchWon((0, 1, 3)), "The match goes to Ana, Bo and Di."),
        (MatchWon((0, 1, 2, 3)), "The match is a draw."),
        (Placed(2, 2), "Cy is Vice-Scum."),
        (Gave(0, 2, ("2C", "3C")), "Ana passes two cards to Cy."),
    ],
)
def test_seats_are_told_as_people(event, sentence):
    assert event.told(NAMES) == sentence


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
    assert (refusal.fact, refusal.code, str(refusal)) == (fact, code, f"You {rule}.")
    assert worded(refusal.about("Ana")) == f"Ana {rule}."


def test_a_bad_option_has_a_fact_beside_its_sentence():
    with pytest.raises(OptionError, match="from 3 to 10, not 11") as caught:
        GAMES["president"].read_options({"seats": 11})
    params = {"option": "seats", "low": 3, "high": 10, "typed": "11"}
    assert caught.value.fact == Fact("option_not_in_range", params)


def test_what_was_typed_is_quoted_with_nothing_that_cannot_be_printed():
    with pytest.raises(IllegalMove) as caught:
        position("president", filled(["3C TH", "4H 5D", "", ""]), ["0 \x1b[2Jé"])
    assert "the move '\\x1b[2Jé'" in str(caught.value)


def test_a_code_means_the_same_in_every_game():
    shared = president.CODES.keys() & spades.CODES.keys()
    assert shared == common.CODES.keys()
