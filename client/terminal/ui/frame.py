"""The one screen of both programs: a title, a notice, a form, a text or the table, and the key bar.

A program describes what is to be seen as a `Sight`, afresh after every change. The widgets stay
and only their contents change, so that an update never takes away the focus or half-typed text.
"""

import sys
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct
from rich.console import RenderableType
from rich.text import Text
from textual import events, on
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Input, Static

from client.terminal.crash import crash_report
from client.terminal.table.board import Board
from client.terminal.table.scene import Scene
from client.terminal.ui.actions import Action, buttons, key_name, key_of, pressing
from client.terminal.ui.fitting import spread
from client.terminal.ui.palette import ALARM, BAD, LIT, THEME
from client.terminal.ui.rows import Row, Rows

T = TypeVar("T")

_COLUMNS, _LINES = 80, 24


class Cursor(Struct):
    """The id of the highlighted row, for a page that acts on it or is left and come back to."""

    at: object = None


class Form(Struct, frozen=True):
    name: str
    """The highlight starts again from the top when this changes."""
    intro: Text
    rows: Sequence[Row] = ()
    entry: Callable[[str], object] | None = None
    """Asks for a line of text, and is given it."""
    refusal: str = ""
    cursor: Cursor | None = None
    typed: str | None = None
    """What the entry holds at first."""


class Reading(Struct, frozen=True):
    """A text that wraps, and scrolls if it is long."""

    name: str
    """It is shown from its top when this changes."""
    content: RenderableType


class Notice(Struct, frozen=True):
    text: str
    alarm: bool = False
    action: Action | None = None


class Sight(Struct, frozen=True):
    title: str
    body: Form | Reading | Scene
    actions: Sequence[Action] = ()
    corner: Text | None = None
    notice: Notice | None = None


class Frame(Screen[None]):
    AUTO_FOCUS = ""

    def __init__(self, describe: Callable[[], Sight]) -> None:
        super().__init__()
        self._describe = describe
        self._actions: dict[str, Action] = {}
        self._form: Form | None = None
        self._stale = False
        self._title, self._notice, self._keys = (Static(id=n) for n in ("title", "notice", "keys"))
        self._intro, self._help = Static(id="intro"), Static(id="help")
        self._entry, self._rows, self._board = Input(max_length=240), Rows(), Board()
        self._panel = Vertical(self._intro, self._entry, self._rows, self._help, id="form")
        self._reading: Reading | None = None
        self._text = Static(markup=False)
        self._scroll = VerticalScroll(self._text, id="reading")

    def compose(self) -> ComposeResult:
        yield from (self._title, self._notice, self._panel, self._scroll, self._board, self._keys)

    def redraw_soon(self) -> None:
        """However many changes come in one burst, they are drawn once."""
        if not self._stale:
            self._stale = self.call_later(self.redraw)

    @on(events.Mount)
    @on(events.Resize)
    @on(events.ScreenResume)
    @on(Rows.Used)
    def redraw(self) -> None:
        self._stale = False
        self._note_cursor()
        sight = self._describe()
        notice, corner = sight.notice or self._size_notice(sight), sight.corner or Text()
        offered = [*sight.actions, *([notice.action] if notice and notice.action else [])]
        self._actions = {action.key: action for action in offered}
        width = self.app.size.width
        _fill(self._title, spread(Text(sight.title, "bold"), corner, width - 2))
        _fill(self._keys, _key_bar(sight.actions, width - 2))
        self._notice.display = notice is not None
        if notice:
            _fill(self._notice, _notice_line(notice, width))
        self._panel.display = isinstance(sight.body, Form)
        self._board.display = isinstance(sight.body, Scene)
        self._scroll.display = isinstance(sight.body, Reading)
        if isinstance(sight.body, Form):
            self._show_form(sight.body)
        elif isinstance(sight.body, Reading):
            self._show_reading(sight.body)
        else:
            self._form = self._reading = None
            self.set_focus(None)
            self._board.show(sight.body)

    def _size_notice(self, sight: Sight) -> Notice | None:
        width, height = self.app.size
        if isinstance(sight.body, Scene) and (width < _COLUMNS or height < _LINES):
            return Notice(f"Enlarge the window to {_COLUMNS}×{_LINES}.")
        return None

    def _show_form(self, form: Form) -> None:
        afresh = self._form is None or self._form.name != form.name
        self._form, self._reading = form, None
        if afresh and form.typed is not None:
            self._entry.value = form.typed
        _fill(self._intro, form.intro)
        self._entry.display, self._rows.display = bool(form.entry), bool(form.rows)
        self._rows.show(form.rows, afresh=afresh, start=form.cursor and form.cursor.at)
        self.set_focus(self._entry if form.entry else self._rows if form.rows else None)
        self._explain()

    def _show_reading(self, reading: Reading) -> None:
        if self._reading is None or self._reading.name != reading.name:
            self._scroll.scroll_home(animate=False)
        self._form, self._reading = None, reading
        self._text.update(reading.content)
        self.set_focus(self._scroll)

    @on(Rows.OptionHighlighted)
    def _explain(self) -> None:
        refusal, row = self._form and self._form.refusal, self._rows.row
        _fill(self._help, Text(refusal, BAD) if refusal else Text(row.help if row else ""))

    def _note_cursor(self) -> None:
        if self._form and self._form.cursor and self._rows.row:
            self._form.cursor.at = self._rows.row.id

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self._form and self._form.entry:
            self._form.entry(event.value)
            self.redraw()

    @on(events.Key)
    @on(events.Click)
    def _press(self, event: events.Key | events.Click) -> None:
        if self.is_active and (action := self._actions.get(key_of(event) or "")):
            event.stop()
            if self._form and self._form.cursor:
                # An arrow that was pressed just before is still waiting in the app's queue.
                self.app.call_later(self._run, action)
            else:
                self._run(action)

    def _run(self, action: Action) -> None:
        self._note_cursor()
        action.run()
        self.redraw()


def _fill(widget: Static, text: Text) -> None:
    shown = widget.content
    if not (isinstance(shown, Text) and shown == text and shown.style == text.style):
        widget.update(text)


def _key_bar(actions: Sequence[Action], width: int) -> Text:
    """Those just before the last give way when room is short. Their keys still work."""
    shown = [action for action in actions if action.label]
    while (bar := buttons(shown)).cell_len > width and len(shown) > 2:
        del shown[-2]
    return bar


def _notice_line(notice: Notice, width: int) -> Text:
    style, action = ALARM if notice.alarm else LIT, notice.action
    if action is None:
        line = Text(f" {notice.text}", style)
        line.pad_right(-line.cell_len % max(width, 1))
        return line
    button = Text(f" {key_name(action.key)} {action.label} ", "reverse")
    line = spread(Text(f" {notice.text}"), button, width)
    return pressing(action.key, Text.assemble(line, style=style))


class FramedApp(App[T], Generic[T]):
    CSS_PATH = __file__.removesuffix(".py") + ".tcss"
    BINDINGS = [Binding("ctrl+c", "quit", priority=True)]  # noqa: RUF012
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name
        self.frame = Frame(self.describe)

    def get_default_screen(self) -> Frame:
        return self.frame

    def describe(self) -> Sight:
        raise NotImplementedError

    def _fatal_error(self) -> None:
        # Textual's own prints every local variable, and has no setting or public hook to stop it.
        self.panic(Text(crash_report(sys.exception() or RuntimeError())))
