"""Par: what bots in every seat make with the cards that a match was dealt.

They play the same deals in the same order, and keep what their own play earns them, such as bags
or the titles that decide an exchange. But the score is set level before each deal. So they play
every deal, however the match came to its end, and never gamble or coast because of the score.

Par therefore depends on the cards and the options alone, and a Daily has the same one for everyone.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from msgspec.structs import replace

from engine.bots.roster import seed_from
from engine.cards import Hand
from engine.game import Game, StateT
from engine.values import View

MOST_ROUNDS = 20

Chooser = Callable[[View, int], Awaitable[str]]
"""Gives the move for a view, with dice from a seed."""


async def play_round(
    game: Game[Any, StateT, Any], state: StateT, hands: tuple[Hand, ...], ask: Chooser
) -> StateT:
    if state.round:
        state = replace(state, totals=(0,) * len(state.totals), phase="scored", winners=())
    state, moves = game.after(state, game.deal(state, hands)), 0
    while state.in_round:
        seat = game.turn(state)[0]
        view = game.view(state, seat)
        forced = len(view.legal) == 1
        move = view.legal[0] if forced else await ask(view, seed_from("par", state.round, moves))
        state, moves = game.after(state, game.decide(state, seat, move)), moves + 1
    return state
