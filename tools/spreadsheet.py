"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

import regex

_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)
# A formula, a number and most dates begin with something other than a letter or an emoji.
_NOT_TAKEN_AS_TEXT = regex.compile(
    rf"[^\p{{L}}\p{{So}}]|(true|false)\s*$|({_MONTH})[\W\d]*\d", regex.IGNORECASE
)


def as_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)
    # Without the byte-order mark, Excel reads the file in the computer's own code page.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    """Quotes alone do not stop a spreadsheet from interpreting a cell. An apostrophe does."""
    return f"'{value}" if isinstance(value, str) and _NOT_TAKEN_AS_TEXT.match(value) else value
