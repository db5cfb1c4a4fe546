"""What options and modes are called in English, for the terminal and the commands."""

from engine.options import Clash, Option, Ruleset, Value
from engine.words import say, worded


def _said(message: str, game: str = "", otherwise: str = "") -> str:
    """A newer host can offer a key that this catalogue lacks."""
    try:
        return say(message, game=game)
    except KeyError:
        return otherwise


def mode_label(game: str, mode: str) -> str:
    return _said(f"mode-{mode}", game, otherwise=mode)


def mode_help(game: str, mode: str) -> str:
    return _said(f"mode-{mode}-help", game)


def option_label(game: str, key: str) -> str:
    return _said(f"option-{key}", game, otherwise=key)


def option_help(game: str, option: Option, value: Value) -> str:
    """Of an option that takes a word, it is about that word."""
    key = option.key
    return _said(f"option-{key}-{value}-help" if option.choices else f"option-{key}-help", game)


def choice_label(key: str, word: str) -> str:
    return _said(f"option-{key}-{word}", otherwise=word)


def group_label(group: str) -> str:
    return _said(f"option-group-{group}", otherwise=group)


def why_clash(clash: Clash) -> str:
    return _said(f"option-clash-{clash.reason}", otherwise=clash.reason)


def ruleset_help(ruleset: Ruleset) -> str:
    if ruleset.saved_by:
        return " ".join(map(worded, ruleset.differences))
    return _said(f"preset-{ruleset.key}-help")
