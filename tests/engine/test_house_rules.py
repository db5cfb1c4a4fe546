"""Presets, the names of rules, and the sentences on how they differ from the usual game."""

from random import Random

import pytest

from engine.option_words import option_label
from engine.options import chosen, ruleset_for
from engine.registry import GAMES
from engine.words import say, worded
from host.domain.config import config_for
from tests.playing import any_options
from tools import catalogue

SPADES, PRESIDENT = GAMES["spades"], GAMES["president"]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def told(game, options, size_too=False):
    return tuple(map(worded, game.differences(options, size_too)))


@each_game
def test_every_key_has_its_words(game):
    ids = {f"mode-{mode.key}{end}" for mode in game.modes for end in ("", "-help")}
    ids |= {f"option-clash-{clash.reason}" for clash in game.clashes}
    ids |= {f"preset-{preset.key}-help" for preset in game.presets}
    for option in game.options:
        own = f"option-{option.key}"
        explained = [f"{own}-{word}" for word in option.choices] or [own]
        ids |= {own, *explained, *(f"{each}-help" for each in explained)}
        ids |= {f"option-group-{option.group}"} if option.group else set()
    assert ids <= catalogue.read().keys()


@each_game
def test_a_preset_is_worded_by_its_key_and_saved_rules_are_called_as_typed(game):
    for preset in game.presets:
        assert say(f"preset-{game.name}", key=preset.key, name="") == preset.name
    assert say(f"preset-{game.name}", key="ours", name="OURS") == "OURS"


def test_a_key_from_a_newer_host_stands_for_itself():
    assert option_label("spades", "moon_shot") == "moon_shot"


@each_game
def test_each_preset_is_sound_and_is_known_by_its_options(game):
    for preset in game.presets:
        options = game.written(game.read_options(preset.options))
        assert chosen(game.options, options) == preset.options
        assert ruleset_for(game.options, options, game.presets) == preset


@each_game
def test_every_option_has_a_sentence_and_the_usual_game_needs_none(game):
    assert set(game.unusual) == {option.key for option in game.options}
    assert game.differences({}, size_too=True) == ()
    dice = Random(0)
    for _ in range(200):
        options = any_options(game, dice)
        lines = told(game, options, size_too=True)
        assert len(set(lines)) == len(lines) >= len(chosen(game.options, options))


def test_a_guest_is_told_what_follows_from_the_size_and_nothing_that_has_no_effect():
    assert told(SPADES, {"seats": 3, "rounds": 2, "floor": -50}) == (
        "There are no partners: everyone scores alone.",
    )
    assert told(SPADES, {"blind_nil": True, "nil_value": 50, "bag_limit": 5}) == (
        "A nil wins or loses 50.",
        "You may bid blind nil before you look, for 100.",
        "Every 5 bags cost 50 points.",
    )


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"bidding": "whiz", "target": 300}, "Whiz"),
        ({"bidding": "whiz", "ten_for_200": True}, None),
        ({"seats": 3, "partners": False, "rounds": 2}, "Three-handed"),
        ({"rounds": 2}, None),
    ],
)
def test_rules_keep_their_name_at_another_length_but_not_with_another_rule(options, name):
    assert config_for(SPADES, options, "steady").rules_name == name


@pytest.mark.parametrize(
    ("game", "options", "people", "grown"),
    [
        (PRESIDENT, {"seats": 7}, 12, {"seats": 10, "decks": 2}),
        (PRESIDENT, {"seats": 8, "decks": 1}, 9, {"seats": 8, "decks": 1}),
        (PRESIDENT, {"seats": 5, "decks": 2}, 6, {"seats": 6, "decks": 2}),
        (PRESIDENT, {"seats": 3, "jokers": "wild"}, 4, {"exchange": True, "jokers": "wild"}),
        (SPADES, {"seats": 3, "bidding": "whiz"}, 5, {"partners": True, "bidding": "whiz"}),
        (SPADES, {"partners": False}, 5, {"seats": 4, "partners": False}),
    ],
)
def test_a_table_grows_as_far_as_its_chosen_options_allow(game, options, people, grown):
    after = game.read_options(config_for(game, options, "steady").grown_to(people).options)
    assert {key: getattr(after, key) for key in grown} == grown


def test_a_table_that_grows_keeps_a_houses_name_and_loses_a_presets_that_no_longer_fits():
    assert config_for(SPADES, {"seats": 3}, "steady").grown_to(4).rules_name is None
    assert config_for(PRESIDENT, {"rounds": 2}, "steady", "Ours").grown_to(5).rules_name == "Ours"
