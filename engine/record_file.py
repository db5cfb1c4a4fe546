"""Finding the records in a file, however it was saved.

A file is one record, one on each line, or a JSON array of them, in UTF-8, UTF-16, UTF-32 or
Windows-1252. It is read a window at a time, so memory follows the largest record and not the
file. After a record that cannot be read, reading goes on at the next line that starts one.
"""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from engine.record import BadRecord, Record, referee

LARGEST_RECORD = 10_000_000

_BETWEEN = re.compile(r"[\s,\ufeff\x1a]*")
_OPENS_ARRAY = re.compile(r"\[\s*[{\]]")
_LOOKAHEAD = 4096


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("cardtable-1252", _as_windows_1252)


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    start = b""
    while len(start) < 4 and (chunk := next(chunks, None)) is not None:
        start += chunk
    encoding = json.detect_encoding(start)
    errors = "cardtable-1252" if encoding.startswith("utf-8") else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    for chunk in chain([start], chunks):
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)


def _without_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged = dict(pairs)
    if len(merged) < len(pairs):
        for key, value in pairs:
            if merged[key] != value:
                raise BadRecord(f"The key {key[:40]!r} is given twice, with different values.")
    return merged


_JSON = json.JSONDecoder(object_pairs_hook=_without_conflicts)


class _Window:
    """The text from the reading position on, as far as it has been needed."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self.text = ""
        self.at = 0
        self.line = 1
        self.column = 0

    @property
    def ahead(self) -> int:
        return len(self.text) - self.at

    def grow(self) -> bool:
        """Double what lies ahead. False at the end of the file."""
        had = size = self.ahead
        pieces = []
        while size <= 2 * had and (piece := next(self._pieces, None)) is not None:
            pieces.append(piece)
            size += len(piece)
        if size > had:
            self.text, self.at = "".join([self.text[self.at :], *pieces]), 0
        return size > had

    def advance(self, to: int) -> None:
        self.line += self.text.count("\n", self.at, to)
        newline = self.text.rfind("\n", self.at, to)
        self.column = self.column + to - self.at if newline < 0 else to - newline - 1
        self.at = to

    def reach_next_value(self) -> bool:
        while True:
            between = _BETWEEN.match(self.text, self.at)
            self.advance(between.end() if between else self.at)
            if self.ahead >= _LOOKAHEAD or not self.grow():
                return self.ahead > 0

    def skip_to(self, pattern: re.Pattern[str]) -> None:
        while not (found := pattern.search(self.text, self.at)):
            self.advance(max(self.at, len(self.text) - _LOOKAHEAD))
            if not self.grow():
                self.advance(len(self.text))
                return
        self.advance(found.end())


def _next_record_line(column: int) -> re.Pattern[str]:
    """The end of a line before one that is no part of a record that began in this column."""
    return re.compile(
        rf'\n(?=[ \t]{{0,{min(column, 80)}}}[^\s"\[\]}},])(?!\s*{{\s*"(hands|moves)")'
    )


def _read_value(window: _Window) -> object:
    too_large = BadRecord(f"The record is larger than {LARGEST_RECORD // 10**6} MB.")
    while True:
        try:
            value, end = _JSON.raw_decode(window.text, window.at)
        except json.JSONDecodeError as error:
            # No token spans lines, so a fault with a line's end after it is not a short window.
            if window.text.find("\n", error.pos) < 0:
                if window.ahead > LARGEST_RECORD:
                    raise too_large from None
                if window.grow():
                    continue
            raise _not_json(window, error) from None
        except (RecursionError, ValueError):
            raise BadRecord("The JSON nests too deeply, or holds an endless number.") from None
        if end - window.at > LARGEST_RECORD:
            raise too_large
        window.advance(end)
        return value


def _not_json(window: _Window, error: json.JSONDecodeError) -> BadRecord:
    found = window.text[error.pos : error.pos + 1]
    if not found or error.msg.startswith("Unterminated"):
        return BadRecord("The JSON stops in the middle, as if the file were cut short.")
    line = window.line + window.text.count("\n", window.at, error.pos)
    if found in "“”‘’'":
        cause = 'JSON needs straight double quotes (")'
    elif found in "/#":
        cause = "JSON allows no comments"
    elif found == "`":
        cause = "remove the Markdown fence around the record"
    elif found in "]}" and window.text[window.at : error.pos].rstrip().endswith(","):
        cause = "JSON allows no comma before a closing bracket"
    else:
        cause = error.msg.lower().removesuffix(" at")
    return BadRecord(f"This is not valid JSON at {found!r} on line {line}: {cause}.")


def read_values(chunks: Iterable[bytes]) -> Iterator[tuple[int, object]]:
    """Each JSON value, or a BadRecord that says why it is none, with the line it starts on."""
    window = _Window(_decoded(iter(chunks)))
    in_array = readable = False
    if window.reach_next_value() and "\0" in window.text[window.at : window.at + 64]:
        what = "a database" if window.text.startswith("SQLite") else "not a text file"
        yield 1, BadRecord(f"This is {what}, and a JSON file is needed.")
        return
    while window.reach_next_value():
        if not in_array and _OPENS_ARRAY.match(window.text, window.at):
            in_array = True
            window.advance(window.at + 1)
        elif in_array and window.text[window.at] == "]":
            in_array = False
            window.advance(window.at + 1)
        else:
            line, readable = window.line, True
            try:
                yield line, _read_value(window)
            except BadRecord as fault:
                readable = False
                yield line, fault
                window.skip_to(_next_record_line(window.column))
    if in_array and readable:
        yield window.line, BadRecord("The array is never closed, as if the file were cut short.")


def read_records(chunks: Iterable[bytes]) -> Iterator[tuple[int, Record | BadRecord]]:
    """Each record, refereed, or what is wrong with it, with the line on which it starts."""
    line = 0
    for line, value in read_values(chunks):
        try:
            yield line, value if isinstance(value, BadRecord) else referee(value)
        except BadRecord as fault:
            yield line, fault
    if not line:
        yield 1, BadRecord("The file holds no record.")
