"""What a finished match's par is worked out from, and what is shown beside it."""

from itertools import islice
from typing import Any

from msgspec import Struct

from client.protocol.refusals import Refusal
from client.protocol.screen import Par
from engine.cards import Hand
from engine.game import AnyGame
from engine.par import MOST_ROUNDS
from engine.values import Dealt
from host.history.past import Past


class Deals(Struct, frozen=True):
    """All that par depends on."""

    game: AnyGame
    options: Any
    hands: tuple[tuple[Hand, ...], ...]


def blank_par(past: Past, level: str) -> tuple[Par, Deals]:
    record, game = past.heading, past.heading.game
    if record.state.phase != "finished":
        raise Refusal.PAR_UNFINISHED()
    openings = (step.events[0] for step in past.steps())
    hands = tuple(islice((one.hands for one in openings if isinstance(one, Dealt)), MOST_ROUNDS))
    made = tuple(verdict["points"] for verdict in game.round_verdicts(record.state)[: len(hands)])
    method = _method(level, game.round_word, record.state.round)
    sides = game.sides(record.options)
    par = Par(past.number, game.name, level, method, past.players, sides, made)
    return par, Deals(game, record.options, hands)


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
