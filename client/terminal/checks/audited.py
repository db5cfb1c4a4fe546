"""What the terminal needs of the audit of a proof. `cardtable join` supplies the audit itself."""

from collections.abc import Callable

from msgspec import Struct

from client.proof import ProofFile


class Played(Struct, frozen=True):
    """One person's part in a Daily, as its signed events give it."""

    game: str
    day: str
    seat: int
    player: str
    name: str
    status: str
    score: int
    practice: bool
    alone: bool
    helped: bool
    whole: bool


class Audited(Struct, frozen=True):
    fault: str | None = None
    heading: str = ""
    lines: tuple[str, ...] = ()
    """What was checked, if there is no fault."""
    played: tuple[Played, ...] = ()
    totals: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()


Auditor = Callable[[ProofFile], Audited]
"""It blocks for as long as the match takes to play through."""
