"""Names that could be taken for one another, or for something that is not a person."""

from client.protocol.names import name_key
from engine.bots.roster import LEVELS
from host.domain.seating import BOT_NAMES

_RESERVED = frozenset(map(name_key, ("You", "Me", "Bot", *LEVELS, *BOT_NAMES)))


def _as_latin(character: str) -> str:
    # Loading Unicode's table of confusable characters takes a while, and few names need it.
    from confusable_homoglyphs.confusables import is_confusable

    found = is_confusable(character, preferred_aliases=["latin"])
    twins = (twin["c"] for twin in found[0]["homoglyphs"]) if found else ()
    return next(filter(str.isascii, twins), character)


def looks(name: str) -> frozenset[str]:
    """Two names can be mistaken for each other if they have any of these in common."""
    latin = "".join(c if c.isascii() else _as_latin(c) for c in name)
    return frozenset((name_key(name), name_key(latin)))


def is_reserved(name: str) -> bool:
    return not _RESERVED.isdisjoint(looks(name))
