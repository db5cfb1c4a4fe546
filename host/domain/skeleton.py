"""A text's skeleton, which is the same for texts that look the same (Unicode's UTS 39, part 4)."""

from functools import lru_cache
from unicodedata import is_normalized, normalize

import regex

_INVISIBLE = regex.compile(r"\p{DI}")
# A dot above an i or a j is drawn in place of its own.
_SECOND_DOT = regex.compile(r"(?<=\p{Soft_Dotted})\u0307")
_LEFT_TO_RIGHT = "\u200e"


def skeleton(text: str) -> str:
    drawn = "".join(map(_drawn_as, normalize("NFC", _INVISIBLE.sub("", text))))
    return _SECOND_DOT.sub("", normalize("NFD", drawn))


@lru_cache(maxsize=4096)
def _drawn_as(character: str) -> str:
    # Taken apart, 박가 and 바까 would be the same letters, and nobody mistakes those.
    if "가" <= character <= "힣":
        return character
    parts = normalize("NFD", character)
    if parts == character:
        parts = _prototype(character)
    if parts == character:
        parts = normalize("NFKD", character)
    return character if parts == character else "".join(map(_drawn_as, parts))


def _prototype(character: str) -> str:
    """What Unicode's table maps it to.

    The library lists each mapping both ways. But a prototype is the one that several characters
    are mapped to, and where there are just two, either will do so long as it is always the same.
    """
    twins = _twins(character)
    if len(twins) != 1:
        return character
    (twin,) = twins
    if len(twin) > 1 or len(_twins(twin)) > 1:
        return twin
    return min(character, twin, key=lambda c: (not is_normalized("NFKD", c), c))


def _twins(character: str) -> list[str]:
    # Most commands compare no names, and need not load the table.
    from confusable_homoglyphs.confusables import confusables_data as table

    # The table has direction marks round whatever is written from right to left.
    found = table.get(character) or table.get(character.center(3, _LEFT_TO_RIGHT), ())
    return [twin["c"].strip(_LEFT_TO_RIGHT) for twin in found]
