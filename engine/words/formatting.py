"""Fluent, with the two functions that the catalogue adds to it: CARDS and LIST."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from engine.words import Fact

LANGUAGE = "en"
# Of the kinds of English, this one has no comma before "and".
_LISTS = Locale("en", "GB")


class _Items(FluentType):
    """A list as a parameter. By itself it reads "a, b and c"."""

    def __init__(self, items: Sequence[Any]) -> None:
        self.items = items

    def format(self, locale: Locale) -> str:
        return _list(self)


def _list(items: _Items, each: str = "", type: str = "") -> str:
    """`each` names a message that words one `$item`. The `type` "disjunction" joins with "or"."""
    style: Literal["or", "standard"] = "or" if type == "disjunction" else "standard"
    words = [formatted(each or "cards-item", {"item": item}) for item in items.items]
    return format_list(words, style, _LISTS)


def _cards(cards: _Items | str) -> str:
    """As they are printed: `10♠ J♠`."""
    names = [cards] if isinstance(cards, str) else cards.items
    return " ".join(formatted("cards-sign", {"rank": c[0], "suit": c[1]}) for c in names)


def _value(param: object) -> object:
    match param:
        case bool() | None:
            return str(param).lower()
        case list() | tuple():
            return _Items(param)
        case Fact(code, params):
            return formatted(code, params)
    return param


@cache
def _bundle(topic: str) -> FluentBundle:
    functions: dict[str, Any] = {"CARDS": _cards, "LIST": _list}
    bundle = FluentBundle([LANGUAGE], functions, use_isolating=False)
    for name in {"cards", topic}:
        file = files("engine.words") / LANGUAGE / f"{name}.ftl"
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


def formatted(message: str, params: Mapping[str, object]) -> str:
    bundle = _bundle(message.partition("-")[0])
    values = {name: _value(param) for name, param in params.items()}
    pattern: Any = bundle.get_message(message).value
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise ValueError(f"{message}: {errors[0]}")
    return str(text)
