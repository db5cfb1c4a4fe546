"""Finding the records in a file, however it was saved.

A file is one record, several one after another, or a JSON array of them. Where it is plain that
one record ends and the next begins, the file is cut into *parts*, which are decoded and parsed
separately. So memory follows the largest part, and joined files may differ in their encoding.
"""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from typing import Any

from bs4.dammit import UnicodeDammit

from engine.record import BadRecord, Record, referee

LARGEST_RECORD = 10_000_000
LARGEST_PART = 500_000_000

# Inside valid JSON, `{"key` never follows a closing bracket without a comma.
_END_OF_PART = re.compile(
    rb"""} [\s\]]{0,9}
    (?= (\xef\xbb\xbf)? \[? \s{0,9}  # A joined file may open with a byte-order mark or an array.
        { \s{0,9} " (?!hands|moves) [a-z].{4} )  # A round's key means only that a comma was lost.
    """,
    re.VERBOSE,
)
_LONGEST_END = 64
_VALUE_START = re.compile(r"[^\s,\ufeff\x1a]")
_OPENS_ARRAY = re.compile(r"\[\s*[{\]]")

# It takes an empty file for one that it could not decode, and would say so on standard error.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def _parts(chunks: Iterable[bytes]) -> Iterator[bytes]:
    held = bytearray()
    for chunk in chunks:
        start = max(0, len(held) - _LONGEST_END)
        held += chunk
        while found := _END_OF_PART.search(held, start):
            yield bytes(held[: found.end()])
            del held[: found.end()]
            start = 0
        if len(held) > LARGEST_PART:
            raise BadRecord(
                f"More than {LARGEST_PART // 10**6} MB would have to be read at once; "
                "save the file as UTF-8, with one record on each line."
            )
    # The padding keeps UTF-16 that was cut in mid-character readable up to the cut.
    yield bytes(held) + b" " * (len(held) % 2)


def _text(part: bytes) -> str:
    # The first encoding that fits is taken, and Latin-1 fits anything, so nothing is guessed.
    encodings = [json.detect_encoding(part), "windows-1252", "latin-1"]
    text = UnicodeDammit(part, user_encodings=encodings).unicode_markup or ""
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
    raise BadRecord(f"The record is larger than {LARGEST_RECORD // 10**6} MB.")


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
    line, in_array, readable = 1, False, False
    try:
        for index, text in enumerate(map(_text, _parts(chunks))):
            if index == 0 and "\0" in text[:64]:
                what = "a database" if text.startswith("SQLite") else "not a text file"
                raise BadRecord(f"This is {what}, and a JSON file is needed.")
            start = end = 0
            while found := _VALUE_START.search(text, end):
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
                yield line, value
            line += text.count("\n", start)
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
