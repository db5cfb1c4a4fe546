"""Finding the records in a file, however it was saved.

A file is one record, several one after another, or a JSON array of them. Where it is plain that
one record ends and the next begins, the file is cut into *parts*, so joined files may differ in
their encoding. A long part, such as an array, is decoded in *pieces*, so memory stays small.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

import chardet

from engine.record import BadRecord, Record, referee

LARGEST_RECORD = 10_000_000
_MOST_HELD = 2 * LARGEST_RECORD
_PIECE = 1 << 20
_TOO_LARGE = f"The record is larger than {LARGEST_RECORD // 10**6} MB."
_GAVE_UP = "The rest of the file was not read."
_ENCODINGS = "ascii utf-8 utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252 latin-1"

# Inside valid JSON, `{"key` never follows a closing bracket without a comma.
_END_OF_PART = re.compile(
    rb"""} [\s\]]{0,9}
    (?= (\xef\xbb\xbf)? \[? \s{0,9}  # A joined file may open with a byte-order mark or an array.
        { \s{0,9} " (?!hands|moves) [a-z].{4} )  # A round's key means only that a comma was lost.
    """,
    re.VERBOSE,
)
_LONGEST_END = 64
# At a multiple of four bytes and after four plain ones, nothing is in mid-character or mid-CRLF.
_END_OF_PIECE = re.compile(
    rb"""(?:.{4}){0,65536}? [^\r\x80-\xff]{4} (?= [\0-\x7f]{256} )  # Such a start shows UTF-16.
    | (?:.{4}){0,65536}? [^\r\x80-\xff]{4}
    | .{4}""",
    re.VERBOSE | re.DOTALL,
)
_FORMAT_NAME = re.compile("cardtable", re.IGNORECASE)
_VALUE_START = re.compile(r"[^\s,\ufeffï»¿\x1a]")  # ï»¿ is a byte-order mark in Windows-1252.
_OPENS_ARRAY = re.compile(r"\[\s*[{\]]")


def _pieces(chunks: Iterable[bytes]) -> Iterator[tuple[str, bool]]:
    """Each piece's text, and whether its part goes on after it."""
    held = bytearray()
    for chunk in chunks:
        start = max(0, len(held) - _LONGEST_END)
        held += chunk
        while (found := _END_OF_PART.search(held, start)) or (
            len(held) > 2 * _PIECE and (found := _END_OF_PIECE.match(held, _PIECE))
        ):
            yield _text(held[: found.end()]), found.re is _END_OF_PIECE
            del held[: found.end()]
            start = 0
    yield _text(held), False


def _text(piece: bytearray) -> str:
    found = chardet.detect(
        piece, max_bytes=len(piece) + 1, include_encodings=_ENCODINGS.split(), prefer_superset=True
    )
    # Binary data has no encoding, yet may hold a record. A last character may be cut short.
    text = piece.decode(found["encoding"] or "cp1252", "ignore")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _without_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged = dict(pairs)
    for key, value in pairs if len(merged) < len(pairs) else ():
        if merged[key] != value:
            raise BadRecord(f"The key {key[:40]!r} is given twice, with different values.")
    return merged


_JSON = json.JSONDecoder(object_pairs_hook=_without_conflicts)


def _value_at(text: str, start: int, line: int) -> tuple[object, int]:
    """The value and its length. Raises BadRecord."""
    # Given all of the text, `json` would count its lines from the top again at every fault.
    for size in (LARGEST_RECORD >> shift for shift in (12, 9, 6, 3, 0)):
        try:
            return _JSON.raw_decode(text[start : start + size])
        except json.JSONDecodeError as error:
            # No token spans lines, so a fault with a line's end after it is not the slice's doing.
            if start + size >= len(text) or "\n" in error.doc[error.pos :]:
                raise _not_json(error, line) from None
        except (RecursionError, ValueError):
            raise BadRecord("The JSON nests too deeply, or holds an endless number.") from None
    raise BadRecord(_TOO_LARGE)


def _not_json(error: json.JSONDecodeError, first_line: int) -> BadRecord:
    found = error.doc[error.pos : error.pos + 1]
    if not found or error.msg.startswith("Unterminated"):
        return BadRecord("The JSON stops in the middle, as if the file were cut short.")
    if found in "“”‘’'":
        cause = 'JSON needs straight double quotes (")'
    elif found in "/#":
        cause = "JSON allows no comments"
    elif found == "`":
        cause = "remove the Markdown fence around the record"
    elif found in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        cause = "JSON allows no comma before a closing bracket"
    else:
        cause = error.msg.lower().removesuffix(" at")
    line = first_line + error.lineno - 1
    return BadRecord(f"This is not valid JSON at {found!r} on line {line}: {cause}.")


def _after_bad_value(text: str, start: int) -> int:
    """Where the next line begins that is, by its indent and its first word, no part of it."""
    indent = min(start - text.rfind("\n", 0, start) - 1, 80)
    pattern = re.compile(rf'\n(?=[ \t]{{0,{indent}}}[^\s"\[\]}},])(?!\s*{{\s*"(hands|moves)")')
    return found.end() if (found := pattern.search(text, start)) else len(text)


def read_values(chunks: Iterable[bytes]) -> Iterator[tuple[int, object]]:
    """Each JSON value, or a BadRecord that says why it is none, with the line it starts on."""
    line, in_array, readable, text, end = 1, False, False, "", 0
    try:
        for index, (piece, goes_on) in enumerate(_pieces(chunks)):
            if index == 0 and "\0" in piece[:64]:
                what = "a database" if piece.startswith("SQLite") else "not a text file"
                raise BadRecord(f"This is {what}, and a JSON file is needed.")
            text += piece
            if goes_on and len(text) < _MOST_HELD:
                continue
            # A value that starts after `stop` may not be all here yet.
            start, stop = end, len(text) - LARGEST_RECORD * goes_on
            if goes_on and not _FORMAT_NAME.search(text):
                raise BadRecord(f"There is no record in {_MOST_HELD // 10**6} MB. {_GAVE_UP}")
            while (found := _VALUE_START.search(text, end)) and found.start() < stop:
                line += text.count("\n", start, found.start())
                start, end = found.span()
                if found[0] == "]" if in_array else _OPENS_ARRAY.match(text, start):
                    in_array = not in_array
                    continue
                try:
                    value, length = _value_at(text, start, line)
                    end, readable = start + length, True
                except BadRecord as fault:
                    value, end, readable = fault, _after_bad_value(text, start), False
                    if goes_on and (end == len(text) or fault.reason == _TOO_LARGE):
                        raise BadRecord(f"{fault.reason} {_GAVE_UP}") from None
                yield line, value
            stop = max(stop, end)
            line += text.count("\n", start, stop)
            # What is left keeps its indent, for `_after_bad_value`.
            text, end = (text[stop - 80 :], 80) if goes_on else ("", 0)
    except BadRecord as fault:
        yield line, fault
    else:
        if in_array and readable:
            yield line, BadRecord("The array is never closed, as if the file were cut short.")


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
