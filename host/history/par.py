"""What a finished match's par is worked out from, and what is shown beside it."""

from itertools import islice
from typing import Any

from msgspec import Struct

from client.protocol.refusals import Refusal
from client.protocol.screen import Par
from engine.cards import Hand
from engine.game import AnyGame
from engine.match.scores import Rounds
from engine.par import MOST_ROUNDS
from engine.values import Dealt
from host.history.past import Past


class Deals(Struct, frozen=True):
    """All that par depends on."""

    game: AnyGame
    options: Any
    hands: tuple[tuple[Hand, ...], ...]


def blank_par(past: Past, level: str) -> tuple[Par, Deals | None]:
    """With the deals that it has yet to be worked out from."""
    record, game = past.heading, past.heading.game
    if record.state.phase != "finished":
        raise Refusal.PAR_UNFINISHED()
    sides = game.sides(record.options)
    if past.par is not None:
        return _played_already(past, *past.par, sides), None
    openings = (step.events[0] for step in past.steps())
    hands = tuple(islice((one.hands for one in openings if isinstance(one, Dealt)), MOST_ROUNDS))
    made = tuple(verdict["points"] for verdict in game.round_verdicts(record.state)[: len(hands)])
    method = _method(level, game.round_word, record.state.round)
    par = Par(past.number, game.name, level, method, past.players, sides, made)
    return par, Deals(game, record.options, hands)


def _played_already(past: Past, level: str, points: Rounds, sides: tuple[int, ...]) -> Par:
    """A duplicate match's only par is its sitting's."""
    game, word = past.heading.game, past.heading.game.round_word
    if not points:
        raise Refusal.NO_PAR()
    made = tuple(verdict["points"] for verdict in game.round_verdicts(past.heading.state))
    method = (
        "This is the night's own par table, which had the same deals. The percentages compare each "
        f"{word} with every other table, par included, and they say who won."
    )
    compared = made[: len(points)], points[: len(made)], past.heading.percents
    return Par(past.number, game.name, level, method, past.players, sides, *compared)


def _method(level: str, word: str, rounds: int) -> str:
    sentences = [
        "This host has no Master." * (level != "master"),
        f"{level.title()}s take every seat, each seeing only its own cards.",
        f"They start each {word} from a level score.",
        "What else carries over, such as bags or an exchange, follows from their own play.",
        f"Only the first {MOST_ROUNDS} of the {rounds} {word}s count." * (rounds > MOST_ROUNDS),
        "They play the cards once, so a small difference means little.",
    ]
    return " ".join(filter(None, sentences))
