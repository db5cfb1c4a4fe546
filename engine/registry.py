"""The games, by the name that records, the log and the command line use."""

from engine.game import AnyGame
from engine.president.game import President
from engine.spades.game import Spades

GAMES: dict[str, AnyGame] = {game.name: game for game in (President(), Spades())}
