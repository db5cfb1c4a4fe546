"""What the games' reasons share. A reason is a few facts, and its sentence is a clause for each.

A reason is worked out from the view and the move, whoever chose it. In a fact, "it" is that move,
and the parameter `other` is the move that was played in its place.
"""

from collections.abc import Callable, Iterator
from typing import Any

from engine.words import Fact, say

Reason = tuple[Fact, ...]
Finder = Callable[..., Iterator[Reason]]

ONLY_MOVE: Reason = (Fact("only_move"),)
NO_IDEA: Reason = (Fact("no_idea"),)


def fact(code: str, **params: Any) -> Fact:
    return Fact(code, params)


def most_telling(
    now: object, finders: tuple[Finder, Finder], move: object, other: object
) -> Reason:
    """The first reason for a move or, with an `other`, the first that sets the two apart.

    The first finder lists what holds for one move, and the second what contrasts two.
    """
    reasons, contrasts = finders
    if other is None:
        return next(reasons(now, move), NO_IDEA)
    if contrast := next(contrasts(now, move, other), None):
        return contrast
    shared = {_codes(reason) for reason in reasons(now, other)}
    return next((reason for reason in reasons(now, move) if _codes(reason) not in shared), NO_IDEA)


def _codes(reason: Reason) -> tuple[str, ...]:
    return tuple(each.code for each in reason)


def named(message: str, move: str) -> Fact:
    """A move, for a message that words any."""
    verb, *rest = move.split()
    return Fact(message, {"verb": verb, "rest": tuple(rest)})


def sentence(game: str, move: str, reason: Reason) -> str:
    """Such as "Play 4♦: your partner is already winning with K♦, so keep A♦".

    client/web/board/reasons.ts does the same.
    """
    text, *rest = (
        say(f"why-{game}-{each.code}", **each.params, first=not place)
        for place, each in enumerate(reason)
    )
    for clause in rest:
        text = say("why-clauses", before=text, clause=clause)
    return say("why-sentence", move=named("why-move", move), reason=text)
