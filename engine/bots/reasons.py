"""What the games' reasons share. A reason is a few facts, and its sentence is a clause for each.

A reason is worked out from the view and the move, whoever chose it. In a fact, "it" is that move,
and the parameter `other` is the move that was played in its place.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from engine.cards import show
from engine.wording import Words
from engine.words import Fact

Reason = tuple[Fact, ...]
Finder = Callable[..., Iterator[Reason]]
Clauses = Mapping[str, Words]
"""By a fact's code. A clause that begins with "so" or "but" only ever follows another."""

ONLY_MOVE: Reason = (Fact("only_move"),)
NO_IDEA: Reason = (Fact("no_idea"),)

CLAUSES: Clauses = {
    "only_move": lambda: "you have no other move",
    "no_idea": lambda: "this is a matter of judgement, with no simple rule behind it",
}

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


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


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, thing: str) -> str:
    return f"{number(count)} {thing}{'' if count == 1 else 's'}"


def listed(things: Iterable[str], last: str = "and") -> str:
    *most, final = things
    return f"{', '.join(most)} {last} {final}" if most else final


def sentence(move: str, reason: Reason, clauses: Clauses) -> str:
    """Such as "Play 4♦: your partner is already winning with K♦, so keep A♦"."""
    verb, *cards = move.split()
    advice = f"{verb.title()} {show(*cards)}" if verb in ("play", "give") else move.capitalize()
    text, *rest = (clauses[each.code](**each.params) for each in reason)
    for clause in rest:
        text += f", {clause}" if clause.startswith(("so ", "but ")) else f", and {clause}"
    return f"{advice}: {text}."
