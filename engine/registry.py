"""The games, by the name that records, the log and the command line use.

A match names the version of the rules that it began under, and is played, replayed and audited by
those for good. To change a rule, raise the game's `rules_version`, and add to `VERSIONS` a subclass
that has the old number and the old rule.
"""

from engine.game import AnyGame
from engine.president.game import President
from engine.spades.game import Spades

VERSIONS: list[AnyGame] = [President(), Spades()]
"""Every version of every game, the older before the newer."""

GAMES: dict[str, AnyGame] = {game.name: game for game in VERSIONS}
"""The present rules, which new matches get."""


def game_at(name: str, rules_version: int) -> AnyGame:
    """Raises LookupError."""
    for game in VERSIONS:
        if (game.name, game.rules_version) == (name, rules_version):
            return game
    raise LookupError(f"this cardtable has no version {rules_version} of the rules of {name!r}")
