"""Names that could be taken for one another, or for something that is not a person.

Ignoring both case and looks at once goes too far: `I` looks like `l`, which is a small `L`, and yet
Ian is not Lan. So `looks` finds the names that might be alike, and `alike` reads those letter by
letter.
"""

from functools import cache
from itertools import permutations

import regex

from client.protocol.names import name_key
from engine.bots.roster import LEVELS
from host.domain.seating import BOT_NAMES
from host.domain.skeleton import skeleton

_RESERVED = ("You", "Me", "Bot", "Free seat", "Big screen", *LEVELS, *BOT_NAMES)
_ENDINGS = ("'s stand-in", "(bot)", "(owner)", "(you)")
"""Screens put these after a name."""

# Different letters of one alphabet, which its readers tell apart, though Unicode's table or a
# change of case joins them. They alone separate Ali from All, עידו from עידן and แดง from แตง.
_DIFFERENT = "IL il уү գզ ոռ ון ثپ ىي یے ہھ ஐஜ คดต ชซ ฎฏ ฑท ฆม 土士"
_TOLD_APART = {pair for letters in _DIFFERENT.split() for pair in permutations(letters, 2)}

# An I among small letters, or an l among capitals, is a stroke that can be read as either.
_STROKE = regex.compile(r"(?<=\p{Ll})I|(?<=\p{L})I(?=I*\p{Ll})|(?<=\p{Lu}{2})l|l(?=l*\p{Lu})")
_LETTER = regex.compile(r"(?!\p{DI})\X")


def _cases(text: str) -> tuple[str, ...]:
    return text, text.upper(), text.casefold()


def looks(name: str) -> frozenset[str]:
    """Names that are alike have one of these in common, so a search can skip all others."""
    caseless = (skeleton(skeleton(case).casefold()) for case in (*_cases(name), name_key(name)))
    return frozenset(" ".join(look.replace("i", "l").split()) for look in caseless)


def alike(one: str, other: str) -> bool:
    if name_key(one) == name_key(other):
        return True
    letters = (_LETTER.findall(_STROKE.sub("|", name)) for name in (one, other))
    return bool(looks(one) & looks(other)) and not any(map(_told_apart, *letters))


def _told_apart(one: str, other: str) -> bool:
    if (one[0], other[0]) in _TOLD_APART:
        return True
    # Letters with nothing in common are only out of step, as they are after `rn` for `m`.
    if name_key(one) == name_key(other) or not looks(one) & looks(other):
        return False
    return not _passes_for(one, other) and not _passes_for(other, one)


def _passes_for(one: str, other: str) -> bool:
    return skeleton(one) in map(skeleton, _cases(other))


@cache
def _reserved() -> dict[str, frozenset[str]]:
    return {case: looks(case) for name in _RESERVED for case in (name.title(), name.lower())}


def is_reserved(name: str) -> bool:
    if any(alike(name[-len(ending) :], ending) for ending in _ENDINGS):
        return True
    wanted = looks(name)
    return any(wanted & theirs and alike(name, word) for word, theirs in _reserved().items())
