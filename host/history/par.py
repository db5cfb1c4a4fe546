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
from engine.words import Fact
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
    method = _method(level, game.name, record.state.round)
    par = Par(past.number, game.name, level, method, past.players, sides, made)
    return par, Deals(game, record.options, hands)


def _played_already(past: Past, level: str, points: Rounds, sides: tuple[int, ...]) -> Par:
    """A duplicate match's only par is its sitting's."""
    game = past.heading.game
    if not points:
        raise Refusal.NO_PAR()
    made = tuple(verdict["points"] for verdict in game.round_verdicts(past.heading.state))
    method = (Fact("par-of-night", {"game": game.name}),)
    compared = made[: len(points)], points[: len(made)], past.heading.percents
    return Par(past.number, game.name, level, method, past.players, sides, *compared)


def _method(level: str, game: str, rounds: int) -> tuple[Fact, ...]:
    facts = [Fact("par-no-master")] if level != "master" else []
    facts.append(Fact("par-method", {"level": level, "game": game}))
    if rounds > MOST_ROUNDS:
        facts.append(Fact("par-cut-short", {"game": game, "most": MOST_ROUNDS, "rounds": rounds}))
    return (*facts, Fact("par-once"))
