"""The faces that a person can choose, and the reactions that they can send from a seat.

Each is a code, which a device draws and words for itself. A face's code is stored for good.
"""

from typing import Literal

from msgspec import Struct

Face = Literal[
    "fox", "cat", "dog", "bear", "panda", "rabbit", "frog", "owl",
    "pig", "penguin", "lion", "koala", "chick", "octopus", "ghost", "alien",
]  # fmt: skip
Reaction = Literal["bravo", "thanks", "laugh", "wow", "oops", "hmm"]

NamedFace = tuple[str, Face | None]
"""A person's name and their face. None withdraws an earlier entry for that name."""


class SentReaction(Struct, frozen=True):
    number: int
    """Tells it from the one before, which may be the same in every other way."""
    seat: int
    reaction: Reaction
