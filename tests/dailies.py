"""Dailies played by this version's bots, with no host."""

import json
from copy import deepcopy
from random import Random

import msgspec

from engine.bots.roster import choose_move
from engine.log.codec import encode
from engine.match.events import MatchOpened, RoundClosed
from engine.match.state import begin
from engine.registry import GAMES
from engine.values import Move
from tests.tampered_proofs import SOUND, signed_afresh


def played_daily(name, day, chooser=choose_move):
    """Each event with its cause. The person in seat 0 plays at random, the same way every time."""
    game, dice = GAMES[name], Random(day)
    stored = SOUND[f"{name}-daily"]["events"][0]["data"]
    fields = stored | {"day": day, "bots": game.daily_bots, "rules": game.rules_version}
    match = begin(opened := msgspec.convert(fields, MatchOpened))
    log = [(opened, "")]
    while match.status == "running":
        state, cause = match.state, ""
        if not state.in_round:
            events = game.deal(state, match.hands_for(state.round + 1, None))
        elif seat := game.turn(state)[0]:
            move = chooser(game.view(state, seat), game.daily_level, match.daily_dice(seat))
            events = game.decide(state, seat, move)
        else:
            events, cause = (
                game.decide(state, 0, dice.choice(sorted(game.view(state, 0).legal))),
                "x",
            )
        if not game.after(state, events).in_round:
            events.append(RoundClosed(state.round, None))
        for event in events:
            log.append((event, cause if isinstance(event, Move) else ""))
            match = match.after(*log[-1])
    return log


def daily_proof(name, chooser=choose_move):
    proof = deepcopy(SOUND[f"{name}-daily"])
    first = proof["events"][0]
    proof["events"] = [
        first | {"name": e.name, "schema": e.schema, "cause": cause, "data": json.loads(encode(e))}
        for e, cause in played_daily(name, first["data"]["day"], chooser)
    ]
    signed_afresh(proof)
    return proof
