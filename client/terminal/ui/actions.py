"""Things that can be done. A click on text that is marked with a key is a press of that key."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from rich.style import Style
from rich.text import Text
from textual import events

from client.terminal.ui.palette import GOLD

_KEY_NAMES = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc", " ": "Space"}


class Action(Struct, frozen=True):
    key: str
    """A character, Textual's name for another key, or any other word for what is only clicked."""
    label: str
    """Empty to keep it off the key bar."""
    run: Callable[[], object]


def pressing(key: str, text: Text) -> Text:
    text.stylize(Style.from_meta({"key": key}))
    return text


def key_of(event: events.Key | events.Click) -> str | None:
    if isinstance(event, events.Click):
        return event.style.meta.get("key")
    return event.character.lower() if event.character and event.is_printable else event.key


def key_name(key: str) -> str:
    return _KEY_NAMES.get(key, key.title() if len(key) > 1 else key)


def buttons(actions: Iterable[Action]) -> Text:
    return Text("  ").join(
        pressing(a.key, Text.assemble((key_name(a.key), f"bold {GOLD}"), " ", a.label))
        for a in actions
        if a.label
    )
